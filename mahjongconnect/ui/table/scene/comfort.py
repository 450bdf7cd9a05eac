"""The button at the player's right hand, with the options that make play quicker."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from mahjongconnect.engine.table.settings import NO_CHOWS
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.scene.paint import GOLD, INK, ON_GOLD, font, text_width
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.words.names import PASS_ALL_KEY, SORT_KEY, comfort_switches

_STYLE = f"""
    QToolButton {{ color: {INK}; background: rgba(10, 14, 16, 215); border: 1px solid #b8934e; border-radius: 8px; }}
    QToolButton:hover {{ background: #35434a; }}
    QToolButton[passing="true"] {{ color: {ON_GOLD}; background: {GOLD}; }}
    QToolButton::menu-indicator {{ image: none; }}
"""


class ComfortButton(QToolButton):
    preferred = Signal(str, bool)  # a setting's name, and its new value

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.options = menu = QMenu(self)
        self.passing = menu.addAction(tr("&Pass everything this hand, except a win") + f"\t{PASS_ALL_KEY}")
        self.passing.setCheckable(True)
        self.passing.toggled.connect(self._label)
        self.switches: dict[str, QAction] = {}
        for setting, text in comfort_switches():
            self.switches[setting.name] = action = menu.addAction(text)
            action.setCheckable(True)
            action.triggered.connect(lambda on, name=setting.name: self.preferred.emit(name, on))
        self.sort = menu.addAction(tr("&Sort my tiles") + f"\t{SORT_KEY}")
        self._plan: TablePlan | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self.open)
        self.hide()

    def open(self) -> None:
        size = self.options.sizeHint()
        corner = self.rect().topRight()
        corner.setX(corner.x() - size.width())
        corner.setY(corner.y() - size.height())
        self.options.popup(self.mapToGlobal(corner))

    def place(self, plan: TablePlan, settings: Settings) -> None:
        for setting, _ in comfort_switches():
            self.switches[setting.name].setChecked(setting.of(settings))
        if plan is not self._plan:
            self._plan = plan
            area = plan.corner.adjusted(4, plan.corner.height() - 2.4 * plan.text - 6, -4, -6)
            self.setGeometry(area.toRect())
            self._label()

    def wanted(self, choices: Sequence[Move], settings: Settings) -> Sequence[Move]:
        """Those that the player cares to be asked about. With a win on offer, that is all of them."""
        actions = {move.action for move in choices}
        if Action.PASS not in actions or Action.WIN in actions:
            return choices
        if self.passing.isChecked():
            return [move for move in choices if move.action is Action.PASS]
        return [move for move in choices if not (move.action is Action.CHOW and NO_CHOWS.of(settings))]

    def _label(self) -> None:
        passing = self.passing.isChecked()
        self.setText(tr("Passing all") if passing else tr("Options", "at the table"))
        self.setProperty("passing", passing)
        self.setStyleSheet(_STYLE)
        if plan := self._plan:
            self.setFont(font(plan.text * min(1, (self.width() - 12) / text_width(self.text(), plan.text))))
