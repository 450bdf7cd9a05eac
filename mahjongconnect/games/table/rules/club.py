"""What Hong Kong, Classical and Chinese Official rules have in common: options, and patterns to borrow."""

from collections.abc import Callable
from dataclasses import dataclass

from mahjongconnect.core.phrases import counted, phrase
from mahjongconnect.core.tiles import WINDS
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.options import NO_WIND_ROUNDS, DealerStays, Section, option
from mahjongconnect.games.table.results import MAX_HANDS
from mahjongconnect.games.table.scoring.pattern import LIMIT, PatternBook
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.scoring.win import Situation
from mahjongconnect.games.table.tiles import MAJORS

PLAIN = "123m 456p 234s 99s 789p"  # an example for what needs no particular tiles

_SHARED = PatternBook(__name__)
_GREEN = frozenset(parse_tiles("23468s6z"))
_GATES = [0, 0, *range(9), 8, 8]


@dataclass(frozen=True)
class ClubRules(RuleSet):
    wind_rounds: int = option(
        4,
        Section.GAME,
        phrase("Length:"),
        {0: phrase("A number of hands")}
        | {n: counted("{n} wind round", "{n} wind rounds", n) for n in range(1, 5)},
        span=range(5),
    )
    hands: int = option(
        1,
        Section.GAME,
        phrase("Hands:"),
        span=range(1, MAX_HANDS + 1),
        needs=NO_WIND_ROUNDS,
    )
    bonus_tiles: bool = option(True, Section.PLAY, phrase("Flowers and seasons as bonus tiles"))


def dealer_option() -> DealerStays:
    return option(
        DealerStays.ON_WIN_OR_DRAW,
        Section.GAME,
        phrase("The dealer stays:"),
        {
            DealerStays.NEVER: phrase("Never"),
            DealerStays.ON_WIN: phrase("After winning"),
            DealerStays.ON_WIN_OR_DRAW: phrase("After winning, or a drawn hand"),
        },
    )


def has_bonus_tiles(rules: RuleSet) -> bool:
    return rules.bonus_tiles


def out_by(situation: Situation) -> Callable[[Reading], bool]:
    return lambda hand: situation in hand.win.situations


def _nine_gates(hand: Reading) -> bool:
    return len(hand.suits) == 1 and not hand.honours and sorted(t % 9 for t in hand.win.concealed) == _GATES


LITTLE_FOUR_WINDS = _SHARED.add(
    phrase("Little four winds"),
    LIMIT,
    lambda hand: len(hand.triplets_of(WINDS)) == 3 and bool(hand.pairs_of(WINDS)),
    phrase("Triplets of three winds, and a pair of the fourth."),
    "[111z] [222z] 333z 44z 789p seat=S round=E",
)
FOUR_KONGS = _SHARED.add(
    phrase("Four kongs"),
    LIMIT,
    lambda hand: hand.kongs == 4,
    phrase("Melded or concealed, with any pair."),
    "[2222m] [5555p] [7777s] [8888p] 99s",
)
NINE_GATES = _SHARED.add(
    phrase("Nine gates"),
    LIMIT,
    _nine_gates,
    phrase("1112345678999 of one suit, all concealed, which any tile of that suit completes."),
    "1112345678999p 5p",
)
ALL_GREEN = _SHARED.add(
    phrase("All green"),
    LIMIT,
    lambda hand: hand.kinds <= _GREEN,
    phrase("Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon."),
    "[666z] 234s 666s 88s 234s",
)
MAJORS_ONLY = _SHARED.add(
    phrase("Terminals and honours"),
    LIMIT,
    lambda hand: hand.kinds <= MAJORS and bool(hand.suits) and hand.honours and len(hand.kinds) < 13,
    phrase("Every tile is a 1, a 9, a wind or a dragon."),
    "[111m] [999p] 777z 111s 99s",
)
SEVEN_PAIRS_HAND = _SHARED.add(
    phrase("Seven pairs"),
    LIMIT,
    lambda hand: len(hand.pairs) == 7,
    phrase("Seven different pairs, with nothing claimed before the winning tile."),
    "22m 77m 33p 88p 44s 99s 77z",
)
