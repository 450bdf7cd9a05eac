"""Riichi for those who know the basics: yaku, riichi, furiten and folding.

A deal's fifth and sixth replacements are the hidden indicator and the open one.
"""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.lessons.script import Do, Find, FreePlay, Lesson, LessonDeal, Quiz, Read

_BEFORE_INDICATORS = "4444z"

YAKU = Lesson(
    "riichi-yaku",
    phrase("Yaku and dora"),
    phrase("A complete hand wins only if it has a pattern that counts."),
    "riichi",
    (
        LessonDeal(
            hands=("1239m16789p24s166z",),
            draws="6z 2z3z7z 9p 3s",
            replacements=f"{_BEFORE_INDICATORS} 3z 2m",
            steps=(
                Read(
                    phrase(
                        "In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a "
                        "list of patterns. Choose yours early, before you claim any tile."
                    )
                ),
                Do(
                    phrase(
                        "The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and "
                        "discard the lone East wind."
                    ),
                    "discard 1z",
                    tiles="666z",
                ),
                Do(
                    phrase("There is the third Green dragon. Claim the pung, and your yaku is certain."),
                    "pung 6z",
                ),
                Do(
                    phrase("Now any sets will do for the rest. Discard the lone 9 of Characters."),
                    "discard 9m",
                ),
                Find(
                    phrase(
                        "One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that "
                        "comes next after it is the dora, and each one adds a han to a win. Choose your dora."
                    ),
                    "3m",
                    "2m",
                ),
                Do(
                    phrase("You drew a pair of nines. Discard the 1 of Circles, and you are ready."),
                    "discard 1p",
                ),
                Do(phrase("That is your 3 of Bamboo. Win with it."), "win"),
                Read(
                    phrase(
                        "One han for the dragons and one for the dora. Each han doubles the score. A dora is no "
                        "yaku, though: without the dragons this hand could not have won."
                    )
                ),
            ),
        ),
        LessonDeal(
            hands=("2349m34678p4688s1z",),
            draws="2z3z5s 7z2p",
            replacements=f"{_BEFORE_INDICATORS} 3z 9p",
            steps=(
                Quiz(
                    phrase(
                        "The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would "
                        "spoil it?"
                    ),
                    "789s",
                    ("234m", "678p", "888s"),
                    phrase("One 9 is enough to spoil it. So is a 1, a wind or a dragon."),
                ),
                Do(
                    phrase("Only two of your tiles are not simples. Discard the wind first."),
                    "discard 1z",
                ),
                Do(
                    phrase(
                        "All simples counts in an open hand too, so you may claim. Take this five for a chow. It is "
                        "a red five, which adds a han as a dora does."
                    ),
                    "chow 456s",
                ),
                Do(
                    phrase("Discard the tile that stands between you and your yaku."),
                    "discard 9m",
                    shown=False,
                ),
                Do(phrase("Every tile is a simple, and so is this one. Win with it."), "win"),
                Read(
                    phrase(
                        "Before you claim, always ask which yaku the hand will have. The guide warns you when it "
                        "sees none, and How to Play lists them all."
                    )
                ),
            ),
        ),
    ),
)

DECLARING = Lesson(
    "riichi-declaring",
    phrase("Declaring riichi"),
    phrase("Bet 1,000 points on a concealed hand, and give it a yaku."),
    "riichi",
    (
        LessonDeal(
            hands=("123m67899p2789s13z",),
            draws="2z7z6z 4s 1m9m5z 3s",
            replacements=f"{_BEFORE_INDICATORS} 8p 2z",
            script={0: ("discard 3z",)},
            steps=(
                Read(
                    phrase(
                        "Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. "
                        "You have claimed nothing, so you can give it one by declaring riichi."
                    )
                ),
                Quiz(
                    phrase(
                        "Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?"
                    ),
                    phrase("I can no longer change my hand"),
                    (phrase("I must show my tiles"), phrase("I can no longer win on a discard")),
                    phrase(
                        "From then on you discard every tile that you draw and cannot win with, however dangerous."
                    ),
                ),
                Do(
                    phrase(
                        "Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see "
                        "when you declared."
                    ),
                    "declare 1z",
                ),
                Do(phrase("You have drawn the 3 of Bamboo at once. Win with it."), "win"),
                Read(
                    phrase(
                        "Riichi is one han, drawing the tile yourself another, and winning within one turn a third. "
                        "Riichi also turns up a hidden indicator, which has made dora of your pair of nines."
                    )
                ),
            ),
        ),
        LessonDeal(
            hands=("23478m34699p345s3z",),
            seed="riichi",
            steps=(
                FreePlay(
                    phrase(
                        "Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on "
                        "two kinds of tile is best."
                    )
                ),
                Read(
                    phrase(
                        "Riichi is usually right for a ready hand with a good wait. It is less so with few winning "
                        "tiles left, or when another player has declared before you."
                    )
                ),
            ),
        ),
    ),
)

