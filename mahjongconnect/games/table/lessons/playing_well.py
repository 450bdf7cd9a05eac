"""The course's second half: from winds and scoring to a hand of one's own."""

from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.games.table.lessons.script import Do, Find, FreePlay, Lesson, LessonDeal, Quiz, Read
from mahjongconnect.games.table.rules.house.ruleset import Settlement


def _points(total: int) -> Phrase:
    return counted("{n} point", "{n} points", total)


WINDS_AND_FLOWERS = Lesson(
    "winds",
    phrase("Winds and flowers"),
    phrase("Seats, rounds and bonus tiles in a full game."),
    "four-rounds",
    (
        LessonDeal(
            hands=("123m45699p78s224z", "", "", "9m"),
            dealer=3,
            script={3: ("discard 9m",)},
            draws="2f 2z 1m6s",
            replacements="5z",
            steps=(
                Quiz(
                    phrase(
                        "In a full game each seat has a wind. The dealer is East, and South, West and North follow "
                        "in turn. The player on your left deals, and you are next. Which is your wind?"
                    ),
                    "2z",
                    ("1z", "3z", "4z"),
                    phrase(
                        "You are South. When the deal passes to the right, every seat's wind changes with it."
                    ),
                    at="plate 3",
                ),
                Read(
                    phrase(
                        "When everybody has dealt, a round is over. The four rounds are named after the winds too, "
                        "and this is the East round. A pung of your own wind or of the round's doubles your score."
                    ),
                    "222z 111z",
                    at="centre",
                ),
                Read(
                    phrase(
                        "Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. "
                        "You have just drawn one. It was laid out for you, and replaced from the far end of the wall."
                    ),
                    "1234f 5678f",
                    at="bonus",
                ),
                Do(
                    phrase(
                        "North is neither your wind nor the round's, so it is worth little to you. Discard it."
                    ),
                    "discard 4z",
                    shown=False,
                ),
                Do(
                    phrase("Here is your own wind, and you hold two of them. Claim it."),
                    "pung 2z",
                    shown=False,
                ),
                Do(phrase("Discard your last spare tile."), "discard 5z", shown=False),
                Do(phrase("This tile finishes your hand."), "win"),
                Read(
                    phrase(
                        "Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, "
                        "and the dealer pays and receives double. The highest score after the last round wins."
                    )
                ),
            ),
        ),
    ),
)

SCORING = Lesson(
    "scoring",
    phrase("Scoring a hand"),
    phrase("Points first, then doubles."),
    "quick",
    (
        LessonDeal(
            hands=("999m345p3466s1774z",),
            draws="7z 1m9p1p 5s",
            steps=(
                Read(
                    phrase(
                        "A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s,"
                        " 9s, winds "
                        "and dragons, which are called majors, and doubled again if you claimed none of it."
                    )
                ),
                Quiz(
                    phrase("You were dealt this pung of 9s, so it is concealed. What does it add?"),
                    _points(8),
                    (_points(2), _points(4), _points(20)),
                    phrase("2 for a pung, doubled for a major, and doubled again for being concealed."),
                    "999m",
                ),
                Do(
                    phrase(
                        "Some patterns double the whole score. A pung of dragons is one, so keep those two "
                        "and discard a wind."
                    ),
                    "discard 4z",
                ),
                Do(phrase("There is your double. Claim it."), "pung 7z", shown=False),
                Do(phrase("Discard your last spare tile."), "discard 1z", shown=False),
                Quiz(
                    phrase(
                        "You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for "
                        "the dragons. The dragons also give one double. What is the total?"
                    ),
                    _points(68),
                    (_points(34), _points(36), _points(136)),
                    phrase("34 points, doubled once, are 68. A second double would make 136."),
                    "999m 777z 345p 345s 66s",
                ),
                Do(phrase("Choose Mahjong, and check the sum on the score sheet."), "win"),
                Read(
                    phrase(
                        "The game always adds up for you. How to Play, in the Help menu, lists every pattern "
                        "with an example."
                    )
                ),
            ),
        ),
    ),
)

WAITS = Lesson(
    "waits",
    phrase("Good waits"),
    phrase("Wait for many tiles, not for few."),
    "quick",
    (
        LessonDeal(
            hands=("123789m45699p356s",),
            draws="1z2z7s",
            steps=(
                Quiz(
                    phrase(
                        "The tiles that would finish your hand are its wait. Which part-set can be finished "
                        "by two different tiles?"
                    ),
                    "56s",
                    ("35s", "12s", "89s"),
                    phrase(
                        "5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for."
                    ),
                ),
                Quiz(
                    phrase("With three sets made, these two pairs are left. What would finish the hand?"),
                    "2m7p",
                    ("13m", "68p"),
                    phrase(
                        "Either pair can become a pung, and the other stays as the pair. Only two of each are left."
                    ),
                    "22m 77p",
                ),
                Read(
                    phrase(
                        "The guide has grouped your hand, and does this counting for you. Point at a tile, or move to "
                        "it with the arrow keys, to see below what would help without it. "
                        "In your own games, Guide on the toolbar shows it."
                    )
                ),
                Do(
                    phrase(
                        "Two of your discards make the hand ready. Find the one that leaves the better wait."
                    ),
                    "discard 3s",
                    shown=False,
                ),
                Do(
                    phrase("The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it."),
                    "win",
                ),
            ),
        ),
    ),
    guide=True,
)

