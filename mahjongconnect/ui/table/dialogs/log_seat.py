"""Whose play in a log to review."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from mahjongconnect.games.table.mjai.reading import Log
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import label, start_buttons
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.company import public_names
from mahjongconnect.ui.table.words.names import wind_name


class LogSeatDialog(QDialog):
    def __init__(self, log: Log, file_name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Review a Riichi Log"))
        self.setMinimumWidth(460)
        game, places = log.game, {each.seat: each for each in log.game.ledger.placings}
        self.players = QTreeWidget()
        self.players.setRootIsDecorated(False)
        self.players.setAllColumnsShowFocus(True)
        self.players.setAccessibleName(tr("Whose play to review"))
        self.players.setHeaderLabels([tr("Player"), tr("Began as", "a wind"), tr("Place"), tr("Score")])
        for seat, name in enumerate(public_names(game.sitters)):
            wind, placing = wind_name(game.hands[0].start.place(seat)), places[seat]
            row = QTreeWidgetItem(self.players, [name, wind, number(placing.place), number(placing.score)])
            for column in (2, 3):
                for item in (row, self.players.headerItem()):
                    item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.players.setCurrentIndex(self.players.model().index(0, 0))
        self.players.setFixedHeight(8 * self.fontMetrics().lineSpacing())
        self.players.itemDoubleClicked.connect(self.accept)
        header = self.players.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(header.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        about = dotted(file_name, trn("{n} hand", "{n} hands", len(game.hands)))
        self.note = label(
            tr("The log stops before the game ends. Its whole hands can be reviewed."), wrap=True
        )
        buttons, review = start_buttons(self)
        review.setText(tr("Review", "a button"))
        rows = QVBoxLayout(self)
        question = label(tr("Whose play do you want to review?"), bold=True, wrap=True)
        for widget in (question, label(about, wrap=True), self.players, self.note, buttons):
            rows.addWidget(widget)
        self.note.setVisible(log.cut_short)
        self.players.setFocus()

    @property
    def seat(self) -> int:
        return self.players.currentIndex().row()
