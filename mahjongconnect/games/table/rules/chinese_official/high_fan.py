"""The fan worth 12 or more, in the order of the rule book."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.tiles import WINDS
from mahjongconnect.games.table.rules import club
from mahjongconnect.games.table.rules.chinese_official import conditions as ask
from mahjongconnect.games.table.rules.chinese_official.links import SetLink
from mahjongconnect.games.table.rules.house import patterns as house
from mahjongconnect.games.table.scoring.pattern import PatternBook, Worth
from mahjongconnect.games.table.tiles import HONOURS

BOOK = PatternBook(__name__)

BOOK.borrow(
    house.FOUR_WIND_TRIPLETS,
    Worth(88),
    name=phrase("Big four winds"),
    excludes=["All pungs", "Seat wind", "Prevalent wind"],
)
BOOK.borrow(
    house.THREE_DRAGON_TRIPLETS, Worth(88), name=phrase("Big three dragons"), excludes=["Dragon pung"]
)
BOOK.borrow(club.ALL_GREEN, Worth(88))
BOOK.borrow(
    club.NINE_GATES,
    Worth(88),
    excludes=["Full flush", "Concealed hand", "No honours", "Pung of terminals or honours"],
)
BOOK.borrow(club.FOUR_KONGS, Worth(88), excludes=["All pungs", "Single wait"])
BOOK.add(
    phrase("Seven shifted pairs"),
    Worth(88),
    ask.shifted_pairs,
    phrase("Pairs of seven numbers in a row, in one suit."),
    "22p 33p 44p 55p 66p 77p 88p",
    excludes=["Seven pairs", "Full flush", "Concealed hand", "No honours"],
)
BOOK.borrow(house.ORPHANS, Worth(88), when=None, excludes=["All types", "Concealed hand"])
BOOK.borrow(
    house.ALL_TERMINALS,
    Worth(64),
    name=phrase("All terminals"),
    excludes=["All pungs", "Outside hand", "Pung of terminals or honours", "No honours"],
)
BOOK.borrow(club.LITTLE_FOUR_WINDS, Worth(64), excludes=["Big three winds"])
BOOK.borrow(house.LITTLE_THREE_DRAGONS, Worth(64), excludes=["Two dragon pungs", "Dragon pung"])
BOOK.borrow(
    house.ALL_HONOURS,
    Worth(64),
    name=phrase("All honours"),
    excludes=["All pungs", "Outside hand", "Pung of terminals or honours"],
)
BOOK.borrow(
    house.FOUR_CONCEALED_TRIPLETS,
    Worth(64),
    name=phrase("Four concealed pungs"),
    excludes=["All pungs", "Concealed hand"],
)
BOOK.add(
    phrase("Pure terminal chows"),
    Worth(64),
    ask.terminal_chows(suits=1),
    phrase("In one suit: 123 twice, 789 twice and a pair of 5s."),
    "[123s] 123s 55s 789s 789s",
    excludes=["Full flush", "All chows", "Pure double chow", "Two terminal chows", "No honours"],
)
BOOK.add(
    phrase("Quadruple chow"),
    Worth(48),
    ask.linked(SetLink.QUADRUPLE_CHOW),
    phrase("The same chow four times, in one suit."),
    "[234m] 234m 234m 99s 234m",
    excludes=["Tile hog"],
)
BOOK.add(
    phrase("Four pure shifted pungs"),
    Worth(48),
    ask.linked(SetLink.FOUR_SHIFTED_PUNGS),
    phrase("Triplets of four numbers in a row, in one suit."),
    "[222p] [333p] 444p 99s 555p",
    excludes=["All pungs"],
)
BOOK.add(
    phrase("Four pure shifted chows"),
    Worth(32),
    ask.linked(SetLink.FOUR_SHIFTED_CHOWS),
    phrase("Four chows of one suit, each one higher than the last, or each two higher."),
    "[123m] 345m 567m 99s 789m",
)
BOOK.add(
    phrase("Three kongs"),
    Worth(32),
    lambda hand: hand.kongs == 3,
    phrase("Melded or concealed."),
    "[2222m] [5555p] [7777s] 99s 789p",
)
BOOK.borrow(
    club.MAJORS_ONLY,
    Worth(32),
    name=phrase("All terminals and honours"),
    excludes=["All pungs", "Outside hand", "Pung of terminals or honours"],
)
BOOK.borrow(
    club.SEVEN_PAIRS_HAND,
    Worth(24),
    meaning=phrase("Nothing is claimed before the winning tile. Four alike may be two pairs."),
    excludes=["Concealed hand"],
)
BOOK.add(
    phrase("Greater honours and knitted tiles"),
    Worth(24),
    lambda hand: ask.singles(hand) and hand.kinds.issuperset(HONOURS),
    phrase(
        "All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit."
    ),
    "147m 25p 39s 1234z 567z",
    excludes=["Lesser honours and knitted tiles", "All types", "Concealed hand"],
)
BOOK.add(
    phrase("All even pungs"),
    Worth(24),
    ask.all_even,
    phrase("Four triplets and a pair, all of 2s, 4s, 6s and 8s."),
    "[222m] [444p] 666s 88s 888p",
    excludes=["All pungs", "All simples", "No honours"],
)
BOOK.borrow(house.ONE_SUIT_ONLY, Worth(24), name=phrase("Full flush"), excludes=["No honours"])
BOOK.add(
    phrase("Pure triple chow"),
    Worth(24),
    ask.linked(SetLink.PURE_TRIPLE_CHOW),
    phrase("The same chow three times, in one suit."),
    "[345m] 345m 345m 99s 789p",
)
BOOK.add(
    phrase("Pure shifted pungs"),
    Worth(24),
    ask.linked(SetLink.PURE_SHIFTED_PUNGS),
    phrase("Triplets of three numbers in a row, in one suit."),
    "[333m] 444m 555m 99s 789p",
)
BOOK.add(
    phrase("Upper tiles"),
    Worth(24),
    ask.only_numbers("789"),
    phrase("Only 7s, 8s and 9s."),
    "[789m] 777p 789s 99s 789p",
    excludes=["Upper four", "No honours"],
)
BOOK.add(
    phrase("Middle tiles"),
    Worth(24),
    ask.only_numbers("456"),
    phrase("Only 4s, 5s and 6s."),
    "[456m] 444p 456s 66s 456p",
    excludes=["All simples", "No honours"],
)
BOOK.add(
    phrase("Lower tiles"),
    Worth(24),
    ask.only_numbers("123"),
    phrase("Only 1s, 2s and 3s."),
    "[123m] 333p 123s 11s 123p",
    excludes=["Lower four", "No honours"],
)
BOOK.borrow(
    house.STRAIGHT_OF_NINE, Worth(16), name=phrase("Pure straight"), test=ask.linked(SetLink.PURE_STRAIGHT)
)
BOOK.add(
    phrase("Three-suited terminal chows"),
    Worth(16),
    ask.terminal_chows(suits=3),
    phrase("123 and 789 in each of two suits, and a pair of 5s in the third."),
    "123m 789m 55s 123p 789p",
    excludes=["All chows", "Mixed double chow", "Two terminal chows", "No honours"],
)
BOOK.add(
    phrase("Pure shifted chows"),
    Worth(16),
    ask.linked(SetLink.PURE_SHIFTED_CHOWS),
    phrase("Three chows of one suit, each one higher than the last, or each two higher."),
    "[123m] 234m 345m 99s 789p",
)
BOOK.add(
    phrase("All fives"),
    Worth(16),
    ask.all_fives,
    phrase("Each set and the pair has a 5."),
    "345m 456p 555s 55m 567p",
    excludes=["All simples", "No honours"],
)
BOOK.add(
    phrase("Triple pung"),
    Worth(16),
    ask.linked(SetLink.TRIPLE_PUNG),
    phrase("Triplets of the same number in all three suits."),
    "[333m] 333p 333s 99s 789p",
)
BOOK.borrow(
    house.THREE_CONCEALED_TRIPLETS,
    Worth(16),
    name=phrase("Three concealed pungs"),
    test=ask.concealed_pungs(3),
)
BOOK.add(
    phrase("Lesser honours and knitted tiles"),
    Worth(12),
    ask.singles,
    phrase("Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit."),
    "147m 258p 39s 1234z 56z",
    excludes=["All types", "Concealed hand"],
)
BOOK.add(
    phrase("Knitted straight"),
    Worth(12),
    ask.knitted_straight,
    phrase("147, 258 and 369, each in its own suit, stand for three chows."),
    "147m 258p 369s 77z 789m",
)
BOOK.add(
    phrase("Upper four"),
    Worth(12),
    ask.only_numbers("6789"),
    phrase("Only the numbers 6 to 9."),
    "[678m] 666p 789s 99s 789p",
    excludes=["No honours"],
)
BOOK.add(
    phrase("Lower four"),
    Worth(12),
    ask.only_numbers("1234"),
    phrase("Only the numbers 1 to 4."),
    "[234m] 444p 123s 11s 123p",
    excludes=["No honours"],
)
BOOK.add(
    phrase("Big three winds"),
    Worth(12),
    lambda hand: len(hand.triplets_of(WINDS)) == 3,
    phrase("Triplets of three winds."),
    "[111z] [222z] 333z 99s 789p seat=S round=E",
)
