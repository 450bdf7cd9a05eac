"""The timeline that every review is steered with."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSlider, QToolButton, QWidget

from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import tr

_EDGE = 10


class Tone(Enum):
    GOOD = auto()
    BAD = auto()  # hatched as well as red
    PLAIN = auto()


_COLOURS = {Tone.GOOD: "#2fa877", Tone.BAD: "#c9372c", Tone.PLAIN: "#8d979d"}


class Timeline(QSlider):
    """One stretch of colour for each position, with flags on those that matter."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._tones: Sequence[Tone] = (Tone.PLAIN,)
        self._flags: Sequence[int] = ()
        self.setMinimumHeight(38)
        self.setAccessibleName(tr("Timeline"))

    def set_course(self, tones: Sequence[Tone], flags: Sequence[int] = ()) -> None:
        self._tones, self._flags = tones, flags
        self.setRange(0, len(tones) - 1)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(int((event.position().x() - _EDGE) / self._stretch()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        stretch, middle = self._stretch(), self.height() / 2 + 3
        track = QPainterPath()
        track.addRoundedRect(QRectF(_EDGE, middle - 6, self.width() - 2 * _EDGE, 12), 6, 6)
        with QPainter(self) as painter:
            painter.setClipPath(track)
            for index, tone in enumerate(self._tones):
                part = QRectF(_EDGE + index * stretch, middle - 6, stretch + 1, 12)
                painter.fillRect(part, QColor(_COLOURS[tone]))
                if tone is Tone.BAD:
                    painter.fillRect(part, QBrush(QColor("#ffd9d4"), Qt.BrushStyle.BDiagPattern))
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_COLOURS[Tone.BAD]))
            for index in self._flags:
                x = _EDGE + (index + 0.5) * stretch
                painter.drawPolygon(
                    [QPointF(x - 6, middle - 20), QPointF(x + 6, middle - 20), QPointF(x, middle - 11)]
                )
            palette = self.palette()
            painter.setPen(QPen(palette.highlight() if self.hasFocus() else palette.windowText(), 2))
            painter.setBrush(palette.base())
            painter.drawEllipse(QPointF(_EDGE + (self.value() + 0.5) * stretch, middle), 8.5, 8.5)

    def _stretch(self) -> float:
        return (self.width() - 2 * _EDGE) / len(self._tones)


class TimelineBar(QWidget):
    """A timeline with buttons to step and to play."""

    moved = Signal(int)

    def __init__(self, step_ms: int) -> None:
        super().__init__()
        self.timeline = timeline = Timeline()
        self._player = QTimer(self, interval=step_ms)
        self._player.timeout.connect(self._play_step)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(2)
        self.first = self._button("first", tr("Start", "of a timeline"), lambda: self.go_to(0))
        self.previous = self._button("previous", tr("Step back"), lambda: self.go_to(timeline.value() - 1))
        self.play = self._button("play", tr("Play", "a timeline"), lambda: self.set_playing(not self.playing))
        self.next = self._button("next", tr("Step forward"), lambda: self.go_to(timeline.value() + 1))
        self.last = self._button("last", tr("End", "of a timeline"), lambda: self.go_to(timeline.maximum()))
        self._row.addWidget(timeline, 1)
        timeline.valueChanged.connect(self.moved)
        self.setFocusProxy(timeline)

    @property
    def playing(self) -> bool:
        return self._player.isActive()

    def go_to(self, position: int) -> None:
        self.set_playing(False)
        self.timeline.setValue(position)

    def set_playing(self, playing: bool) -> None:
        if playing:
            if self.timeline.value() == self.timeline.maximum():
                self.timeline.setValue(0)
            self._player.start()
        else:
            self._player.stop()
        _dress(self.play, *(("pause", tr("Pause")) if playing else ("play", tr("Play", "a timeline"))))

    def _play_step(self) -> None:
        self.timeline.setValue(self.timeline.value() + 1)
        if self.timeline.value() == self.timeline.maximum():
            self.set_playing(False)

    def _button(self, icon_name: str, text: str, run: Callable[[], object]) -> QToolButton:
        result = QToolButton(autoRaise=True)
        result.setAutoRepeat(icon_name in ("previous", "next"))
        result.setIconSize(result.iconSize() * 1.4)
        _dress(result, icon_name, text)
        result.clicked.connect(lambda: run())
        self._row.addWidget(result)
        return result


def _dress(button: QToolButton, icon_name: str, text: str) -> None:
    button.setIcon(icon(icon_name))
    button.setText(text)
    button.setToolTip(text)
