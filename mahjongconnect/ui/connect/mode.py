"""What Journey and Arcade each change on Connect's page."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.connect.controller import ConnectController
from mahjongconnect.engine.puzzle.events import Event
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.ui.kit.commands import Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.page import PuzzlePage


class Mode(QObject):
    def __init__(self, page: PuzzlePage, controller: ConnectController) -> None:
        super().__init__(page)
        self.page = page
        self.controller = controller

    def choose(self, parent: QWidget, on_play: Callable[[], object]) -> None:
        """Show its front door. `on_play` is called if the player goes on to play."""
        raise NotImplementedError

    def start(self, setup: Any) -> None:
        """Never at the cost of an ordinary game in progress."""
        raise NotImplementedError

    def title(self, setup: Any) -> str:
        raise NotImplementedError

    # While one of its boards is on show

    def figures(self, play: Play) -> list[Figure]:
        raise NotImplementedError

    def card(self, play: Play) -> Card | None:
        """In place of the usual one."""
        raise NotImplementedError

    def offers(self, play: Play, usual: dict[str, Offer]) -> dict[str, Offer]:
        raise NotImplementedError

    def react(self, event: Event, play: Play) -> None:
        """After the stage has."""
        raise NotImplementedError

    def reopen(self) -> None:
        self.choose(self.page, lambda: None)

    def way_back(self) -> list[Choice]:
        return [Choice(tr("Back to my game"), self.page.come_back)] * self.controller.keeper.can_come_back
