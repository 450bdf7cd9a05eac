"""A game as a record, and back again by replaying it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import Record, bad_field, field, newer_option
from mahjongconnect.games.table.bots import stored_bot
from mahjongconnect.games.table.game import Game, format_move, highest_throwers, new_game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.wall import Wall
from mahjongconnect.games.table.results import MAX_HANDS, SEATINGS
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.games.table.seats import Role, Sitter, seats_with
from mahjongconnect.games.table.tiles import KINDS, NO_TILE

OPTION_KEYS = (
    "rules",
    "bots",
    "names",
    "guests",
    "hints",
    "undos",
    "practice",
)  # the last three are the engine's


def to_record(game: Game, seconds: float = 0.0, record_id: str = "") -> Record:
    walls = [hand.start.wall for hand in game.hands]
    deal = {
        "dealer": game.hands[0].start.dealer,
        "throws": [list(throw) for throw in game.throws],
        "walls": [_wall_json(wall) for wall in walls],
    }
    options = {"rules": game.rules.to_json(), **_sitters_json(game.sitters)}
    log = tuple(hand.text for hand in game.hands if hand.moves)
    return Record("table", options, game.seed, deal, log, seconds, record_id)


def _wall_json(wall: Wall) -> dict[str, list[int]]:
    return {
        "tiles": list(wall.tiles),
        "dice": list(wall.dice),
        **({"red": list(wall.red)} if wall.red else {}),
    }


def _sitters_json(sitters: Sequence[Sitter]) -> dict[str, Any]:
    """People's names and guests' seats are written only if there are any."""
    names = ["" if role is Role.BOT else name for role, name in sitters]
    guests = list(seats_with(Role.GUEST, sitters))
    return {
        "bots": [name if role is Role.BOT else None for role, name in sitters],
        **({"names": names} if any(names) else {}),
        **({"guests": guests} if guests else {}),
    }


def _read_sitters(options: Mapping[str, Any]) -> list[Sitter]:
    bots = field(options, "bots", list)
    names, guests = options.get("names", [""] * len(bots)), _numbers(options.get("guests", []), "guests")
    if not all(bot is None or isinstance(bot, str) for bot in bots):
        raise bad_field("bots")
    if not isinstance(names, list) or len(names) != len(bots) or not all(isinstance(n, str) for n in names):
        raise bad_field("names")
    return [
        Sitter(Role.GUEST if seat in guests else Role.PERSON, name)
        if bot is None
        else Sitter(Role.BOT, stored_bot(bot))
        for seat, (bot, name) in enumerate(zip(bots, names, strict=True))
    ]


def from_record(record: Record) -> Game:
    """Raises InputError unless every step of the record is legal; NewerVersionError if it names what is unknown."""
    if record.game != "table":
        raise bad_field("game")
    for key in record.options:
        if key not in OPTION_KEYS:
            raise newer_option(key)
    rules = rules_from_json(field(record.options, "rules", dict))
    sitters = _read_sitters(record.options)
    walls = _read_walls(field(record.deal, "walls", list))
    if len(record.log) not in (len(walls) - 1, len(walls)):
        raise bad_field("log")
    dealer = field(record.deal, "dealer", int)
    if dealer not in range(rules.players):
        raise bad_field("dealer")
    game, _ = new_game(rules, sitters, record.seed, walls[0], dealer)
    game = replace(game, throws=_read_throws(field(record.deal, "throws", list), rules.players, dealer))
    try:
        for index, wall in enumerate(walls):
            if index:
                game, _ = game.next_hand(wall)
            if index < len(record.log):
                game = _replay(game, record.log[index])
    except IllegalMove:
        raise InputError(
            "The saved game is damaged: hand {number} breaks the rules.", number=len(game.hands)
        ) from None
    return game


@cache
def _moves_by_text() -> dict[str, Move]:
    moves = (
        Move(seat, action, tile, red)
        for seat in range(SEATINGS[-1])
        for action in Action
        for tile in ([NO_TILE] if action in (Action.WIN, Action.PASS, Action.CALL_OFF) else range(KINDS))
        for red in (False, True)
    )
    return {format_move(move): move for move in moves}


def _replay(game: Game, text: object) -> Game:
    if not isinstance(text, str):
        raise bad_field("log")
    for word in text.split(" "):
        if word not in _moves_by_text():
            raise bad_field("log")
        game, _ = game.play(_moves_by_text()[word])
    return game


def _numbers(data: object, key: str) -> tuple[int, ...]:
    if not isinstance(data, list) or any(type(number) is not int for number in data):
        raise bad_field(key)
    return tuple(data)


def _read_walls(walls: list[Any]) -> list[Wall]:
    if not 1 <= len(walls) <= MAX_HANDS or not all(isinstance(wall, dict) for wall in walls):
        raise bad_field("walls")
    return [Wall(*(_numbers(wall.get(key, []), key) for key in Wall._fields)) for wall in walls]


def _read_throws(data: list[Any], players: int, dealer: int) -> tuple[tuple[int, ...], ...]:
    throws = tuple(_numbers(throw, "throws") for throw in data)
    throwers = list(range(players))
    for throw in throws:
        thrown = [seat for seat, die in enumerate(throw) if die]
        if len(throw) != players or thrown != throwers or not 0 <= min(throw) <= max(throw) <= 6:
            raise bad_field("throws")
        throwers = highest_throwers(throw)
    if throws and throwers != [dealer]:
        raise bad_field("throws")
    return throws
