"""The course's first half: from the tiles to the kongs."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Do, Find, Lesson, LessonDeal, Quiz, Read

TILES = Lesson(
    "tiles",
    phrase("The tiles"),
    phrase("Three suits, four winds and three dragons."),
    "quick",
    (
        LessonDeal(
            hands=("159m2378p1246s137z",),
            steps=(
                Read(
                    phrase(
                        "Welcome to the table. The large tiles at the bottom are your hand, and only you can see "
                        "them. There are 34 kinds of tile, and four of each kind."
                    ),
                    at="hand",
                ),
                Find(
                    phrase(
                        "Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. "
                        "Choose the 7 of Circles in your hand."
                    ),
                    "7p",
                    "123p 456p 789p",
                ),
                Find(
                    phrase(
                        "The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. "
                        "Choose the 1 of Bamboo."
                    ),
                    "1s",
                    "123s 456s 789s",
                ),
                Find(
                    phrase(
                        "The third suit is Characters, with a Chinese numeral above a red sign. The small figure "
                        "in the corner gives the number. Choose the 5 of Characters."
                    ),
                    "5m",
                    "123m 456m 789m",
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
                Quiz(
                    phrase("Winds and dragons together are called honours. Which of these is an honour?"),
                    "5z",
                    ("1s", "1p", "9m"),
                    phrase("The blue frame is the White dragon. Honours have no suit and no number."),
                ),
            ),
        ),
    ),
)

SETS = Lesson(
    "sets",
    phrase("Sets and the pair"),
    phrase("What a winning hand is made of."),
    "quick",
    (
        LessonDeal(
            hands=("2349m555p1178s147z",),
            steps=(
                Read(
                    phrase(
                        "To win, you need four sets of three tiles, and one pair. This is a winning hand."
                    ),
                    "234m 555p 678s 777z 11s",
                ),
                Quiz(
                    phrase(
                        "One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?"
                    ),
                    "456p",
                    ("4m5p6s", "246p", "891s"),
                    phrase("A chow has no gap and keeps to one suit. It never runs on from 9 to 1."),
                ),
                Quiz(
                    phrase(
                        "The other kind is the pung: three tiles that are exactly alike. Which is a pung?"
                    ),
                    "666z",
                    ("3m3p3s", "567z", "123z"),
                    phrase(
                        "Winds and dragons have no numbers, so they make pungs and pairs, but never a chow."
                    ),
                ),
                Find(phrase("Your hand has one chow already. Choose any of its three tiles."), "234m"),
                Find(
                    phrase("A pair is two tiles alike. Choose a tile of your pair, not of your pung."), "1s"
                ),
                Quiz(
                    phrase(
                        "Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?"
                    ),
                    "6s",
                    ("5s", "6p", "9m"),
                    phrase("The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well."),
                    "78s",
                ),
                Find(
                    phrase(
                        "A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one."
                    ),
                    "9m147z",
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
        LessonDeal(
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
                    at="drawn",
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

CLAIMS = Lesson(
    "claims",
    phrase("Claiming a discard"),
    phrase("Pung, chow, and when to pass."),
    "quick",
    (
        LessonDeal(
            hands=("2349m4599p78s1774z",),
            draws="6z7z 5z1s6p 2z1p1m 5z 6s",
            steps=(
                Do(
                    phrase(
                        "You need not draw every tile yourself: you may claim one that another player has just "
                        "discarded, if it finishes a set. Begin by discarding the North wind."
                    ),
                    "discard 4z",
                ),
                Do(
                    phrase(
                        "A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung."
                    ),
                    "pung 7z",
                ),
                Do(
                    phrase(
                        "A claimed set is called a meld. It lies face up beside your hand and can no longer "
                        "be changed. "
                        "The claim took the place of your draw, so now discard the East wind."
                    ),
                    "discard 1z",
                    at="melds",
                ),
                Do(
                    phrase(
                        "The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, "
                        "who plays just before you. Choose Chow."
                    ),
                    "chow 456p",
                ),
                Do(
                    phrase("That is three sets and a pair. Discard your spare tile."),
                    "discard 9m",
                    shown=False,
                ),
                Do(
                    phrase(
                        "You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. "
                        "Claim only what brings you nearer to a win: choose Pass."
                    ),
                    "pass",
                ),
                Do(
                    phrase("You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?"),
                    "discard 5z",
                    shown=False,
                ),
                Do(
                    phrase("There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong."),
                    "win",
                ),
                Read(
                    phrase(
                        "If two players want the same discard, a win comes first, then a pung, and a chow comes last."
                    )
                ),
            ),
        ),
    ),
)

KONGS = Lesson(
    "kongs",
    phrase("Kongs"),
    phrase("Three ways to make a set of four."),
    "quick",
    (
        LessonDeal(
            hands=("299m5555p888s1774z",),
            draws="8s 2z7z 3z1p9s 7z",
            replacements="3m6z4m",
            steps=(
                Do(
                    phrase(
                        "Four tiles alike can be laid down as a kong, which counts as one set. "
                        "You hold all four 5s of Circles. Choose Kong."
                    ),
                    "kong 5p",
                    tiles="5555p",
                ),
                Do(
                    phrase(
                        "A kong uses one tile more than other sets, so you drew a replacement from the far end of "
                        "the wall. This kong is called concealed, since you claimed none of it. Discard the North wind."
                    ),
                    "discard 4z",
                    at="melds",
                ),
                Do(
                    phrase(
                        "The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong."
                    ),
                    "kong 8s",
                ),
                Do(phrase("This replacement, the Green dragon, is no help. Discard it."), "discard 6z"),
                Do(
                    phrase("You hold two Red dragons, and here is a third. Claim it."), "pung 7z", shown=False
                ),
                Do(phrase("Now discard your spare tile."), "discard 1z", shown=False),
                Do(
                    phrase(
                        "The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. "
                        "A player who needs that very tile to win may take it, which is called robbing the kong."
                    ),
                    "kong 7z",
                ),
                Do(phrase("Nobody robs it, and the replacement finishes your hand. Choose Mahjong."), "win"),
                Read(
                    phrase(
                        "With its kongs the hand has 17 tiles, but it is still four sets and a pair. "
                        "In scoring, a pung and a kong are both called a triplet."
                    ),
                    "5555p 8888s 7777z 234m 99m",
                ),
            ),
        ),
    ),
)

LESSONS = (TILES, SETS, FIRST_WIN, CLAIMS, KONGS)
