"""The course's first half: from the tiles to the kongs."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Ask, Deal, Do, Find, Lesson, Read

TILES = Lesson(
    "tiles",
    phrase("The tiles"),
    phrase("Three suits, four winds and three dragons."),
    "quick",
    (
        Deal(
            hands=("159m2378p1246s137z",),
            steps=(
                Read(
                    phrase(
                        "Welcome to the table. The large tiles at the bottom are your hand, and only you can see "
                        "them. There are 34 kinds of tile, and four of each kind."
                    )
                ),
                Find(
                    phrase(
                        "Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. "
                        "Choose the 7 of Circles in your hand."
                    ),
                    "7p",
                    "123456789p",
                ),
                Find(
                    phrase(
                        "The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. "
                        "Choose the 1 of Bamboo."
                    ),
                    "1s",
                    "123456789s",
                ),
                Find(
                    phrase(
                        "The third suit is Characters, with a Chinese numeral above a red sign. The small figure "
                        "in the corner gives the number. Choose the 5 of Characters."
                    ),
                    "5m",
                    "123456789m",
                ),
                Find(
                    phrase("These are the four winds: East, South, West and North. Choose the West wind."),
                    "3z",
                    "1234z",
                ),
                Find(
                    phrase(
                        "These are the three dragons: White, Green and Red. Choose the dragon in your hand."
                    ),
                    "7z",
                    "567z",
                ),
                Ask(
                    phrase("Winds and dragons together are called honours. Which of these is an honour?"),
                    "5z",
                    ("1s", "1p", "9m"),
                    phrase("The blue frame is the White dragon. Honours have no suit and no number."),
                ),
            ),
        ),
    ),
)

FIRST_WIN = Lesson(
    "first-win",
    phrase("Your first win"),
    phrase("Draw, discard, and finish four sets and a pair."),
    "quick",
    (
        Deal(
            hands=("24m45699p11178s34z",),
            draws="2z1m6z 3m 1z9m7z 5z 1p2z6z 6s",
            steps=(
                Do(
                    phrase(
                        "On each turn you draw a tile and then discard one. You deal, so you have your draw already. "
                        "Your North wind goes with nothing: choose it, and choose it again to discard it."
                    ),
                    "discard 4z",
                ),
                Do(
                    phrase(
                        "The others have had their turns, and you drew the 3 of Characters, set apart on the right. "
                        "With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing."
                    ),
                    "discard 3z",
                    shown=False,
                ),
                Read(
                    phrase(
                        "You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. "
                        "A hand that lacks only one tile is called ready."
                    ),
                    "234m 456p 111s 99p 78s",
                ),
                Do(
                    phrase("The tile that you have just drawn is no help. Discard it."),
                    "discard 5z",
                    shown=False,
                ),
                Do(phrase("The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win."), "win"),
                Read(
                    phrase(
                        "You have won a hand. The first player to finish wins, and if the wall of face-down tiles "
                        "runs out before that, nobody does."
                    ),
                    "234m 456p 111s 678s 99p",
                ),
            ),
        ),
    ),
)

LESSONS = (TILES, FIRST_WIN)
