"""The fu of a hand, line by line. The library's figure is the one that counts; these show where it comes from."""

from collections.abc import Callable

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.games.table.scoring.pattern import Met, PatternBook, Worth
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape

BOOK = PatternBook(__name__)

_REST = "456p 789s 99p 23s 4s last-discard"


def _in_sets(hand: Reading) -> bool:
    return len(hand.groups) == 5


def _value_pairs(hand: Reading) -> list[Group]:
    """A wind that is both the seat's and the round's comes twice."""
    kinds = (*DRAGONS, hand.seat_tile, hand.round_tile)
    return [pair for kind in kinds for pair in hand.pairs if pair.tile == kind and _in_sets(hand)]


def _narrow_wait(hand: Reading) -> list[Group]:
    if hand.finished is None or not _in_sets(hand):
        return []
    group, tile = hand.groups[hand.finished], hand.win.tile
    if group.shape is GroupShape.CHOW:
        low, middle, high = group.tiles
        return [group] * (
            tile == middle or (tile == high and low in MAJORS) or (tile == low and high in MAJORS)
        )
    return [group] * (group.shape is GroupShape.PAIR)


def _has_fu(hand: Reading) -> bool:
    return bool(hand.triplets or _value_pairs(hand) or _narrow_wait(hand))


def _triplets(shape: GroupShape, concealed: bool, major: bool) -> Callable[[Reading], Met]:
    return lambda hand: [
        group
        for group in hand.triplets
        if (group.shape, group.concealed, group.tile in MAJORS) == (shape, concealed, major)
    ]


def _add(
    name: Phrase, fu: int, test: Callable[[Reading], Met], meaning: Phrase, example: str, place: int = 1
) -> None:
    BOOK.add(name, Worth(fu), test, meaning, example, place=place)


_add(
    phrase("Winning", "a line of fu"),
    20,
    _in_sets,
    phrase("Every hand of four sets and a pair starts with these fu."),
    f"123m {_REST}",
    0,
)
_add(
    phrase("Winning with seven pairs"),
    25,
    lambda hand: len(hand.pairs) == 7,
    phrase("Seven pairs have these fu and no others, and are not rounded up."),
    "1144m 2277p 3399s 55z",
    0,
)
_add(
    phrase("Concealed, on a discard"),
    10,
    lambda hand: _in_sets(hand) and hand.concealed and not hand.win.self_drawn,
    phrase("A concealed hand that wins on another player's tile."),
    f"123m {_REST}",
    0,
)
_add(
    phrase("Self-drawn", "a line of fu"),
    2,
    lambda hand: hand.win.self_drawn and _has_fu(hand),
    phrase("A winning tile from the wall, if the sets, pair or wait earn fu."),
    "123m 456p 789s 99p 24s 3s self-drawn",
    0,
)
_add(
    phrase("Open, with no other fu"),
    2,
    lambda hand: not hand.concealed and not _has_fu(hand),
    phrase("An open hand that earns nothing else is raised to 30 fu."),
    f"[123m] {_REST}",
    0,
)
_add(
    phrase("Open pung of simples"),
    2,
    _triplets(GroupShape.PUNG, concealed=False, major=False),
    phrase("Three equal tiles from 2 to 8, one of them from another player."),
    f"[222m] {_REST}",
)
_add(
    phrase("Open pung of terminals or honours"),
    4,
    _triplets(GroupShape.PUNG, concealed=False, major=True),
    phrase("Three equal ones, nines or honours, one of them from another player."),
    f"[111m] {_REST}",
)
_add(
    phrase("Concealed pung of simples"),
    4,
    _triplets(GroupShape.PUNG, concealed=True, major=False),
    phrase("Three equal tiles from 2 to 8, all of them drawn."),
    f"222m {_REST}",
)
_add(
    phrase("Concealed pung of terminals or honours"),
    8,
    _triplets(GroupShape.PUNG, concealed=True, major=True),
    phrase("Three equal ones, nines or honours, all of them drawn."),
    f"111m {_REST}",
)
_add(
    phrase("Open kong of simples"),
    8,
    _triplets(GroupShape.KONG, concealed=False, major=False),
    phrase("Four equal tiles from 2 to 8, one of them from another player."),
    f"[2222m] {_REST}",
)
_add(
    phrase("Open kong of terminals or honours"),
    16,
    _triplets(GroupShape.KONG, concealed=False, major=True),
    phrase("Four equal ones, nines or honours, one of them from another player."),
    f"[1111m] {_REST}",
)
_add(
    phrase("Concealed kong of simples"),
    16,
    _triplets(GroupShape.KONG, concealed=True, major=False),
    phrase("Four equal tiles from 2 to 8, all of them drawn."),
    f"(2222m) {_REST}",
)
_add(
    phrase("Concealed kong of terminals or honours"),
    32,
    _triplets(GroupShape.KONG, concealed=True, major=True),
    phrase("Four equal ones, nines or honours, all of them drawn."),
    f"(1111m) {_REST}",
)
_add(
    phrase("Pair of value tiles"),
    2,
    _value_pairs,
    phrase("A pair of dragons, of your own wind or of the round's. A wind that is both counts twice."),
    "123m 456p 789s 55z 23s 4s riichi",
)
_add(
    phrase("Narrow wait"),
    2,
    _narrow_wait,
    phrase("The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789."),
    "123m 456p 789s 99p 24s 3s riichi",
    2,
)
