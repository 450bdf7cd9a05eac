"""A game's figures for every kind of board or table, over the list of its finished games."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.rows import RowsView
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import clear_layout

_PAGE = 200


class Tables(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._game = ""
        self.figures, self.games = RowsView(tr("Figures")), RowsView(tr("Finished games"))
        self._highlight = QHBoxLayout()
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.figures, 4)
        rows.addLayout(self._highlight)
        rows.addWidget(self.games, 5)
        self.figures.selectionModel().selectionChanged.connect(self._show_games)

    def show_game(self, game: str, kinds: list[Summary]) -> None:
        self._game = game
        self.figures.rows.fill(screens_of(game).columns().of_summaries(), kinds)
        self._show_games()

    def _show_games(self) -> None:
        """Those of the chosen row of figures, or of all of them."""
        game, variant = self._game, self.figures.chosen and self.figures.chosen.variant
        statistics, columns = self._services.statistics, screens_of(game).columns()

        def after(last: Finished) -> list[Finished]:
            return statistics.entries(game, variant, _PAGE, last.serial)

        self.games.rows.fill(columns.of_games(), statistics.entries(game, variant, _PAGE), after)
        self.games.selectRow(0)
        clear_layout(self._highlight)
        for stretch, widget in enumerate(columns.highlight(self._services, variant)):
            self._highlight.addWidget(widget, stretch)
