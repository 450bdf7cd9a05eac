"""Granting the achievements that the history has reached, and telling the player."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.achievements import earned_dates, grant
from mahjongconnect.ui.home.achievements import achievements as daily_achievements
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.shell.statistics.medal import medal

_SHOWN_MS = 7000
_STYLE = "QPushButton#card { border-color: $gold; color: $pale_gold; text-align: left; padding: 6px 14px 6px 8px; }"


def all_achievements(services: Services) -> dict[str, Sequence[Achievement]]:
    """Under their headings."""
    of_games = {screens_of(game).title(): screens_of(game).achievements(services) for game in GAMES}
    return {**of_games, tr("Dailies"): daily_achievements(services)}


def grant_reached(services: Services) -> list[Achievement]:
    """Gives the new ones."""
    database = services.store.database
    earned = earned_dates(database)
    every = (each for group in all_achievements(services).values() for each in group)
    return [each for each in every if each.reached and each.name not in earned and grant(database, each.name)]


class AchievementNews(QPushButton):
    """News of achievements in the corner of the table. It takes no focus, and goes away by itself."""

    def __init__(self, earned: Sequence[Achievement], table: QWidget, show_all: Callable[[], object]) -> None:
        super().__init__(table)
        heading = trn("Achievement earned", "{n} achievements earned", len(earned))
        names = ", ".join(each.title for each in earned[:2]) + "…" * (len(earned) > 2)
        self.setText(f" {heading}\n {names}")
        self.setIcon(QIcon(medal(earned[0], True, table.devicePixelRatioF())))
        self.setIconSize(QSize(40, 40))
        self.setObjectName("card")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dress(self, _STYLE)
        self.adjustSize()
        self.move(table.width() - self.width() - 12, 12)
        self.show()
        self.clicked.connect(self.deleteLater)
        self.clicked.connect(lambda: show_all())
        QTimer.singleShot(_SHOWN_MS, self, self.deleteLater)
        announce(self, f"{heading}: {', '.join(each.title for each in earned)}")
