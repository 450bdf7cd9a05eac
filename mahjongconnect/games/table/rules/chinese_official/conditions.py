"""What the fan ask of a reading."""

from collections.abc import Callable

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.tiles import DRAGONS, WINDS, Face
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules.chinese_official.forms import KNITTINGS
from mahjongconnect.games.table.rules.chinese_official.links import SetLink, links
from mahjongconnect.games.table.scoring.pattern import Met
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.scoring.win import Situation
from mahjongconnect.games.table.tiles import HONOURS, MAJORS, Group, GroupShape

Test = Callable[[Reading], Met]

FOURTH_TILE = Situation("fourth-tile", phrase("With the other three face up"))

_TERMINALS = MAJORS.difference(HONOURS)
_FIVES = frozenset(parse_tiles("5m5p5s"))


def linked(link: SetLink) -> Test:
    return lambda hand: links(hand).count(link)


def only(notation: str) -> Test:
    kinds = frozenset(parse_tiles(notation))
    return lambda hand: hand.kinds <= kinds


def only_numbers(ranks: str) -> Test:
    return only(f"{ranks}m{ranks}p{ranks}s")


def concealed_pungs(n: int) -> Test:
    return lambda hand: len(hand.triplets) >= n and sum([each.concealed for each in hand.triplets]) == n


def concealed_kongs(hand: Reading) -> int:
    return sum([meld.concealed for meld in hand.win.melds]) if hand.kongs else 0


def _in_every_group(hand: Reading, kinds: frozenset[Face]) -> bool:
    return len(hand.groups) == 5 and not any(kinds.isdisjoint(each.tiles) for each in hand.groups)


def outside(hand: Reading) -> bool:
    return _regular(hand) and hand.pairs[0].tile in MAJORS and _in_every_group(hand, MAJORS)


def all_fives(hand: Reading) -> bool:
    return _regular(hand) and hand.pairs[0].tile in _FIVES and _in_every_group(hand, _FIVES)


def _regular(hand: Reading) -> bool:
    return len(hand.chows) + len(hand.triplets) == 4


def all_even(hand: Reading) -> bool:
    return len(hand.triplets) == 4 and not hand.honours and all(tile % 9 % 2 for tile in hand.kinds)


def all_chows(hand: Reading) -> bool:
    """The three parts of a knitted straight count as chows."""
    return len(hand.groups) == 5 and not hand.triplets and not hand.honours


def all_types(hand: Reading) -> bool:
    return len(hand.suits) == 3 and not hand.kinds.isdisjoint(WINDS) and not hand.kinds.isdisjoint(DRAGONS)


def shifted_pairs(hand: Reading) -> bool:
    if len(hand.pairs) < 7 or hand.honours or len(hand.suits) > 1:
        return False
    return len(hand.kinds) == 7 == max(hand.kinds) - min(hand.kinds) + 1


def terminal_chows(suits: int) -> Test:
    """123 and 789 twice, with a pair of 5s: all in one suit, or each of the three in its own."""

    def test(hand: Reading) -> bool:
        if len(hand.chows) < 4 or len(hand.suits) != suits or hand.pairs[0].tile not in _FIVES:
            return False
        own = hand.pairs[0].tile // 9
        wanted = [
            9 * suit + low for suit in ((own, own) if suits == 1 else hand.suits - {own}) for low in (0, 6)
        ]
        return sorted(chow.tile for chow in hand.chows) == sorted(wanted)

    return test


def singles(hand: Reading) -> bool:
    return len(hand.groups) == 14


def knitted_straight(hand: Reading) -> bool:
    if _regular(hand) or len(hand.groups) not in (5, 14):
        return False
    return any(hand.kinds.issuperset(nine) for nine in KNITTINGS)


def melded_hand(hand: Reading) -> bool:
    return len(hand.win.melds) == 4 and not hand.win.self_drawn and not concealed_kongs(hand)


def two_melded_kongs(hand: Reading) -> bool:
    return hand.kongs == 2 and concealed_kongs(hand) < 2


def fourth_tile(hand: Reading) -> bool:
    """The hand's own melds may show the other three."""
    win = hand.win
    return FOURTH_TILE in win.situations or (win.held.count(win.tile) == 3 and win.tile not in win.concealed)


def hogged(hand: Reading) -> list[tuple[Face, ...]]:
    tiles = sorted(hand.tiles)
    fours = [tile for tile, third_next in zip(tiles, tiles[3:], strict=False) if tile == third_next]
    return [(tile,) * 4 for tile in fours if not any(each.tiles == (tile,) * 4 for each in hand.triplets)]


def major_pungs(hand: Reading) -> list[Group]:
    """Those that no fan for winds or dragons has counted."""
    winds = hand.triplets_of(WINDS)
    plain = [each for each in winds if len(winds) < 3 and each.tile not in (hand.seat_tile, hand.round_tile)]
    return hand.triplets_of(_TERMINALS) + plain


def only_wait(shape: GroupShape, position: Callable[[Group], Face | None]) -> Test:
    """No other kind would complete the hand, and this one fills that position of a concealed group."""

    def test(hand: Reading) -> bool:
        for each in hand.groups[len(hand.win.melds) :]:
            if each.shape is shape and position(each) == hand.win.tile:
                return len(hand.groups) == 5 and len(hand.waits) == 1
        return False

    return test


def edge(chow: Group) -> Face | None:
    return {0: chow.tile + 2, 6: chow.tile}.get(chow.tile % 9)
