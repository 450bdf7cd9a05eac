"""Small things that many screens need."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QIcon,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from mahjongconnect.ui.kit.fitting import keep_on_screen
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import dress

D = TypeVar("D", bound=QDialog)


def label(text: str = "", *, wrap: bool = False, scale: float = 1.0, bold: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    if scale != 1.0 or bold:
        font = result.font()
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(bold)
        result.setFont(font)
    return result


def button(text: str, run: Callable[[], object]) -> QPushButton:
    result = QPushButton(text)
    result.setAutoDefault(False)
    result.clicked.connect(lambda: run())
    return result


def combo(choices: Iterable[tuple[object, str]], current: object) -> QComboBox:
    """A drop-down of (value, text); `currentData` gives the value."""
    result = QComboBox()
    for value, text in choices:
        result.addItem(text, value)
    result.setCurrentIndex(max(result.findData(current), 0))
    return result


def close_buttons(dialog: QDialog) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    return buttons


def start_buttons(dialog: QDialog) -> tuple[QDialogButtonBox, QPushButton]:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    start = buttons.addButton(tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons, start


def show_dialog(dialog: D, accepted: Callable[[D], object] | None = None) -> None:
    """Open a modal dialog that fits the screen, without blocking, and free it once it has closed."""
    if accepted:
        dialog.accepted.connect(lambda: accepted(dialog))
    dialog.finished.connect(dialog.deleteLater)
    box = dialog.findChild(QDialogButtonBox)
    for each in box.buttons() if box else ():
        each.setIcon(QIcon())  # some styles put a dated picture on Cancel and Close alone
        if box and box.buttonRole(each) == QDialogButtonBox.ButtonRole.AcceptRole:
            each.setObjectName("primary")
    if not isinstance(dialog, QFileDialog) and not dialog.styleSheet():
        dress(dialog)
    if not isinstance(dialog, QMessageBox | QFileDialog):  # these size themselves, or are the system's
        keep_on_screen(dialog)
    dialog.setModal(True)
    dialog.show()
    if box and box.isVisible() and not isinstance(dialog, QFileDialog):
        _tab_last(dialog, box)


def _tab_last(dialog: QDialog, box: QDialogButtonBox) -> None:
    """Have Tab reach the buttons last, in the order in which this platform shows them."""
    last = dialog.previousInFocusChain()
    while (
        last
        and last is not dialog
        and (box.isAncestorOf(last) or not last.focusPolicy() & Qt.FocusPolicy.TabFocus)
    ):
        last = last.previousInFocusChain()
    for each in sorted(box.buttons(), key=QWidget.x):
        if last:
            QWidget.setTabOrder(last, each)
        last = each


def fit_over(dialog: QDialog, parent: QWidget) -> None:
    """Size a dialog that shows a board to about that of the main window."""
    while outer := parent.parentWidget():
        parent = outer
    dialog.resize(parent.size().boundedTo(parent.screen().availableSize()) * 0.96)


def confirm(
    parent: QWidget,
    question: str,
    detail: str,
    verb: str,
    then: Callable[[], object],
    dangerous: bool = False,
) -> None:
    """Enter goes ahead, unless that would be `dangerous`."""
    box = QMessageBox(QMessageBox.Icon.Question, "Mahjong Connect", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    go_ahead = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel if dangerous else go_ahead)
    show_dialog(box, lambda _: then())


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)
            inner.deleteLater()


class ElidedLabel(QLabel):
    """Gives way with an ellipsis, so that a long name never widens the window."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class ElidedButton(QToolButton):
    """For a name that somebody typed: it shows an ampersand as such, and gives way with an ellipsis."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setText(name.replace("&", "&&"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(44)

    def resizeEvent(self, event: QResizeEvent) -> None:
        shown = self.fontMetrics().elidedText(self._name, Qt.TextElideMode.ElideRight, self.width() - 10)
        self.setText(shown.replace("&", "&&"))
