"""The house rules' scoring table."""

from collections.abc import Callable, Iterable
from typing import Any

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.tiles import DRAGONS, FLOWERS, SEASONS, WINDS, Face
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring import win
from mahjongconnect.games.table.scoring.pattern import LIMIT, Met, PatternBook, Worth
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.scoring.win import Situation
from mahjongconnect.games.table.tiles import BONUS, MAJORS, GroupShape

BOOK = PatternBook(__name__)

# Places on the sheet, after winning and the sets.
_SHAPE, _GOING_OUT, _KINDS, _LAST = range(1, 5)

_DOUBLE = Worth(doubles=1)
_SIMPLES, _MAJORS = phrase("Simples are the 2s to 8s."), phrase("Majors are 1s, 9s, winds and dragons.")
_SEAT, _ROUND = (
    phrase("The wind on your badge; the dealer is East."),
    phrase("The wind that names the round."),
)
_UNCLAIMED = phrase("Pungs or kongs made without a claimed tile.")
_HONOURS = phrase("Honours are the winds and dragons.")
_UNDISTURBED = phrase("A win before anybody has claimed a set or declared a kong.")


def _winds(rules: Rulebook) -> bool:
    return rules.winds_score


def _bonus(rules: Rulebook) -> bool:
    return rules.bonus_tiles


def _triplets(shape: GroupShape, major: bool, concealed: bool) -> Callable[[Reading], Met]:
    kind = (shape, major, concealed)
    return lambda hand: [
        each for each in hand.triplets if (each.shape, each.tile in MAJORS, each.concealed) == kind
    ]


def _kong(as_pung: int) -> Callable[[Any], Worth]:
    return lambda rules: Worth(as_pung if rules.kong_scores_as_pung else 4 * as_pung)


def _out(situation: Situation) -> Callable[[Reading], Met]:
    return lambda hand: situation in hand.win.situations


def _collected(hand: Reading, tiles: Iterable[Face]) -> Met:
    return [tuple(tiles)] if set(tiles) <= set(hand.win.bonus) else []


def _straight(hand: Reading) -> bool:
    lows = {chow.tile for chow in hand.chows}
    return any(low % 9 == 0 and {low + 3, low + 6} <= lows for low in lows)


def _orphans(hand: Reading) -> bool:
    return hand.groups[0].shape is GroupShape.ORPHANS


def _bare(hand: Reading) -> bool:
    if hand.triplets or hand.concealed or hand.win.self_drawn:
        return False
    return not hand.pairs_of((*DRAGONS, hand.seat_tile, hand.round_tile)) and len(hand.waits) != 1


