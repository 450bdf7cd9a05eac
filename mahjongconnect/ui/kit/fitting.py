"""Keeps windows within the screen's free area. A dialog that cannot shrink so far scrolls above its buttons."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

_FRAME = QMargins(4, 36, 4, 4)  # a window's title bar and edges, unknown until it is on screen


def free_area(window: QWidget) -> QRect:
    """The screen without its panels and docks."""
    return (window.parentWidget() or window).screen().availableGeometry()


def room_for(window: QWidget) -> QSize:
    return free_area(window).size().shrunkBy(_FRAME)


def keep_on_screen(dialog: QDialog) -> None:
    """Fit a dialog that is about to be shown, and again whenever it grows."""
    if not dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.ensurePolished()
        dialog.resize(dialog.sizeHint())  # left to itself, Qt squeezes it into two thirds of the screen
    _Fitter(dialog).fit()


class _Fitter(QObject):
    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)
        self._scrolls = False
        self._placed = (
            QSize()
        )  # its size when it was last moved on screen; after that, the player may move it off
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return False

    def fit(self) -> None:
        dialog = self.parent()
        assert isinstance(dialog, QDialog)
        if dialog.isMaximized() or dialog.isFullScreen():
            return
        room = room_for(dialog)
        wanted = dialog.size()
        if (layout := dialog.layout()) and not self._scrolls:
            least = _least_size(layout, min(wanted.width(), room.width()))
            wanted = wanted.expandedTo(least)
            if least.boundedTo(room) != least:
                self._scrolls = True
                wanted.setWidth(max(wanted.width(), least.width() + _scroll(dialog, layout)))
        if (least := dialog.minimumSize()).boundedTo(room) != least:
            dialog.setMinimumSize(least.boundedTo(room))
        if wanted.boundedTo(room) != dialog.size():
            dialog.resize(wanted.boundedTo(room))
        if dialog.isVisible() and dialog.size() != self._placed:
            self._placed = dialog.size()
            _move_into(dialog, free_area(dialog))


def _least_size(layout: QLayout, width: int) -> QSize:
    """With the height that wrapped text needs at this width, which Qt leaves out of a window's minimum."""
    least = layout.totalMinimumSize()
    return least.expandedTo(QSize(0, layout.totalMinimumHeightForWidth(max(width, least.width()))))


def _move_into(window: QWidget, area: QRect) -> None:
    frame = window.frameGeometry()
    if area.intersects(frame) and not area.contains(frame):
        window.move(
            max(area.left(), min(frame.left(), area.right() + 1 - frame.width())),
            max(area.top(), min(frame.top(), area.bottom() + 1 - frame.height())),
        )


def _scroll(dialog: QDialog, layout: QLayout) -> int:
    """Put all but the dialog's buttons in a scroll area. Gives the width of its bar."""
    focused, margins = dialog.focusWidget(), layout.contentsMargins()
    boxes = [box for box in dialog.findChildren(QDialogButtonBox) if box.window() is dialog]
    row = _button_row(layout, room_for(dialog).shrunkBy(margins).width())
    layout.setSizeConstraint(QLayout.SizeConstraint.SetDefaultConstraint)
    layout.setContentsMargins(margins)  # a window's are wider than a child's
    scroller = _Scroller(dialog)
    scroller.body.setLayout(layout)
    rows, foot = QVBoxLayout(dialog), QVBoxLayout()
    rows.setContentsMargins(0, 0, 0, 0)
    rows.setSpacing(0)
    rows.addWidget(scroller, 1)
    rows.addLayout(foot)
    if row or boxes:
        foot.setContentsMargins(margins.left(), margins.bottom() // 2, margins.right(), margins.bottom())
    if row:
        layout.removeItem(row)
        foot.addLayout(row)
    elif boxes:
        _take_out(boxes[-1], layout)
        foot.addWidget(boxes[-1])
    dialog.setMinimumSize(0, 0)
    if focused:
        focused.setFocus()
    return scroller.verticalScrollBar().sizeHint().width()


def _take_out(widget: QWidget, layout: QLayout) -> None:
    """Left to Qt, the widget's item is freed behind PySide's back, and the next object there is taken for it."""
    for holder in (layout, *layout.findChildren(QLayout)):
        if (index := holder.indexOf(widget)) >= 0:
            holder.takeAt(index)


def _button_row(layout: QLayout, width: int) -> QLayout | None:
    """A dialog's last row, if it holds buttons and is narrow enough."""
    last = layout.itemAt(layout.count() - 1) if isinstance(layout, QVBoxLayout) else None
    if not isinstance(last, QHBoxLayout) or last.minimumSize().width() > width:
        return None
    items = filter(None, map(last.itemAt, range(last.count())))
    return last if any(isinstance(item.widget(), QPushButton | QDialogButtonBox) for item in items) else None


class _Scroller(QScrollArea):
    """Follows the focus, however it moves."""

    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)  # widgets that move within one window keep their Tab order
        self.body = QWidget()
        self.setWidget(self.body)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        # What is being clicked must not move from under the pointer.
        if focused and self.isAncestorOf(focused) and not QApplication.mouseButtons():
            self.ensureWidgetVisible(focused, 0, 8)
