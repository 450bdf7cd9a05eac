"""The names of things at the table, in the player's language."""

import re
from collections.abc import Iterable
from functools import reduce

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import Face, shown_face
from mahjongconnect.engine.table.settings import DRAG_TILES, GROUP_HAND, NO_CHOWS, ONE_CLICK
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rules import REGISTRY, find_preset
from mahjongconnect.games.table.scoring.pattern import Pattern, ScoreLine
from mahjongconnect.games.table.tiles import BONUS
from mahjongconnect.storage.settings import Setting
from mahjongconnect.ui.kit.text import tr, translated, trn
from mahjongconnect.ui.kit.words import dotted, face_name, number, tile_words

# P pauses, so a pung has its second letter.
ACTION_KEYS = {
    Action.WIN: "W",
    Action.KONG: "K",
    Action.PUNG: "U",
    Action.CHOW: "C",
    Action.PICK_UP: "T",
    Action.PASS: "N",
    Action.DECLARE: "D",
    Action.CALL_OFF: "X",
}
OPTIONS_KEY, PASS_ALL_KEY, SORT_KEY = "O", "A", "Z"


def say(words: Phrase) -> str:
    """A text that a rule set has declared."""
    if tile_words.romanised and words.meaning == "in Riichi":
        from mahjongconnect.games.table.rules.riichi.yaku import ROMANISED

        return ROMANISED[words]
    fields = {
        key: say(value) if isinstance(value, Phrase) else number(value) if isinstance(value, int) else value
        for key, value in words.values
    }
    return translated(words, fields)


def pattern_name(pattern: Pattern) -> str:
    if pattern.also_called is None:
        return say(pattern.name)
    return tr("{name} ({other})").format(name=say(pattern.name), other=say(pattern.also_called))


def preset_name(preset: str) -> str:
    return say(find_preset(preset).title) if preset in REGISTRY else preset


def variant_title(variant: str) -> str:
    found = re.fullmatch(r"(.*?)(?:-([2-6]))?(-custom)?", variant, re.DOTALL)
    assert found is not None
    preset, players, custom = found.groups()
    return dotted(
        preset_name(preset),
        trn("{n} player", "{n} players", int(players)) if players else "",
        tr("own options") if custom else "",
    )


def bot_title(name: str) -> str:
    return {"beginner": tr("Beginner"), "greedy": tr("Steady"), "expert": tr("Expert")}.get(name, name)


def wind_name(wind: int) -> str:
    return (tr("East"), tr("South"), tr("West"), tr("North"))[wind]


def round_name(wind: int) -> str:
    return (tr("East round"), tr("South round"), tr("West round"), tr("North round"))[wind]


def hand_number(view: View) -> str:
    rules = view.rules
    counted = not rules.wind_rounds and rules.hands > 1
    hand = tr("Hand {number} of {count}") if counted else tr("Hand {number}")
    return hand.format(number=view.number, count=rules.hands)


def round_title(view: View) -> str:
    """Where there are deposits and counters, players count the deals of a round: East 1 to East 4."""
    if view.round_wind is None:
        return ""
    if not view.rules.deposit:
        return round_name(view.round_wind)
    deal = view.deals_done % len(view.seats) + 1
    return tr("{wind} {number}", "a deal, as in East 2").format(wind=wind_name(view.round_wind), number=deal)


def hand_title(view: View) -> str:
    return dotted(round_title(view), hand_number(view))


def romanised_call(action: Action, rules: RuleSet, self_drawn: bool = False) -> str:
    """Nothing unless the player wants such terms and the rules have one."""
    return rules.romanised_call(action, self_drawn) if tile_words.romanised else ""


def action_name(action: Action, rules: RuleSet, self_drawn: bool = False) -> str:
    return (
        romanised_call(action, rules, self_drawn)
        or {
            Action.WIN: tr("Mahjong!"),
            Action.KONG: tr("Kong"),
            Action.PUNG: tr("Pung"),
            Action.CHOW: tr("Chow"),
            Action.PICK_UP: tr("Pick up"),
            Action.PASS: tr("Pass"),
            Action.DECLARE: tr("Riichi", "a call"),
            Action.CALL_OFF: tr("Call the hand off"),
            Action.DISCARD: tr("Discard", "a button"),
        }[action]
    )


def tile_name(face: Face, red: bool = False) -> str:
    return face_name(shown_face(face, red))


def line_name(line: ScoreLine) -> str:
    one_kind = len(set(line.tiles)) == 1 and (len(line.tiles) > 1 or line.tiles[0] in BONUS)
    return dotted(pattern_name(line.pattern), face_name(line.tiles[0]) if one_kind else "")


def tile_list(tiles: Iterable[Face]) -> str:
    return ", ".join(map(face_name, tiles))


def sentences(*parts: str) -> str:
    """One after another, with the language's own full stop between them."""
    pattern = tr("{first}. {second}", "two sentences")
    return reduce(lambda first, second: pattern.format(first=first, second=second), filter(None, parts))


def signed(change: int) -> str:
    return "+" * (change > 0) + number(change)


def comfort_switches() -> list[tuple[Setting[bool], str]]:
    return [
        (ONE_CLICK, tr("Discard with &one click")),
        (NO_CHOWS, tr("Do not offer me &chows")),
        (DRAG_TILES, tr("Arrange my tiles by &dragging")),
        (GROUP_HAND, tr("Let the guide gro&up my tiles")),
    ]


def table_keys() -> list[tuple[str, str]]:
    keys = ACTION_KEYS
    return [
        (tr("Left, Right"), tr("Move along your hand, or among the claims on offer")),
        (tr("Enter, Space"), tr("Raise a tile, and discard a raised one; or make the claim")),
        (keys[Action.WIN], tr("Declare a win")),
        (keys[Action.KONG], tr("Declare or claim a kong")),
        (keys[Action.PUNG], tr("Claim a pung")),
        (keys[Action.CHOW], tr("Claim a chow")),
        ("1, 2, 3", tr("Choose among several chows or kongs")),
        (keys[Action.PICK_UP], tr("Pick up the discard, where the rules allow it")),
        (keys[Action.PASS], tr("Pass: make no claim")),
        (keys[Action.DECLARE], tr("Declare riichi, where the rules have that")),
        (keys[Action.CALL_OFF], tr("Call the hand off, where the rules allow it")),
        (PASS_ALL_KEY, tr("Pass everything this hand except a win, or stop doing so")),
        (tr("Shift+Left, Shift+Right"), tr("Move a tile along your hand")),
        (SORT_KEY, tr("Sort your tiles")),
        (OPTIONS_KEY, tr("Open the table's options")),
        (tr("Up, Down"), tr("Have a screen reader read out each seat in turn")),
        (tr("Right-click"), tr("Light up the tile's twins")),
    ]
