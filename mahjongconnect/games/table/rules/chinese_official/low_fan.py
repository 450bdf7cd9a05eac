"""The fan worth 8 or less, in the order of the rule book."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.games.table.rules.chinese_official import conditions as ask
from mahjongconnect.games.table.rules.chinese_official import high_fan
from mahjongconnect.games.table.rules.chinese_official.links import SetLink
from mahjongconnect.games.table.rules.club import PLAIN
from mahjongconnect.games.table.rules.house import patterns as house
from mahjongconnect.games.table.scoring.pattern import PatternBook, Worth
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.tiles import GroupShape

BOOK = PatternBook(__name__)


def _earns_nothing(hand: Reading) -> bool:
    """The commonest fan are tried first."""
    others = (*reversed(BOOK), *high_fan.BOOK)
    return not any(each.test(hand) for each in others if each is not CHICKEN_HAND and each is not FLOWER_TILE)


BOOK.add(
    phrase("Mixed straight"),
    Worth(8),
    ask.linked(SetLink.MIXED_STRAIGHT),
    phrase("The chows 123, 456 and 789, each in its own suit."),
    "123m 456s 222p 99s 789p",
)
BOOK.add(
    phrase("Reversible tiles"),
    Worth(8),
    ask.only("1234589p245689s5z"),
    phrase(
        "Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon."
    ),
    "[555z] 123p 456s 99s 345p",
    excludes=["One voided suit"],
)
BOOK.add(
    phrase("Mixed triple chow"),
    Worth(8),
    ask.linked(SetLink.MIXED_TRIPLE_CHOW),
    phrase("The same chow in all three suits."),
    "345m 345p 345s 99s 789p",
)
BOOK.add(
    phrase("Mixed shifted pungs"),
    Worth(8),
    ask.linked(SetLink.MIXED_SHIFTED_PUNGS),
    phrase("Triplets of three numbers in a row, each in its own suit."),
    "[333m] 444p 555s 99s 789p",
)
CHICKEN_HAND = BOOK.add(
    phrase("Chicken hand"),
    Worth(8),
    _earns_nothing,
    phrase("A complete hand that earns no other fan, flowers aside."),
    "[234m] [888s] 456s 33z 678p seat=S round=E",
)
BOOK.borrow(house.OUT_ON_LAST_TILE, Worth(8), name=phrase("Last tile draw"), excludes=["Self-drawn"])
BOOK.borrow(house.OUT_ON_LAST_DISCARD, Worth(8), name=phrase("Last tile claim"))
BOOK.borrow(
    house.KONG_REPLACEMENT, Worth(8), name=phrase("Out with replacement tile"), excludes=["Self-drawn"]
)
BOOK.borrow(house.OUT_BY_ROBBING, Worth(8), name=phrase("Robbing the kong"), excludes=["Last tile"])
BOOK.add(
    phrase("Two concealed kongs"),
    Worth(8),
    lambda hand: hand.kongs == 2 == ask.concealed_kongs(hand),
    phrase("Two kongs made without a claimed tile."),
    "(2222m) (7777s) 456p 99s 789p",
    excludes=["Two concealed pungs"],
)
BOOK.borrow(house.FOUR_TRIPLETS, Worth(6), name=phrase("All pungs"))
BOOK.borrow(house.ONE_SUIT_WITH_HONOURS, Worth(6), name=phrase("Half flush"))
BOOK.add(
    phrase("Mixed shifted chows"),
    Worth(6),
    ask.linked(SetLink.MIXED_SHIFTED_CHOWS),
    phrase("A chow in each suit, each one higher than the last."),
    "234m 345p 456s 99s 789p",
)
BOOK.add(
    phrase("All types"),
    Worth(6),
    ask.all_types,
    phrase("All three suits, a wind and a dragon."),
    "[777z] 123m 456s 33z 789p seat=S round=E",
)
BOOK.add(
    phrase("Melded hand"),
    Worth(6),
    ask.melded_hand,
    phrase("Four claimed sets, and the pair finished with a discard."),
    "[123m] [456p] [777s] [789p] 99s",
    excludes=["Single wait"],
)
BOOK.add(
    phrase("Two dragon pungs"),
    Worth(6),
    lambda hand: len(hand.triplets_of(DRAGONS)) == 2,
    phrase("Triplets of two dragons."),
    "[555z] 777z 234s 99s 789p",
    excludes=["Dragon pung"],
)
BOOK.borrow(house.MAJOR_IN_EVERY_GROUP, Worth(4), name=phrase("Outside hand"), test=ask.outside)
FULLY_CONCEALED = BOOK.add(
    phrase("Fully concealed hand"),
    Worth(4),
    lambda hand: hand.concealed and hand.win.self_drawn,
    phrase("Self-drawn, with nothing claimed."),
    f"{PLAIN} self-drawn",
    excludes=["Self-drawn", "Concealed hand"],
)
BOOK.add(
    phrase("Two melded kongs"),
    Worth(4),
    ask.two_melded_kongs,
    phrase("If one of the two is concealed, it adds its own fan."),
    "[2222m] [7777s] 456p 99s 789p",
)
BOOK.add(
    phrase("Last tile"),
    Worth(4),
    ask.fourth_tile,
    phrase("The other three of the winning tile lie face up, in discards or melds."),
    f"{PLAIN} fourth-tile",
)
BOOK.borrow(house.DRAGON_TRIPLET, Worth(2), name=phrase("Dragon pung"))
BOOK.borrow(
    house.ROUND_WIND_TRIPLET,
    Worth(2),
    name=phrase("Prevalent wind"),
    meaning=phrase("A triplet of the wind that names the round."),
)
BOOK.borrow(
    house.SEAT_WIND_TRIPLET,
    Worth(2),
    name=phrase("Seat wind"),
    meaning=phrase("A triplet of your own wind; the dealer is East."),
)
BOOK.borrow(house.CONCEALED_HAND, Worth(2))
BOOK.add(
    phrase("All chows"),
    Worth(2),
    ask.all_chows,
    phrase("Four chows, and a pair that is not of honours."),
    "[123m] 456p 234s 99s 789p",
    excludes=["No honours"],
)
BOOK.add(
    phrase("Tile hog"),
    Worth(2),
    ask.hogged,
    phrase("All four of a tile, without making a kong of them."),
    "[333m] 345m 234s 99s 789p",
)
BOOK.add(
    phrase("Double pung"),
    Worth(2),
    ask.linked(SetLink.DOUBLE_PUNG),
    phrase("Triplets of the same number in two suits."),
    "[333m] 333p 234s 99s 789p",
)
BOOK.add(
    phrase("Two concealed pungs"),
    Worth(2),
    ask.concealed_pungs(2),
    phrase("Pungs or kongs made without a claimed tile."),
    "222m 555p 234s 99s 789p",
)
BOOK.add(
    phrase("Concealed kong"),
    Worth(2),
    lambda hand: ask.concealed_kongs(hand) == 1 and hand.kongs < 3,
    phrase("A kong made without a claimed tile."),
    "(2222m) 456p 234s 99s 789p",
)
BOOK.borrow(house.ALL_SIMPLES, Worth(2), excludes=["No honours"])
BOOK.add(
    phrase("Pure double chow"),
    Worth(1),
    ask.linked(SetLink.PURE_DOUBLE_CHOW),
    phrase("The same chow twice, in one suit."),
    "123m 123m 345s 99s 789p",
)
BOOK.add(
    phrase("Mixed double chow"),
    Worth(1),
    ask.linked(SetLink.MIXED_DOUBLE_CHOW),
    phrase("The same chow in two suits."),
    "123m 123s 555s 99s 789p",
)
BOOK.add(
    phrase("Short straight"),
    Worth(1),
    ask.linked(SetLink.SHORT_STRAIGHT),
    phrase("Two chows that make six numbers in a row, in one suit."),
    "234m 567m 555s 99s 789p",
)
BOOK.add(
    phrase("Two terminal chows"),
    Worth(1),
    ask.linked(SetLink.TWO_TERMINAL_CHOWS),
    phrase("123 and 789 of one suit."),
    "234m 555s 99s 123p 789p",
)
BOOK.add(
    phrase("Pung of terminals or honours"),
    Worth(1),
    ask.major_pungs,
    phrase("A triplet of 1s, of 9s, or of a wind that scores nothing else."),
    "[111m] 456p 234s 99s 789p",
)
BOOK.add(
    phrase("Melded kong"),
    Worth(1),
    lambda hand: hand.kongs == 1 and not ask.concealed_kongs(hand),
    phrase("A kong that was claimed, or added to a melded pung."),
    "[2222m] 456p 234s 99s 789p",
)
BOOK.add(
    phrase("One voided suit"),
    Worth(1),
    lambda hand: len(hand.suits) == 2,
    phrase("One of the three suits is missing."),
    "123p 456s 777z 99s 789p",
)
BOOK.add(
    phrase("No honours"),
    Worth(1),
    lambda hand: not hand.honours,
    phrase("No wind or dragon."),
    "[222m] 456p 234s 99s 789p",
)
BOOK.add(
    phrase("Edge wait"),
    Worth(1),
    ask.only_wait(GroupShape.CHOW, ask.edge),
    phrase("The only tile that could win was the 3 of 123, or the 7 of 789."),
    "456p 234s 99s 789p 123m",
    excludes=["Closed wait", "Single wait"],
)
BOOK.add(
    phrase("Closed wait"),
    Worth(1),
    ask.only_wait(GroupShape.CHOW, lambda chow: chow.tile + 1),
    phrase("The only tile that could win was the middle one of a chow."),
    "456p 234s 99s 789p 132m",
    excludes=["Single wait"],
)
BOOK.add(
    phrase("Single wait"),
    Worth(1),
    ask.only_wait(GroupShape.PAIR, lambda pair: pair.tile),
    phrase("The only tile that could win was the second of the pair."),
    "123m 456p 234s 789p 99s",
)
SELF_DRAWN = BOOK.borrow(
    house.SELF_DRAWN, Worth(1), name=phrase("Self-drawn"), example="[123m] 456p 234s 99s 789p self-drawn"
)
FLOWER_TILE = BOOK.borrow(
    house.BONUS_TILE,
    Worth(1),
    name=phrase("Flower tile"),
    meaning=phrase("Each flower or season. These do not count towards the minimum."),
)
