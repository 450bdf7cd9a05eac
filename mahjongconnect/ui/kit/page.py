"""What the window asks of each game's page."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.keeper import Keeper
from mahjongconnect.engine.services import Services
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import confirm


def pause_offer(paused: bool, can_pause: bool, pause: Callable[[bool], object]) -> Offer:
    if paused:
        return Offer(partial(pause, False), True, tr("Resu&me"), tr("Resume"), "play")
    return Offer(partial(pause, True), can_pause)


def pause_card(pause: Callable[[bool], object]) -> Card:
    return Card(tr("Paused"), choices=(Choice(tr("Resume"), partial(pause, False)),))


class GamePage(QWidget):
    changed = Signal()  # the offers or the status line may be out of date
    ticked = Signal()  # only the status line is
    noticed = Signal(str)  # text for a banner

    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__()
        self.services = services
        self.sounds = sounds

    def resume(self) -> bool:
        """Take up the stored game in progress, if there is one."""
        raise NotImplementedError

    def is_blank(self) -> bool:
        """True until there is a game on show, or on its way."""
        raise NotImplementedError

    def start_fresh(self) -> None:
        """Deal a game like the last one, or the first that a newcomer should see."""
        raise NotImplementedError

    def start(self, setup: Any) -> None:
        """Play this set-up, asking first if that abandons a game."""
        raise NotImplementedError

    def visit(self, setup: Any) -> None:
        """Play a set-up that the player was handed, keeping their game in progress and their defaults."""
        raise NotImplementedError

    def come_back(self, record_id: str | None = None) -> None:
        """Go on with a game in progress that is not on show."""
        raise NotImplementedError

    def open(self, record: Record) -> None:
        """Play on from a record that is known to replay, asking first if that abandons a game."""
        raise NotImplementedError

    def record(self) -> Record | None:
        raise NotImplementedError

    def review(self, record: Record, parent: QWidget, on_practice: Callable[[], object]) -> None:
        """Review a stored game. `on_practice` is called if the player goes on to play from it."""
        raise NotImplementedError

    def offers(self) -> Mapping[str, Offer]:
        raise NotImplementedError

    def title(self, setup: Any) -> str:
        """A set-up in a few words, its seed included."""
        raise NotImplementedError

    def status(self) -> tuple[str, str]:
        """What is being played, and how it stands."""
        raise NotImplementedError

    def status_note(self) -> str:
        """A tool tip for the status line."""
        return ""

    def tip(self) -> str:
        """What a newcomer needs to know on the first board."""
        raise NotImplementedError

    def tip_choice(self) -> Choice | None:
        """One more button for the tip, always the same, or None while it makes no sense."""
        return None

    def hold(self, reason: str, held: bool) -> None:
        """Stop time for as long as any reason holds: a dialog, a minimised window, another game on show."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def lost_attention(self) -> None:
        """The window has been minimised, or another program has the focus."""

    def outgrow_tip(self, game: str) -> None:
        """The tip is for the first board only: call this once a game has been finished."""
        seen = self.services.preferences.settings.tips_seen
        if game not in seen:
            self.services.preferences.change(tips_seen=[*seen, game])

    def way_back(self, keeper: Keeper[Any]) -> dict[str, Offer]:
        if keeper.parked:
            return {Command.LEAVE_PRACTICE: Offer(self.come_back)}
        return {Command.OTHER_GAME: Offer(self.come_back)} if keeper.waiting else {}

    def confirm_abandon(self, at_stake: bool, then: Callable[[], object]) -> None:
        if at_stake:
            detail = tr("It will count as played and not won.")
            if Command.LEAVE_PRACTICE in self.offers():
                detail = tr(
                    "Your own game is still waiting behind this one. It will count as played and not won."
                )
            confirm(self, tr("Abandon the game in progress?"), detail, tr("&Abandon"), then)
        else:
            then()
