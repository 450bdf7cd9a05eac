"""The table's achievements."""

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, SEASONS, WINDS
from mahjongconnect.engine.services import Services
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr

_HOUSE = ("quick", "traditional", "four-rounds")  # these count a hand in the same points


def achievements(services: Services) -> list[Achievement]:
    rows = services.statistics.summaries("table")
    usual = {row.variant: row for row in rows if not row.variant.endswith("-custom")}
    best_hand = max((row.best_hand for name, row in usual.items() if name.startswith(_HOUSE)), default=0)
    long_games = [row for name, row in usual.items() if not name.startswith("quick")]
    won = {name for name, row in usual.items() if row.hands_won}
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
    ]
