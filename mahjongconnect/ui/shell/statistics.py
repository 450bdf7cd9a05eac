"""Statistics: figures for each size, layout or rule set, recent results, and the list of games."""

import io
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.engine.opening import checked
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.storage.statistics import Finished, write_games_csv
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.file_dialogs import file_dialog, write_failure
from mahjongconnect.ui.kit.rows import RowsView
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import button, clear_layout, confirm, label, show_dialog
from mahjongconnect.ui.shell.results_chart import MOST_BARS, ResultsChart

_PAGE = 200


class StatisticsDialog(QDialog):
    review_wanted = Signal(object)  # a Record

    def __init__(self, services: Services, game: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self.setWindowTitle(tr("Statistics"))
        self.resize(780, 560)
        self.tabs = QTabBar(expanding=False)
        for each in GAMES:
            self.tabs.addTab(screens_of(each).title())
        self.tabs.setCurrentIndex(list(GAMES).index(game))
        self.figures, self.games, self.chart = (
            RowsView(tr("Figures")),
            RowsView(tr("Finished games")),
            ResultsChart(),
        )
        self.note = label(wrap=True)
        self._highlight = QHBoxLayout()
        self.review = button(tr("Re&view…"), self._review)
        self.everything = button(tr("Show &All"), self.figures.clearSelection)
        self.export = button(tr("&Export CSV…"), self._choose_export)
        self.reset = button(tr("&Reset…"), self._ask_reset)
        self._lay_out()
        self.tabs.currentChanged.connect(self._show_game)
        self.figures.selectionModel().selectionChanged.connect(self._show_entries)
        self.games.activated.connect(self._review)
        self._show_game()

    @property
    def game(self) -> str:
        return list(GAMES)[self.tabs.currentIndex()]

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
        buttons, rows = QHBoxLayout(), QVBoxLayout(self)
        for each in (self.review, self.everything, self.export, self.reset):
            buttons.addWidget(each)
        buttons.addStretch()
        buttons.addWidget(button(tr("Close"), self.reject))
        for widget, stretch in (
            (self.tabs, 0),
            (self.figures, 4),
            (self.chart, 0),
            (self.games, 5),
            (self.note, 0),
        ):
            rows.addWidget(widget, stretch)
        rows.insertLayout(2, self._highlight)
        rows.addLayout(buttons)

    def _show_game(self) -> None:
        summaries = self._services.statistics.summaries(self.game)
        columns = screens_of(self.game).columns()
        self.figures.rows.fill(columns.of_summaries(), sorted(summaries, key=columns.order))
        for each in (self.export, self.reset):
            each.setEnabled(bool(summaries))
        self._show_entries()

    def _show_entries(self) -> None:
        """The games of the chosen row of figures, or of all of them."""
        game, variant = self.game, self.figures.chosen and self.figures.chosen.variant
        statistics, columns = self._services.statistics, screens_of(game).columns()

        def after(entry: Finished) -> list[Finished]:
            return statistics.entries(game, variant, _PAGE, entry.serial)

        entries = statistics.entries(game, variant, _PAGE)
        self.games.rows.fill(columns.of_games(), entries, after)
        self.games.selectRow(0)
        self.chart.show_results([entry.result for entry in entries[:MOST_BARS]], columns.charts_score)
        self.review.setEnabled(bool(entries))
        self.everything.setEnabled(variant is not None)
        clear_layout(self._highlight)
        for stretch, widget in enumerate(columns.highlight(self._services, variant)):
            self._highlight.addWidget(widget, stretch)
        self._say("")

    def _say(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def _review(self) -> None:
        if (entry := self.games.chosen) is None:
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
        detail = tr("Its finished games, bests and streaks will be deleted. This cannot be undone.")
        confirm(self, question, detail, tr("&Reset"), self._reset, dangerous=True)

    def _reset(self) -> None:
        done = self._services.store.forget_results(self.game)
        self._show_game()
        self._say("" if done else tr("The statistics could not be reset, as nothing can be saved."))
