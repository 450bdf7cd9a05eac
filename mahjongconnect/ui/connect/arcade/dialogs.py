"""Choosing Arcade's pace, and the board of a run to review."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QHBoxLayout, QInputDialog, QRadioButton, QVBoxLayout, QWidget

from mahjongconnect.engine.connect.progress import arcade_top_ten, last_pace
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.arcade import PACES, Run
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.ui.connect.doors import CardPicture, arcade_card
from mahjongconnect.ui.connect.names import board_title, flow_name, pace_name
from mahjongconnect.ui.kit.ranking import Ranking, rankings_table
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import button, label, show_dialog, start_buttons
from mahjongconnect.ui.kit.words import dotted, duration, number


def rules_text() -> str:
    return tr(
        "Clear board after board before the bar runs out. Each pair adds a little time. "
        "A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint."
    )


class ArcadeDialog(QDialog):
    """Accepted means: start at `pace`, or go on with the run in progress if `resuming`."""

    def __init__(self, services: Services, in_progress: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Arcade"))
        self.resuming = False
        self.paces = {pace: QRadioButton(_pace_text(pace)) for pace in PACES}
        picture, rules = CardPicture(arcade_card(services)), label(rules_text(), wrap=True)
        picture.setMinimumSize(330, 110)
        words, columns, foot, rows = QVBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        words.addWidget(picture, 1)
        for widget in (rules, *self.paces.values()):
            words.addWidget(widget)
        words.setSpacing(9)
        columns.setSpacing(14)
        columns.addLayout(words, 1)
        columns.addWidget(rankings_table([_top_ten(services, pace) for pace in PACES]))
        buttons, _ = start_buttons(self)
        if in_progress:
            foot.addWidget(button(tr("&Resume My Run"), self._resume))
        foot.addWidget(buttons, 1)
        rows.addLayout(columns, 1)
        rows.addLayout(foot)
        chosen = self.paces[last_pace(services.preferences.settings)]
        chosen.setChecked(True)
        chosen.setFocus()

    @property
    def pace(self) -> str:
        return next(pace for pace, choice in self.paces.items() if choice.isChecked())

    def _resume(self) -> None:
        self.resuming = True
        self.accept()


def choose_board(run: Run, parent: QWidget, then: Callable[[Run], object]) -> None:
    boards = {_board_text(board): board for board in run.boards}
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(tr("Review"))
    dialog.setLabelText(tr("Which board of the run?"))
    dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
    dialog.setComboBoxItems(list(boards))
    dialog.setTextValue(_board_text(run))
    dialog.resize(440, 320)
    show_dialog(dialog, lambda chosen: then(boards[chosen.textValue()]))


def _board_text(board: Run) -> str:
    lost = board.counters.shuffles + (board.outcome is Outcome.LOST)
    return dotted(
        board_title(board.setup.ordinal),
        flow_name(board.setup.flow),
        trn("{n} point", "{n} points", board.points),
        trn("{n} life lost", "{n} lives lost", lost) * bool(lost),
    )


def _pace_text(pace: str) -> str:
    first_bar = duration(PACES[pace].first_bar / 1000)
    return tr("{pace}: {time} for the first board").format(pace=pace_name(pace), time=first_bar)


def _top_ten(services: Services, pace: str) -> Ranking:
    runs = arcade_top_ten(services.statistics, pace)
    return Ranking(pace_name(pace), tuple(number(run.result.score) for run in runs))
