"""The achievements of the dailies."""

from mahjongconnect.core.daily import Medal
from mahjongconnect.core.tiles import CHARACTERS, FLOWERS, SEASONS
from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.challenge import Kind
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr


def achievements(services: Services) -> list[Achievement]:
    book = MedalBook(services.statistics)
    cleared = {daily.variant for daily in book.all_awards()}
    return [
        Achievement(
            "daily-week",
            tr("Golden Week", "achievement"),
            tr("Earn gold medals for seven days in a row."),
            CHARACTERS[6],
            book.best_streak(Medal.GOLD),
            7,
        ),
        Achievement(
            "daily-challenges",
            tr("All-Rounder", "achievement"),
            tr("Reach the goal in each of the seven kinds of challenge."),
            FLOWERS[3],
            sum(kind.variant in cleared for kind in Kind),
            len(Kind),
        ),
        Achievement(
            "daily-trophy",
            tr("Full Moon", "achievement"),
            tr("Earn a trophy, with a medal for every day of a month."),
            SEASONS[3],
            bool(book.trophies()),
        ),
    ]