FURITEN = Lesson(
    "riichi-furiten",
    phrase("Furiten"),
    phrase("When a ready hand may not win on a discard."),
    "riichi",
    (
        LessonDeal(
            hands=("23488m678p24678s1z",),
            draws="2z3z7z 3s 5s9m1p 6z 1m9p2z 5s",
            replacements=f"{_BEFORE_INDICATORS} 3z 9p",
            script={0: ("discard 2s",)},
            steps=(
                Do(
                    phrase(
                        "You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East "
                        "wind, and you are waiting for the 2 or the 5 of Bamboo."
                    ),
                    "discard 1z",
                    tiles="34s",
                ),
                Quiz(
                    phrase(
                        "The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?"
                    ),
                    phrase("I have discarded the 2 of Bamboo"),
                    (phrase("My hand has no yaku"), phrase("I have not declared riichi")),
                    phrase(
                        "This is furiten. While any one of your winning tiles is among your own discards, you can "
                        "win on nobody's discard."
                    ),
                ),
                Do(
                    phrase(
                        "You could escape by changing the wait. Or keep it, and discard the Green dragon."
                    ),
                    "discard 6z",
                ),
                Do(phrase("A furiten hand may still win with a tile that it draws. Win now."), "win"),
            ),
        ),
        LessonDeal(
            hands=("23488m678p34678s1z",),
            draws="2s5s9m 7z 2s",
            replacements=f"{_BEFORE_INDICATORS} 3z 9p",
            script={0: ("discard 1z",)},
            steps=(
                Do(
                    phrase(
                        "The same hand, and this time no 2 is among your discards. You could win on this tile. Pass "
                        "instead, to see what happens."
                    ),
                    "pass",
                ),
                Do(
                    phrase(
                        "The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you "
                        "furiten until your own turn. Discard the Red dragon, and that is over."
                    ),
                    "discard 7z",
                ),
                Do(phrase("Now you may win on a discard again."), "win"),
                Quiz(
                    phrase(
                        "Suppose that you had declared riichi before you passed. How long would the furiten last?"
                    ),
                    phrase("For the rest of the hand"),
                    (phrase("Until my next turn"), phrase("There would be none")),
                    phrase("After riichi there is no way back: only a tile that you draw can win."),
                ),
            ),
        ),
    ),
    {"red_fives": False},
)

FOLDING = Lesson(
    "riichi-folding",
    phrase("Folding"),
    phrase("Give up a poor hand, and find the safe tiles against a riichi."),
    "riichi",
    (
        LessonDeal(
            hands=("2679m1369p3578s12z", "", "", "123456m789p2267s"),
            draws="3z7z4p 3m 6z5z9m 2p 3s7z3z 8m 6z5z1z 4m 8s",
            replacements=f"{_BEFORE_INDICATORS} 3z 1s",
            script={0: ("discard 1z", "discard 2z"), 3: ("discard", "declare 9m", "win")},
            steps=(
                Read(
                    phrase(
                        "The player on your left has declared riichi, and your hand is far from ready. Whoever "
                        "discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles."
                    )
                ),
                Do(
                    phrase(
                        "Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that "
                        "player's discards, and discard a tile that is sure to be safe."
                    ),
                    "discard 9m",
                    shown=False,
                ),
                Do(
                    phrase(
                        "Every tile that anyone has discarded since the riichi is safe too, for it was let go. You "
                        "hold one of those. Discard it."
                    ),
                    "discard 3s",
                    shown=False,
                ),
                Quiz(
                    phrase(
                        "No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The "
                        "4 of Circles is among that player's discards. Which tile does that make safer?"
                    ),
                    "1p",
                    ("2p", "3p", "6p"),
                    phrase(
                        "A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not "
                        "safe: a wait for a pair or a pung could still win on it."
                    ),
                    "23p",
                ),
                Do(phrase("Discard the 1 of Circles."), "discard 1p"),
                Read(
                    phrase(
                        "Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. "
                        "In your own games the guide marks the safe tiles against a riichi, and says why."
                    )
                ),
            ),
        ),
    ),
    {"red_fives": False},
)

LESSONS = (YAKU, DECLARING, FURITEN, FOLDING)
