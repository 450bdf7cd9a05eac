"""How dangerous each tile of a hand is to discard, and why."""

from functools import lru_cache
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.coach.advice import dangers
from mahjongconnect.games.table.coach.remarks import safety
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.results import HandResult, Winner
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.tiles import HONOURS, MAJORS


class Risk(NamedTuple):
    chance: float  # of giving away a win
    certain: bool  # the rules show that no player who threatens can win on it
    why: Phrase


@lru_cache(16)
def discarder_pays(rules: Rulebook) -> bool:
    """Whether giving away a win costs more than watching it."""
    total = max(1, rules.minimum)
    won = HandResult((Winner(0, Score(total, 0, False, total), giver=1),), others=(None,) * rules.players)
    changes = rules.payments(rules.opening(0), won)
    return changes[1] < changes[-1]


def risks(view: View) -> dict[Face, Risk]:
    """For each kind in the hand."""
    known = safety(view)
    return {
        tile: Risk(chance, *known[tile]) if tile in known else Risk(chance, False, _what_shows(view, tile))
        for tile, chance in dangers(view).items()
    }


def _what_shows(view: View, tile: Face) -> Phrase:
    unseen = view.unseen()[tile]
    if throwers := {each.seat for each in view.discards if each.tile == tile} - {ME}:
        return counted(
            "{n} other player has discarded it.", "{n} other players have discarded it.", len(throwers)
        )
    if tile in HONOURS and not unseen:
        return phrase("An honour of which you can see all four: it fits no pair, pung or chow.")
    if tile in HONOURS:
        return counted(
            "An honour fits no chow, and {n} more is unseen.",
            "An honour fits no chow, and {n} more are unseen.",
            unseen,
        )
    if tile in MAJORS:
        return phrase("A 1 or a 9 fits only one chow.")
    if tile % 9 in (1, 7):
        return phrase("A 2 or an 8 fits two chows.")
    return phrase("A middle tile fits three chows, and nobody else has a discard of it showing.")
