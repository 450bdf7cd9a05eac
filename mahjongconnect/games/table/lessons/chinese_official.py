"""A short lesson in the Competition Rules."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Do, Lesson, LessonDeal, Quiz, Read

EIGHT_FAN = Lesson(
    "chinese-official",
    phrase("Chinese Official: eight fan"),
    phrase("Reach the minimum with three chows in three suits."),
    "chinese-official",
    (
        LessonDeal(
            hands=("234678m345p4588s1z",),
            draws="2z3z4z 9m 2z3z4z 7z 5z6z 6s",
            steps=(
                Read(
                    phrase(
                        "These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn "
                        "them all: most wins are built on three chows in three suits."
                    ),
                ),
                Read(
                    phrase("The same chow in each suit is a mixed triple chow, worth 8 fan."),
                    "345m 345p 345s",
                ),
                Read(
                    phrase("1 to 9 across the three suits is a mixed straight, also worth 8."),
                    "123m 456p 789s",
                ),
                Read(
                    phrase(
                        "A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth "
                        "6, so it needs 2 more from small patterns."
                    ),
                    "234m 345p 456s",
                ),
                Do(
                    phrase(
                        "You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind "
                        "to be ready."
                    ),
                    "discard 1z",
                ),
                Quiz(
                    phrase(
                        "A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?"
                    ),
                    "6s",
                    ("3s",),
                    phrase(
                        "456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could "
                        "not win on it."
                    ),
                    "234m 345p 45s",
                ),
                Do(
                    phrase(
                        "Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 "
                        "would spoil all simples, so discard it."
                    ),
                    "discard 9m",
                    shown=False,
                ),
                Do(phrase("Discard the Red dragon, and wait for the 6."), "discard 7z", shown=False),
                Do(phrase("There is the 6 of Bamboo. Choose Mahjong."), "win"),
                Read(
                    phrase(
                        "12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, "
                        "and the discarder pays the fan as well."
                    )
                ),
            ),
        ),
    ),
)

LESSONS = (EIGHT_FAN,)
