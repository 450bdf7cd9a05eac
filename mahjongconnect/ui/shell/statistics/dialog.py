"""Statistics: each game at a glance or in tables, and the achievements."""

import io
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QComboBox, QDialog, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.engine.opening import checked
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.storage.statistics import Summary, write_games_csv
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.file_dialogs import file_dialog, write_failure
from mahjongconnect.ui.kit.overview import Overview
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import button, clear_layout, confirm, label, show_dialog
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.shell.statistics.awards import grant_reached
from mahjongconnect.ui.shell.statistics.front import Front, nothing_yet
from mahjongconnect.ui.shell.statistics.showcase import Showcase
from mahjongconnect.ui.shell.statistics.tables import Tables

_TAB = Qt.FocusPolicy.TabFocus


class StatisticsDialog(QDialog):
    review_wanted = Signal(object)  # a Record

    def __init__(self, services: Services, game: str | None, parent: QWidget) -> None:
        """It opens on the game, or with None on the achievements."""
        super().__init__(parent)
        self._services = services
        self._kinds: list[Summary] = []
        grant_reached(services)
        self.setWindowTitle(tr("Statistics"))
        self.resize(800, 560)
        self.tabs = QTabBar(expanding=False)
        for title in (*(screens_of(each).title() for each in GAMES), tr("Achievements")):
            self.tabs.addTab(title)
        self.tabs.setCurrentIndex([*GAMES, None].index(game))
        self.kind, self.total = QComboBox(), label()
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.kind.setMinimumContentsLength(24)
        self.total.setObjectName("caption")
        self._views = QButtonGroup(self)
        for text in (tr("&Overview"), tr("&Tables"), tr("&Skill")):
            self._views.addButton(view := button(text, self._show_view))
            view.setCheckable(True)
        self._views.buttons()[0].setChecked(True)
        self.tables = Tables(services)
        self._stage = QVBoxLayout()  # for what is built afresh: the front or the showcase
        self.note = label(wrap=True)
        self.review = button(tr("Re&view…"), self._review)
        self.everything = button(tr("Show &All"), self.tables.figures.clearSelection)
        self.export = button(tr("&Export CSV…"), self._choose_export)
        self.reset = button(tr("&Reset…"), self._ask_reset)
        self._close = button(tr("Close"), self.reject)
        self._lay_out()
        self.tabs.currentChanged.connect(self._show_game)
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._turn(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._turn(-1))
        self.kind.activated.connect(self._show_view)
        self.tables.games.activated.connect(self._review)
        self.tables.games.rows.modelReset.connect(self._enable_list_buttons)
        self._show_game()

    @property
    def game(self) -> str:
        """Empty while the achievements are on show."""
        return [*GAMES, ""][self.tabs.currentIndex()]

    def export_to(self, path: Path) -> None:
        text = io.StringIO()
        write_games_csv(self._services.statistics.all_entries(self.game), text)
        try:
            write_atomically(
                path, text.getvalue().encode("utf-8-sig")
            )  # the mark tells Excel that it is UTF-8
        except OSError as error:
            self._say(write_failure(path, error))
        else:
            self._say(tr("Saved as {name}").format(name=path.name))

    def _lay_out(self) -> None:
        choices, buttons, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for choice in (*self._views.buttons(), self.kind):
            choices.addWidget(choice)
        choices.addStretch()
        choices.addWidget(self.total)
        for each in (self.review, self.everything, self.export, self.reset):
            buttons.addWidget(each)
        buttons.addStretch()
        buttons.addWidget(self._close)
        rows.addWidget(self.tabs)
        rows.addLayout(choices)
        rows.addLayout(self._stage, 1)
        rows.addWidget(self.tables, 1)
        rows.addWidget(self.note)
        rows.addLayout(buttons)

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _show_game(self) -> None:
        self.kind.clear()
        self._kinds = self._services.statistics.summaries(self.game)
        if self._kinds:
            columns = screens_of(self.game).columns()
            self._kinds.sort(key=columns.order)
            self.kind.setAccessibleName(columns.kind_heading())
            self.kind.addItems([columns.variant_title(row) for row in self._kinds])
            self.kind.setCurrentIndex(self._kinds.index(max(self._kinds, key=lambda row: row.latest)))
        played, won = sum(row.played for row in self._kinds), sum(row.won for row in self._kinds)
        self.total.setText(
            trn("{n} game in all, {won} won", "{n} games in all, {won} won", played, won=number(won))
        )
        self._show_view()

    def _show_view(self) -> None:
        played = bool(self._kinds)
        in_tables = played and self._views.buttons()[1].isChecked()
        for each in (*self._views.buttons(), self.total, self.export, self.reset):
            each.setVisible(played)
        overview, skill = screens_of(self.game).overview() if played else Overview(), self._views.buttons()[2]
        skill.setVisible(overview.has_skill)
        if skill.isChecked() and not overview.has_skill:
            self._views.buttons()[0].setChecked(True)
        for each in (self.tables, self.review, self.everything):
            each.setVisible(in_tables)
        self.kind.setVisible(played and not in_tables)
        clear_layout(self._stage)
        self._say("")
        if in_tables:
            self.tables.show_game(self.game, self._kinds)
            return
        if skill.isChecked():
            self.shown = overview.skill(self._services, self._kinds[self.kind.currentIndex()])
        elif played:
            self.shown = Front(self._services, self._kinds[self.kind.currentIndex()])
        else:
            self.shown = nothing_yet() if self.game else Showcase(self._services)
        self._stage.addWidget(self.shown)
        inside = (self.shown, *self.shown.findChildren(QWidget))
        stops = [each for each in inside if each.focusPolicy() & _TAB and each.window() is self]
        for before, after in pairwise((self.kind, *stops, self.tables.figures)):
            QWidget.setTabOrder(before, after)

    def _enable_list_buttons(self) -> None:
        self.review.setEnabled(bool(self.tables.games.rows.rows))
        self.everything.setEnabled(self.tables.figures.chosen is not None)

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def _review(self) -> None:
        if (entry := self.tables.games.chosen) is None:
            return
        try:
            if (text := self._services.store.record(entry.serial)) is None:
                raise bad_field("record")
            self.review_wanted.emit(checked(Record.from_json(text)))
        except InputError as error:
            self._say(explain(error))

    def _choose_export(self) -> None:
        dialog = file_dialog(
            self, tr("Export CSV"), [tr("CSV files") + " (*.csv)"], f"mahjongconnect-{self.game}.csv"
        )
        show_dialog(dialog, lambda chosen: self.export_to(Path(chosen.selectedFiles()[0])))

    def _ask_reset(self) -> None:
        question = tr("Reset the statistics of {game}?").format(game=screens_of(self.game).title())
        detail = tr("Its finished games, bests and streaks will be deleted for good. Achievements stay.")
        confirm(self, question, detail, tr("&Reset"), self._reset, dangerous=True)

    def _reset(self) -> None:
        done = self._services.store.forget_results(self.game)
        self._show_game()
        self._say("" if done else tr("The statistics could not be reset, as nothing can be saved."))
