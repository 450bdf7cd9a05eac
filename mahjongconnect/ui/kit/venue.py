"""What a game supplies to be played together: its words for a phone's page, and its screen in the window."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.messages import Sight
from mahjongconnect.engine.together.visitor import Portrayal
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.commands import Offer
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.sounds import Sounds


class Arena(QWidget):
    """Shows one seat's view of a contest, and knows nothing else of it."""

    chosen = Signal(str)  # the id of a move
    hint_wanted = Signal()
    free_at_top = True  # for notes to lie over; otherwise they lie at the foot

    def present(self, sight: Sight, afterwards: Sequence[Choice]) -> None:
        """`afterwards` is for when it is over. Raises InputError if the view makes no sense."""
        raise NotImplementedError

    def offers(self) -> Mapping[str, Offer]:
        return {}

    def hold(self, held: bool) -> None:
        """The room's clock has stopped, for a player who is alone in it."""


class Venue:
    def name(self) -> str:
        raise NotImplementedError

    def title(self, options: dict[str, Any]) -> str:
        """The contest's options in a few words."""
        raise NotImplementedError

    def computer_name(self, seat: int) -> str:
        raise NotImplementedError

    def level_name(self, level: str) -> str:
        raise NotImplementedError

    def beat(self, settings: Settings, pace: int | None = None) -> float:
        """The seconds that its computer players seem to think, if that is the player's to choose."""
        return 0

    def portray(self, contest: Any, seat: int | None, names: Sequence[str], guided: bool) -> Portrayal:
        """For a page. `names` are by seat."""
        raise NotImplementedError

    def review(self, contest: Any, seat: int, judged: Any) -> list[dict[str, Any]]:
        """For a page: sections, each with a title and items that have a text and perhaps tiles."""
        raise NotImplementedError

    def usual_setup(self, page: Any) -> object:
        """What the game's own page would deal next."""
        raise NotImplementedError

    def setup_dialog(self, options: dict[str, Any], services: Services, parent: QWidget) -> QDialog:
        """It has a method `setup` and a button `start`, and offers no seed."""
        raise NotImplementedError

    def arena(self, services: Services, sounds: Sounds) -> Arena:
        raise NotImplementedError
