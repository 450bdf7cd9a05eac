"""The Journey's map."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.journey import (
    CHAPTER_COUNT,
    CHAPTER_LENGTH,
    LEVEL_COUNT,
    MOST_STARS,
    JourneyLevel,
    journey_level,
    levels_of,
)
from mahjongconnect.games.connect.modes import JOURNEY
from mahjongconnect.ui.connect.journey.chapters import chapter_name, lesson
from mahjongconnect.ui.connect.journey.trail import Trail
from mahjongconnect.ui.connect.names import level_title, option_names
from mahjongconnect.ui.connect.preview import Preview
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import button, confirm, fit_over, label, start_buttons
from mahjongconnect.ui.kit.words import dotted, duration


class JourneyMap(QDialog):
    """Accepted means: play `level`. It opens on the one given, or else on the next."""

    def __init__(self, services: Services, level: JourneyLevel | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self._progress = journey_progress(services.statistics)
        self.level = level or journey_level(self._progress.next_level or LEVEL_COUNT)
        self.setWindowTitle(tr("Journey"))
        self.heading, self.tally = label(scale=1.5, bold=True), label()
        self.name, self.detail = label(scale=1.2, bold=True), label(wrap=True)
        self.chapters = QTabBar()
        self.chapters.setAccessibleName(tr("Chapters"))
        for chapter in range(1, CHAPTER_COUNT + 1):
            self.chapters.setTabToolTip(self.chapters.addTab(str(chapter)), chapter_name(chapter))
            self.chapters.setAccessibleTabName(chapter - 1, chapter_name(chapter))
        self.trail = Trail()
        self.preview = Preview(services.preferences.settings)
        self.forget = button(tr("Start &Over…"), self._ask_to_forget)
        buttons, self.start = start_buttons(self)
        self.start.setText(tr("Play"))
        self._lay_out(buttons)
        fit_over(self, parent)
        self._show(self.level.ordinal)
        self.trail.setFocus()
        self.trail.stepped.connect(self._show)
        self.trail.picked.connect(self._pick)
        self.chapters.currentChanged.connect(self._turn_to)

    def _lay_out(self, buttons: QWidget) -> None:
        head, foot, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        titles, words, ends = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        for text, name in ((self.heading, "title"), (self.name, "title"), (self.tally, "caption")):
            text.setObjectName(name)
        titles.addWidget(self.heading)
        titles.addWidget(self.tally)
        head.addLayout(titles, 1)
        head.addWidget(self.chapters)
        head.setContentsMargins(14, 8, 14, 8)
        self.preview.setFixedSize(150, 92)
        words.addStretch()
        words.addWidget(self.name)
        words.addWidget(self.detail)
        words.addStretch()
        ends.addWidget(self.forget)
        ends.addWidget(buttons)
        ends.setSpacing(8)
        foot.addWidget(self.preview)
        foot.addLayout(words, 1)
        foot.addLayout(ends)
        foot.setSpacing(12)
        foot.setContentsMargins(14, 8, 14, 8)
        for column in (titles, words):
            column.setSpacing(1)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(0)
        rows.addLayout(head)
        rows.addWidget(self.trail, 1)
        rows.addLayout(foot)

    def _show(self, ordinal: int) -> None:
        if not 1 <= ordinal <= LEVEL_COUNT:
            return
        self.level = level = journey_level(ordinal)
        progress, is_open = self._progress, self._progress.is_open(ordinal)
        self.chapters.setCurrentIndex(level.chapter - 1)
        self.heading.setText(chapter_name(level.chapter))
        self.tally.setText(
            tr("Stars: {here} of {most_here} in this chapter, {total} of {most} in all").format(
                here=sum(progress.stars.get(each, 0) for each in levels_of(level.chapter)),
                most_here=MOST_STARS * CHAPTER_LENGTH,
                total=progress.total,
                most=MOST_STARS * LEVEL_COUNT,
            )
        )
        tiles, par = trn("{n} tile", "{n} tiles", level.tile_count), tr("Par {time}")
        note = lesson(level.chapter) * level.opens_chapter
        if not is_open:
            note = tr("Locked: clear one of the two levels before it.")
        self.name.setText(level_title(ordinal))
        self.detail.setText(
            f"{dotted(*option_names(level), tiles, par.format(time=duration(level.par)))}\n{note}"
        )
        self.preview.present(level, is_open)
        self.trail.present(ordinal, progress)
        self.trail.buttons[(ordinal - 1) % CHAPTER_LENGTH].setAccessibleDescription(self.detail.text())
        self.start.setEnabled(is_open)
        self.forget.setVisible(bool(progress.stars))

    def _pick(self, ordinal: int) -> None:
        """The first click shows a level, and the second plays it."""
        if ordinal == self.level.ordinal:
            self.start.click()
        else:
            self._show(ordinal)
            self.trail.setFocus()

    def _turn_to(self, index: int) -> None:
        if index + 1 != self.level.chapter:
            levels, following = levels_of(index + 1), self._progress.next_level
            self._show(following if following and following in levels else levels.start)

    def _ask_to_forget(self) -> None:
        detail = tr("All your stars will go, and the levels will lock again. This cannot be undone.")
        confirm(self, tr("Start the Journey over?"), detail, tr("Start &Over"), self._forget, dangerous=True)

    def _forget(self) -> None:
        self._services.store.forget_stars(self.level.game, JOURNEY)
        self._progress = journey_progress(self._services.statistics)
        self.trail.setFocus()
        self._show(1)
