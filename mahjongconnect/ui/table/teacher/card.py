"""The teacher's card, which stands beside the table in a lesson or a drill."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Look, Mark, TileArt
from mahjongconnect.ui.board.picture import Placed, TilePicture
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import button, clear_layout, label
from mahjongconnect.ui.table.words.names import tile_list

_STYLE = """
    #teacher { background: $window; border-left: 1px solid $line; }
    #teacher QScrollArea, #pages { background: transparent; border: none; }
    QLabel#right { color: $good; } QLabel#wrong { color: $bad; }
    QProgressBar { background: $control; border: none; border-radius: 3px; min-height: 6px; max-height: 6px; }
    QProgressBar::chunk { background: $gold; border-radius: 3px; }
"""
_MARGIN, _SCROLL_BAR = 12, 12
_GAP = 0.4  # between groups, in tiles


def card_width(room: int) -> int:
    return max(250, min(400, round(0.27 * room)))


class SideCard(QFrame):
    """A heading that stays, a body that scrolls if it must, and buttons at the foot."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("teacher")
        dress(self, _STYLE)
        pages, self.scroller = QWidget(), QScrollArea(widgetResizable=True)
        pages.setObjectName("pages")
        self.head, self.body, self.foot, rows = (
            QVBoxLayout(),
            QVBoxLayout(pages),
            QVBoxLayout(),
            QVBoxLayout(self),
        )
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(8)
        self.head.setSpacing(4)
        self.scroller.setWidget(pages)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rows.setContentsMargins(_MARGIN, 10, _MARGIN, 10)
        rows.setSpacing(8)
        rows.addLayout(self.head)
        rows.addWidget(self.scroller, 1)
        rows.addLayout(self.foot)

    @property
    def room(self) -> int:
        """The width that the body may use."""
        return self.width() - 2 * _MARGIN - _SCROLL_BAR

    @property
    def text_scale(self) -> float:
        return 1.25 if self.width() > 320 else 1.05

    def clear(self) -> None:
        clear_layout(self.body)
        clear_layout(self.foot)

    def say(self, text: str, name: str = "", bold: bool = False) -> QLabel:
        """`name` gives it the colour of "right", "wrong", "title" or "caption"."""
        self.body.addWidget(words := label(text, wrap=True, scale=self.text_scale, bold=bold))
        words.setObjectName(name)
        return words

    def offer(self, text: str, run: Callable[[], object], primary: bool = False) -> QPushButton:
        self.foot.addWidget(pressed := pressable(text, run))
        pressed.setObjectName("primary" * primary)
        pressed.show()
        return pressed


def pressable(text: str, run: Callable[[], object]) -> QPushButton:
    pressed = button(text, run)
    pressed.setAutoDefault(True)  # so that Enter presses it
    return pressed


def wrapped_picture(
    settings: Settings,
    groups: Iterable[Sequence[Face]],
    room: int,
    widest: int = 40,
    marked: int | None = None,
) -> TilePicture:
    """The groups in as many rows as they need. `marked` counts along all their tiles."""
    groups = [group for group in groups if group]
    longest = max(map(len, groups))
    width = min(widest, int(room / (min(max(longest, 6 + _GAP), 14) + 0.8)))
    across, x, y = room / width - 0.8, 0.0, 0.0
    tiles: list[Placed] = []
    for group in groups:
        if x and x + len(group) > across:
            x, y = 0, y + 1.25
        for face in group:
            tiles.append(Placed(face, x, y, mark=Mark.SELECTED if len(tiles) == marked else None))
            x += 1
        x += _GAP
    picture = TilePicture(settings, tiles, "; ".join(map(tile_list, groups)), tile_width=width)
    picture.setFixedHeight(picture.minimumHeight())
    return picture


def tile_strip(art: TileArt, faces: Sequence[Face]) -> QPixmap:
    pixmap = QPixmap(
        QSize(round(len(faces) * art.width + art.wall + 1), round(art.height + art.wall + 1)) * art.ratio
    )
    pixmap.setDevicePixelRatio(art.ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for index, face in enumerate(faces):
            painter.drawPixmap(round(index * art.width), 0, art.plain(face))
    return pixmap


def art_for(widget: QWidget, settings: Settings, width: int) -> TileArt:
    return TileArt(Look.of(settings), width, widget.devicePixelRatioF())


def tile_button(art: TileArt, faces: Sequence[Face], run: Callable[[], object]) -> QPushButton:
    pressed, strip = pressable("", run), tile_strip(art, faces)
    pressed.setIcon(QIcon(strip))
    pressed.setIconSize(strip.deviceIndependentSize().toSize())
    pressed.setAccessibleName(tile_list(faces))
    pressed.setStyleSheet("padding: 3px; min-width: 0;")
    return pressed
