"""Every achievement, earned or still to be."""

from datetime import datetime

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.achievements import earned_dates
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.shell.statistics.awards import all_achievements
from mahjongconnect.ui.shell.statistics.medal import medal

_COLUMNS = 2


class Showcase(QScrollArea):
    def __init__(self, services: Services) -> None:
        super().__init__()
        dates, content = earned_dates(services.store.database), QWidget()
        rows = QVBoxLayout(content)
        rows.setContentsMargins(0, 0, 4, 0)
        self.cards: dict[str, QFrame] = {}
        for title, group in all_achievements(services).items():
            if not group:
                continue
            count = sum(each.name in dates or each.reached for each in group)
            heading = label(dotted(title, _share(count, len(group))), scale=1.2, bold=True)
            heading.setObjectName("title")
            grid = QGridLayout()
            for index, each in enumerate(group):
                self.cards[each.name] = card = _card(each, dates.get(each.name), self.devicePixelRatioF())
                grid.addWidget(card, *divmod(index, _COLUMNS))
                grid.setColumnStretch(index % _COLUMNS, 1)
            rows.addWidget(heading)
            rows.addLayout(grid)
            rows.addSpacing(8)
        rows.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Achievements"))


def _card(achievement: Achievement, when: datetime | None, ratio: float) -> QFrame:
    earned = when is not None or achievement.reached  # even if the disk would not take it
    if earned:
        day = when or datetime.now()
        date = QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
        standing = tr("Earned {date}").format(date=date)
    else:
        standing = _share(achievement.progress, achievement.goal) if achievement.goal > 1 else ""
    card, picture, texts = QFrame(), label(), QVBoxLayout()
    card.setObjectName("card")
    card.setAccessibleName(f"{achievement.title}. {achievement.task} {standing or tr('Not earned yet')}")
    picture.setPixmap(medal(achievement, earned, ratio))
    title, state = label(achievement.title, bold=True), label(standing, scale=0.9)
    task, top = label(achievement.task, wrap=True), QHBoxLayout()
    title.setObjectName("title" if earned else "")
    for each in (task, state):
        each.setObjectName("caption")
    top.addWidget(title, 1)
    top.addWidget(state)
    texts.setSpacing(1)
    texts.addLayout(top)
    texts.addWidget(task)
    texts.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    row = QHBoxLayout(card)
    row.setContentsMargins(8, 6, 10, 6)
    row.addWidget(picture)
    row.addLayout(texts, 1)
    return card


def _share(part: int, whole: int) -> str:
    return tr("{won} of {played}").format(won=number(part), played=number(whole))
