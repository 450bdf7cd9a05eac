"""The table's achievements."""

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, FLOWERS, SEASONS, WINDS
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.learning import drill_progress, lessons_done
from mahjongconnect.games.table.lessons.course import BASICS, lessons_in
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr

_HOUSE = ("quick", "traditional", "four-rounds")  # these count a hand in the same points
_OF_THE_WORLD = {"hong-kong", "classical", "chinese-official", "riichi"}


def achievements(services: Services) -> list[Achievement]:
    rows = services.statistics.summaries("table")
    usual = {row.variant: row for row in rows if not row.variant.endswith("-custom")}
    best_hand = max((row.best_hand for name, row in usual.items() if name.startswith(_HOUSE)), default=0)
    long_games = [row for name, row in usual.items() if not name.startswith("quick")]
    won = {name for name, row in usual.items() if row.hands_won}
    done, drills = lessons_done(services), drill_progress(services)
    course = lessons_in(BASICS)
    return [
        Achievement(
            "table-first",
            tr("Mahjong!", "achievement"),
            tr("Win a hand at the table."),
            CHARACTERS[0],
            any(row.hands_won for row in rows),
        ),
        Achievement(
            "table-hundred",
            tr("Worth the Wait", "achievement"),
            tr("Win a hand of 100 or more under Quick, Traditional or Four Rounds rules."),
            CHARACTERS[4],
            best_hand >= 100,
        ),
        Achievement(
            "table-limit",
            tr("The Limit", "achievement"),
            tr("Win a hand of 500 under Quick, Traditional or Four Rounds rules."),
            CIRCLES[8],
            best_hand >= 500,
        ),
        Achievement(
            "table-long",
            tr("Four Winds", "achievement"),
            tr("Finish first, without a hint, in a game of wind rounds."),
            WINDS[1],
            any(row.unaided_wins for row in long_games),
        ),
        Achievement(
            "table-sizes",
            tr("Duel and Crowd", "achievement"),
            tr("Win a Quick hand at a table of two, and at a table of six."),
            BAMBOO[5],
            len(won & {"quick-2", "quick-6"}),
            2,
        ),
        Achievement(
            "table-rules",
            tr("Well Travelled", "achievement"),
            tr("Win a hand under three different rule sets."),
            SEASONS[0],
            len({name.rstrip("-23456") for name in won}),
            3,
        ),
        Achievement(
            "table-world",
            tr("Round the World", "achievement"),
            tr("Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules."),
            CHARACTERS[3],
            len(won & _OF_THE_WORLD),
            len(_OF_THE_WORLD),
        ),
        Achievement(
            "table-course",
            tr("Graduate", "achievement"),
            tr("Finish every lesson of the course for beginners."),
            FLOWERS[2],
            sum(lesson.key in done for lesson in course),
            len(course),
        ),
        Achievement(
            "table-drills",
            tr("Well Drilled", "achievement"),
            tr("Give 100 right answers in the drills."),
            BAMBOO[1],
            sum(each.successes for each in drills.values()),
            100,
        ),
        Achievement(
            "table-streak",
            tr("Ten in a Row", "achievement"),
            tr("Give ten right answers in a row in one drill."),
            CHARACTERS[7],
            max((each.best_streak for each in drills.values()), default=0),
            10,
        ),
    ]
