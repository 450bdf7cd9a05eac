"""A short lesson in the classical rules."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Do, Lesson, LessonDeal, Quiz, Read

EVERY_HAND_SCORES = Lesson(
    "classical",
    phrase("Classical: every hand scores"),
    phrase("Points, doubles, and how to gain from a hand that you lose."),
    "classical",
    (
        LessonDeal(
            hands=("999m77z55z2468p15s4z", "123456m234p2278s", "1478m1379p3469s6z", "2578m1569p3469s3z"),
            draws="7z 1p 3z 2z 2z 9s",
            script={1: ("discard", "discard", "win")},
            steps=(
                Read(
                    phrase(
                        "In the classical game any complete hand wins, but all four hands are scored. Triplets "
                        "earn points, and chows earn none. Each double then doubles the sum."
                    ),
                ),
                Quiz(
                    phrase(
                        "A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or "
                        "dragons. Which of these earns the most?"
                    ),
                    "999m",
                    ("555p", "789s"),
                    phrase(
                        "Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half."
                    ),
                ),
                Do(
                    phrase(
                        "Your hand is far from complete, but its 9s and dragons score even if you lose. Discard "
                        "the North wind."
                    ),
                    "discard 4z",
                ),
                Do(
                    phrase(
                        "A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose."
                    ),
                    "pung 7z",
                ),
                Do(
                    phrase(
                        "Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points."
                    ),
                    "discard 1s",
                ),
                Do(
                    phrase(
                        "The South wind is not yours, nor the round's, so it would earn no double. Discard it."
                    ),
                    "discard 2z",
                    shown=False,
                ),
                Read(
                    phrase(
                        "The player on your right has won, and everybody pays the winner. But your 14 points, "
                        "doubled, make 28, and the other losers owe you the difference to theirs."
                    ),
                    "777z 999m 55z",
                ),
                Quiz(
                    phrase(
                        "East, the dealer, pays and receives double. As East with 28, what do you get from a "
                        "loser who has 8?"
                    ),
                    phrase("40 points"),
                    (phrase("20 points"), phrase("56 points")),
                    phrase("The difference is 20, and East receives double."),
                ),
            ),
        ),
    ),
)

LESSONS = (EVERY_HAND_SCORES,)
