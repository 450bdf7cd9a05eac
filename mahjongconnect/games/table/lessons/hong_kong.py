"""A short lesson in the Hong Kong rules."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Do, Lesson, LessonDeal, Quiz, Read

THREE_FAAN = Lesson(
    "hong-kong",
    phrase("Hong Kong: three faan"),
    phrase("Why a complete hand may not win, and how to make one that does."),
    "hong-kong",
    (
        LessonDeal(
            hands=("12345678p77z33z45m",),
            draws="9m1s9s 6m 1m2s8s 7z 9m1s9s 1z 1m2s 9p",
            steps=(
                Read(
                    phrase(
                        "Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a "
                        "pair are not enough: they must make a pattern."
                    ),
                ),
                Quiz(
                    phrase(
                        "Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of "
                        "these hands has one?"
                    ),
                    "123p 456p 789p 777z 33z",
                    ("123p 456m 789p 777z 33z", "123p 456p 789s 222m 33z"),
                    phrase("Every tile is a Circle, a wind or a dragon. That is one suit with honours."),
                ),
                Do(
                    phrase(
                        "You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in "
                        "the way, good as they look. Discard the 4."
                    ),
                    "discard 4m",
                ),
                Do(
                    phrase(
                        "A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. "
                        "Keep to your plan, and discard the 6."
                    ),
                    "discard 6m",
                    shown=False,
                ),
                Do(
                    phrase(
                        "A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind "
                        "or the round's. Discard your last Character."
                    ),
                    "discard 5m",
                    shown=False,
                ),
                Do(
                    phrase("You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind."),
                    "discard 1z",
                    shown=False,
                ),
                Do(phrase("The player on your left has discarded the 9 of Circles. Choose Mahjong."), "win"),
                Read(
                    phrase(
                        "6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus "
                        "tiles. Every faan raises the payment, and the discarder pays it all."
                    )
                ),
            ),
        ),
    ),
)

LESSONS = (THREE_FAAN,)