WINNING = BOOK.add(
    phrase("Winning"),
    Worth(20),
    lambda hand: True,
    phrase("For any complete hand."),
    "123m 456p 234s 99s 789p",
    place=-1,
)
MELDED_SIMPLE_PUNG = BOOK.add(
    phrase("Melded pung of simples"),
    Worth(2),
    _triplets(GroupShape.PUNG, major=False, concealed=False),
    _SIMPLES,
    "[555m] 456p 234s 99s 789p",
)
CONCEALED_SIMPLE_PUNG = BOOK.add(
    phrase("Concealed pung of simples"),
    Worth(4),
    _triplets(GroupShape.PUNG, major=False, concealed=True),
    _SIMPLES,
    "555m 456p 234s 99s 789p",
)
MELDED_MAJOR_PUNG = BOOK.add(
    phrase("Melded pung of majors"),
    Worth(4),
    _triplets(GroupShape.PUNG, major=True, concealed=False),
    _MAJORS,
    "[111m] 456p 234s 99s 789p",
)
CONCEALED_MAJOR_PUNG = BOOK.add(
    phrase("Concealed pung of majors"),
    Worth(8),
    _triplets(GroupShape.PUNG, major=True, concealed=True),
    _MAJORS,
    "111m 456p 234s 99s 789p",
)
MELDED_SIMPLE_KONG = BOOK.add(
    phrase("Melded kong of simples"),
    _kong(2),
    _triplets(GroupShape.KONG, major=False, concealed=False),
    _SIMPLES,
    "[5555m] 456p 234s 99s 789p",
)
CONCEALED_SIMPLE_KONG = BOOK.add(
    phrase("Concealed kong of simples"),
    _kong(4),
    _triplets(GroupShape.KONG, major=False, concealed=True),
    _SIMPLES,
    "(5555m) 456p 234s 99s 789p",
)
MELDED_MAJOR_KONG = BOOK.add(
    phrase("Melded kong of majors"),
    _kong(4),
    _triplets(GroupShape.KONG, major=True, concealed=False),
    _MAJORS,
    "[1111m] 456p 234s 99s 789p",
)
CONCEALED_MAJOR_KONG = BOOK.add(
    phrase("Concealed kong of majors"),
    _kong(8),
    _triplets(GroupShape.KONG, major=True, concealed=True),
    _MAJORS,
    "(1111m) 456p 234s 99s 789p",
)
DRAGON_PAIR = BOOK.add(
    phrase("Pair of dragons"),
    Worth(2),
    lambda hand: hand.pairs_of(DRAGONS),
    phrase("The pair is of white, green or red dragons."),
    "123m 456p 234s 77z 789p",
)
SEAT_WIND_PAIR = BOOK.add(
    phrase("Pair of the seat wind"),
    Worth(2),
    lambda hand: hand.pairs_of([hand.seat_tile]),
    _SEAT,
    "123m 456p 234s 22z 789p seat=S round=E",
    when=_winds,
)
ROUND_WIND_PAIR = BOOK.add(
    phrase("Pair of the round wind"),
    Worth(2),
    lambda hand: hand.pairs_of([hand.round_tile]),
    _ROUND,
    "123m 456p 234s 11z 789p seat=S round=E",
    when=_winds,
)
SELF_DRAWN = BOOK.add(
    phrase("Self-drawn winning tile"),
    Worth(2),
    lambda hand: hand.win.self_drawn,
    phrase("It came from the wall, not from another player."),
    "123m 456p 234s 99s 789p self-drawn",
    place=_GOING_OUT,
)
ONE_CHANCE = BOOK.add(
    phrase("One chance"),
    Worth(2),
    lambda hand: len(hand.waits) == 1,
    phrase("Only one kind of tile could finish the hand."),
    "123m 456p 234s 789p 99s",
    place=_GOING_OUT,
)
CONCEALED_HAND = BOOK.add(
    phrase("Concealed hand"),
    Worth(10),
    lambda hand: hand.concealed,
    phrase("Nothing was claimed before the winning tile."),
    "123m 456p 234s 99s 789p",
    place=_GOING_OUT,
)
BONUS_TILE = BOOK.add(
    phrase("Bonus tile"),
    Worth(4),
    lambda hand: [(tile,) for tile in sorted(hand.win.bonus)],
    phrase("Each flower or season."),
    "123m 456p 234s 99s 789p bonus=3f seat=S",
    when=_bonus,
    place=_LAST,
)
DRAGON_TRIPLET = BOOK.add(
    phrase("Triplet of dragons"),
    _DOUBLE,
    lambda hand: hand.triplets_of(DRAGONS),
    phrase("A triplet is a pung or a kong."),
    "[777z] 456p 234s 99s 789p",
)
SEAT_WIND_TRIPLET = BOOK.add(
    phrase("Triplet of the seat wind"),
    _DOUBLE,
    lambda hand: hand.triplets_of([hand.seat_tile]),
    _SEAT,
    "[222z] 456p 234s 99s 789p seat=S round=E",
    when=_winds,
)
ROUND_WIND_TRIPLET = BOOK.add(
    phrase("Triplet of the round wind"),
    _DOUBLE,
    lambda hand: hand.triplets_of([hand.round_tile]),
    _ROUND,
    "[111z] 456p 234s 99s 789p seat=S round=E",
    when=_winds,
)
LITTLE_THREE_DRAGONS = BOOK.add(
    phrase("Little three dragons"),
    _DOUBLE,
    lambda hand: len(hand.triplets_of(DRAGONS)) == 2 and bool(hand.pairs_of(DRAGONS)),
    phrase("Triplets of two dragons, and a pair of the third."),
    "[555z] 666z 77z 234s 789p",
    place=_SHAPE,
)
FOUR_TRIPLETS = BOOK.add(
    phrase("Four triplets"),
    _DOUBLE,
    lambda hand: len(hand.triplets) == 4,
    phrase("Pungs and kongs only, with no chow."),
    "[222m] [555p] 777s 99s 888p",
    place=_SHAPE,
)
THREE_CONCEALED_TRIPLETS = BOOK.add(
    phrase("Three concealed triplets"),
    lambda rules: Worth(doubles=rules.concealed_triplet_doubles),
    lambda hand: sum(each.concealed for each in hand.triplets) >= 3,
    _UNCLAIMED,
    "222m 555p 777s 99s 789p",
    place=_SHAPE,
)
OUT_ON_LAST_TILE = BOOK.add(
    phrase("Out on the last tile of the wall"),
    _DOUBLE,
    _out(win.LAST_TILE),
    phrase("Won with the last tile that may be drawn."),
    "123m 456p 234s 99s 789p last-tile",
    place=_GOING_OUT,
)
OUT_ON_LAST_DISCARD = BOOK.add(
    phrase("Out on the last discard"),
    _DOUBLE,
    _out(win.LAST_DISCARD),
    phrase("Won with the discard that follows the last draw."),
    "123m 456p 234s 99s 789p last-discard",
    place=_GOING_OUT,
)
OUT_BY_ROBBING = BOOK.add(
    phrase("Out by robbing a kong"),
    _DOUBLE,
    _out(win.ROBBED_KONG),
    phrase("Won with the tile that another player was making a kong with."),
    "123m 456p 234s 99s 789p robbed-kong",
    place=_GOING_OUT,
)
KONG_REPLACEMENT = BOOK.add(
    phrase("Out on a kong's replacement"),
    _DOUBLE,
    _out(win.SUPPLEMENT),
    phrase("Won with the tile drawn after a kong."),
    "[5555m] 456p 234s 99s 789p supplement",
    place=_GOING_OUT,
)
STRAIGHT_OF_NINE = BOOK.add(
    phrase("Straight from 1 to 9"),
    _DOUBLE,
    _straight,
    phrase("The chows 123, 456 and 789 of one suit."),
    "234s 99s 123p 456p 789p",
    place=_SHAPE,
)
BARE_TWENTY = BOOK.add(
    phrase("Exactly 20 points"),
    _DOUBLE,
    _bare,
    phrase("No points but those for winning, bonus tiles aside."),
    "[123m] 456p 234s 99s 789p",
    place=_LAST,
)
ALL_SIMPLES = BOOK.add(
    phrase("All simples"),
    _DOUBLE,
    lambda hand: hand.kinds.isdisjoint(MAJORS),
    phrase("No 1, 9, wind or dragon."),
    "234m 345p 234s 88s 678p",
    place=_KINDS,
)
MAJOR_IN_EVERY_GROUP = BOOK.add(
    phrase("A major in every group"),
    _DOUBLE,
    lambda hand: not _orphans(hand) and not any(MAJORS.isdisjoint(each.tiles) for each in hand.groups),
    phrase("Each set and the pair has a 1, 9, wind or dragon."),
    "123m 999m 123s 99s 789p",
    place=_SHAPE,
)
ONE_SUIT_WITH_HONOURS = BOOK.add(
    phrase("One suit with honours"),
    _DOUBLE,
    lambda hand: len(hand.suits) == 1 and hand.honours,
    _HONOURS,
    "[666z] 123p 345p 55z 789p",
    place=_KINDS,
)
ONE_SUIT_ONLY = BOOK.add(
    phrase("One suit only"),
    Worth(doubles=4),
    lambda hand: len(hand.suits) == 1 and not hand.honours,
    phrase("Every tile is of one suit, with no wind or dragon."),
    "123p 234p 55p 666p 789p",
    place=_KINDS,
)
OWN_BONUS_TILES = BOOK.add(
    phrase("Own flower and season"),
    _DOUBLE,
    lambda hand: hand.win.seat_wind is not None and _collected(hand, BONUS[hand.win.seat_wind :: 4]),
    phrase("The first of each belongs to East, the second to South, and so on."),
    "123m 456p 234s 99s 789p bonus=26f seat=S",
    when=_bonus,
    place=_LAST + 1,
)
ALL_FLOWERS = BOOK.add(
    phrase("All four flowers"),
    _DOUBLE,
    lambda hand: _collected(hand, FLOWERS),
    phrase("Plum, orchid, chrysanthemum and bamboo."),
    "123m 456p 234s 99s 789p bonus=1234f seat=S",
    when=_bonus,
    place=_LAST,
)
ALL_SEASONS = BOOK.add(
    phrase("All four seasons"),
    _DOUBLE,
    lambda hand: _collected(hand, SEASONS),
    phrase("Spring, summer, autumn and winter."),
    "123m 456p 234s 99s 789p bonus=5678f seat=S",
    when=_bonus,
    place=_LAST,
)
FOUR_CONCEALED_TRIPLETS = BOOK.add(
    phrase("Four concealed triplets"),
    LIMIT,
    lambda hand: sum(each.concealed for each in hand.triplets) == 4,
    _UNCLAIMED,
    "222m 555p 777s 888p 99s",
    place=_SHAPE,
)
ALL_HONOURS = BOOK.add(
    phrase("Honours only"),
    LIMIT,
    lambda hand: not hand.suits,
    _HONOURS,
    "[111z] [333z] 444z 666z 77z seat=S round=S",
    place=_KINDS,
)
THREE_DRAGON_TRIPLETS = BOOK.add(
    phrase("Three dragon triplets"),
    LIMIT,
    lambda hand: len(hand.triplets_of(DRAGONS)) == 3,
    phrase("Pungs or kongs of all three dragons."),
    "[555z] [666z] 777z 99s 789p",
    place=_SHAPE,
)
FOUR_WIND_TRIPLETS = BOOK.add(
    phrase("Four wind triplets"),
    LIMIT,
    lambda hand: len(hand.triplets_of(WINDS)) == 4,
    phrase("Pungs or kongs of all four winds."),
    "[111z] [222z] 333z 444z 99s seat=S round=E",
    place=_SHAPE,
)
ALL_TERMINALS = BOOK.add(
    phrase("Only 1s and 9s"),
    LIMIT,
    lambda hand: hand.kinds <= MAJORS and not hand.honours,
    phrase("Every set and the pair is of 1s or of 9s."),
    "[111m] [999m] 111p 999p 99s",
    place=_KINDS,
)
OUT_WITH_DEALT_HAND = BOOK.add(
    phrase("The dealer's dealt hand"),
    LIMIT,
    _out(win.DEALT_HAND),
    _UNDISTURBED,
    "123m 456p 234s 99s 789p dealt-hand",
    place=_GOING_OUT,
)
OUT_ON_FIRST_DISCARD = BOOK.add(
    phrase("Out on the dealer's first discard"),
    LIMIT,
    _out(win.FIRST_DISCARD),
    _UNDISTURBED,
    "123m 456p 234s 99s 789p first-discard",
    place=_GOING_OUT,
)
BOOK.add(
    phrase("Out on the first draw"),
    LIMIT,
    _out(win.FIRST_TURN),
    _UNDISTURBED,
    "123m 456p 234s 99s 789p first-turn",
    place=_GOING_OUT,
)
ORPHANS = BOOK.add(
    phrase("Thirteen orphans"),
    LIMIT,
    _orphans,
    phrase("One of each 1, 9, wind and dragon, and a second of any of them."),
    "19m 19p 19s 1234z 5677z",
    when=lambda rules: rules.thirteen_orphans,
    place=_SHAPE,
    also_called=phrase("Wriggling Snake"),
)

# By shape, then by 2 if the tile is a major, plus 1 if the set is concealed.
TRIPLETS = {
    GroupShape.PUNG: (MELDED_SIMPLE_PUNG, CONCEALED_SIMPLE_PUNG, MELDED_MAJOR_PUNG, CONCEALED_MAJOR_PUNG),
    GroupShape.KONG: (MELDED_SIMPLE_KONG, CONCEALED_SIMPLE_KONG, MELDED_MAJOR_KONG, CONCEALED_MAJOR_KONG),
}
