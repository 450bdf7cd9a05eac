"""What a game shows on Home and in the calendar. The defaults need only its name and icon."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.core.daily import Daily
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import PALE_GOLD

Picture: TypeAlias = Callable[[QPainter, QRectF], None]  # painted to fit, over the card's colour


@dataclass(frozen=True)
class HomeCard:
    title: str
    text: str
    picture: Picture
    colour: str = "#1f7a5c"
    share: float | None = None  # how far along
    run: Callable[[], object] | None = None  # without it, a way to play just shows the game
    tag: str = ""  # a word on the picture
    minor: bool = False  # a way to play that is only a button beside the heading


@dataclass
class HomeCards:
    title: str
    icon: str

    def ways(self) -> list[HomeCard]:
        """To play."""
        return [HomeCard(self.title, "", icon_picture(self.icon))]

    def next_steps(self) -> list[HomeCard]:
        """What to go on with that is not yet begun. Each has its `run`."""
        return []

    def in_progress(self, state: Any) -> HomeCard:
        """For a state as the game's scribe reads it."""
        return HomeCard(self.title, tr("In progress"), icon_picture(self.icon))

    def daily(self, daily: Daily) -> HomeCard:
        return HomeCard(self.title, tr("Daily deal"), icon_picture(self.icon))


def icon_picture(name: str) -> Picture:
    def paint(painter: QPainter, area: QRectF) -> None:
        drawing = resource("icons", "actions", f"{name}.svg").read_bytes()
        side = 0.6 * min(area.width(), area.height())
        square = QRectF(0, 0, side, side)
        square.moveCenter(area.center())
        QSvgRenderer(drawing.replace(b"#000000", PALE_GOLD.encode())).render(painter, square)

    return paint