VALUE = Lesson(
    "value",
    phrase("A hand worth winning"),
    phrase("Doubles that cost little speed."),
    "quick",
    (
        LessonDeal(
            hands=("234m4566789p3455s",),
            draws="1z2s",
            steps=(
                Read(
                    phrase(
                        "The tiles from 2 to 8 are called simples. A hand of nothing else earns a double."
                    ),
                    "234m 456p 678p 234s 55s",
                ),
                Do(
                    phrase(
                        "Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. "
                        "Discard so that the hand is worth more."
                    ),
                    "discard 9p",
                    shown=False,
                ),
                Do(phrase("You claimed nothing on the way, which adds 10 points. Choose Mahjong."), "win"),
                Read(phrase("The same wait, and twice the score: 60 in place of 30.")),
            ),
        ),
        LessonDeal(
            hands=("3m112346799p8s566z",),
            steps=(
                Read(
                    phrase(
                        "One suit with honours earns a double, and one suit alone earns four: sixteen times the points."
                    ),
                    "123p 456p 789p 666z 11p",
                ),
                Find(
                    phrase("Look at this new hand. Choose a tile of the suit that it should collect."),
                    "1234679p",
                ),
                Do(
                    phrase("Discard a tile that such a hand cannot use."),
                    "discard 3m or discard 8s",
                    shown=False,
                ),
                Read(
                    phrase(
                        "Follow a suit only when the deal hands it to you, with nine or ten tiles of it. "
                        "Most hands are won by whoever is quickest, and a slow hand that loses scores nothing."
                    )
                ),
            ),
        ),
    ),
    guide=True,
)

DEFENCE = Lesson(
    "defence",
    phrase("Defence"),
    phrase("See a win coming, and do not give it away."),
    "quick",
    (
        LessonDeal(
            hands=("1469m37p13579s466z", "69m224589p3s1177z"),
            draws="1s7z 3z2p 9s1m5z 2z8m6p 4s3p",
            script={
                0: ("discard 4z", "discard 7p"),
                1: ("pung 7z", "discard 9m", "pung 2p", "discard 3s", "chow 789p", "discard 6m", "win"),
            },
            steps=(
                Read(
                    phrase(
                        "Under many rules, as in this hand, whoever discards the winning tile pays for everybody. "
                        "The player on your right has three melds and may be ready, while your hand is far from it."
                    ),
                    at="melds 1",
                ),
                Quiz(
                    phrase(
                        "These are that player's melds, and the discards have no Circles. Which tile is the "
                        "most dangerous?"
                    ),
                    "6p",
                    ("6m", "1s", "9m"),
                    phrase(
                        "The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9."
                    ),
                    "777z 222p 789p",
                    at="melds 1",
                ),
                Do(
                    phrase(
                        "Give up on winning, and discard a tile that this player has discarded too: it is "
                        "unlikely to be "
                        "wanted now. The guide shows over each tile its chance of giving away a win."
                    ),
                    "discard 6m or discard 9m or discard 1s or discard 3s",
                    shown=False,
                    at="discards 1",
                ),
                Read(
                    phrase(
                        "Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost "
                        "you the same. "
                        "Press on when your hand is ready or valuable, and play safe when it is not."
                    )
                ),
            ),
        ),
    ),
    options={"settlement": Settlement.DISCARDER_PAYS},
    guide=True,
)

OWN_HAND = Lesson(
    "own-hand",
    phrase("A hand of your own"),
    phrase("Play a hand of Four rounds to its end."),
    "four-rounds",
    (
        LessonDeal(
            hands=("2378m34599p9s3466z",),
            draws="1z9s1p 3f 4z6z",
            replacements="4m",
            steps=(
                FreePlay(
                    phrase(
                        "Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard "
                        "spares. If you are unsure, Hint on the toolbar gives a move and its reason."
                    )
                ),
                Read(
                    phrase(
                        "Won or lost, that was a real hand: even good players win only about one in four. "
                        "After your own games, Review shows what you could have done better."
                    )
                ),
            ),
        ),
    ),
    guide=True,
)

LESSONS = (WINDS_AND_FLOWERS, SCORING, WAITS, VALUE, DEFENCE, OWN_HAND)
