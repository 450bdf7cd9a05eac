"""What a game gives the window, and what it may ask of the window in return."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.commands import Offer, Slot, Spec, shared_specs
from mahjongconnect.ui.kit.sounds import Sounds

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.ui.kit.achievement import Achievement
    from mahjongconnect.ui.kit.columns import Columns
    from mahjongconnect.ui.kit.home_cards import HomeCards
    from mahjongconnect.ui.kit.overview import Overview
    from mahjongconnect.ui.kit.page import GamePage
    from mahjongconnect.ui.kit.preference_form import PreferenceForm
    from mahjongconnect.ui.kit.venue import Venue


class Shell(Protocol):
    services: Services
    sounds: Sounds
    game: str  # the one on show
    pages: dict[str, "GamePage"]  # those that have been built

    @property
    def page(self) -> "GamePage": ...

    def window(self) -> QWidget:
        """The parent for a dialog."""

    def page_of(self, game: str) -> "GamePage": ...

    def show_game(self, game: str, deal: bool = True) -> "GamePage": ...

    def begin(self, opening: Opening | None = None) -> None: ...

    def run(self, command: str) -> None:
        """As if the player had chosen it."""

    def save(self) -> None: ...

    def notify(self, text: str) -> None:
        """On a banner."""

    def say(self, text: str) -> None:
        """For a moment, in the status line."""


class Screens:
    """A game's entry in the interface. Every launch imports it, so it imports the rest only inside its methods."""

    def title(self) -> str:
        """The game's short name."""
        raise NotImplementedError

    def switch(self) -> Spec:
        """The command that shows the game. It is named after the game, and gets its key from the catalog's order."""
        raise NotImplementedError

    def page(self, services: Services, sounds: Sounds) -> "GamePage":
        raise NotImplementedError

    def help(self, settings: Settings, record: Record | None) -> QWidget:
        """How to play, under the options of the game on show if there is one."""
        raise NotImplementedError

    def columns(self) -> "Columns":
        """Of its statistics."""
        raise NotImplementedError

    def exercise(self, shell: Shell) -> None:
        """Play briefly, for `self-test`."""
        raise NotImplementedError

    def overview(self) -> "Overview":
        from mahjongconnect.ui.kit.overview import Overview

        return Overview()

    def achievements(self, services: Services) -> Sequence["Achievement"]:
        return ()

    def cards(self, shell: Shell) -> "HomeCards":
        """For Home and the calendar."""
        from mahjongconnect.ui.kit.home_cards import HomeCards

        return HomeCards(self.title(), self.switch().icon)

    def daily_name(self, daily: "Daily") -> str:
        """In a copied result."""
        return self.title()

    def venue(self) -> "Venue":
        """For playing together, if its opener has a contest."""
        raise NotImplementedError

    def commands(self) -> Mapping[str, Spec]:
        """Its own, each with a slot. Its page or `tools` offers them."""
        return {}

    def tools(self, shell: Shell) -> Mapping[str, Offer]:
        """What it offers whichever game is on show."""
        return {}

    def teacher(self, shell: Shell) -> tuple[str, Callable[[], object]] | None:
        """A button for the newcomer's tip, in place of How to Play."""
        return None

    def keys(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        """For the page of shortcuts, under their headings."""
        return {}

    def preferences(self, form: "PreferenceForm") -> None:
        """Add its rows to the Play page."""

    def file_filters(self) -> Sequence[str]:
        """For Open, the kinds of file that its opener claims."""
        return ()

    def open_files(self, shell: Shell, paths: Sequence[Path]) -> None:
        """Those that its opener has claimed."""
        raise NotImplementedError


def screens_of(game: str) -> Screens:
    screens: Screens = GAMES[game].part("ui", "SCREENS")
    return screens


def specs() -> dict[str, Spec]:
    """Every command of the window."""
    found = shared_specs()
    for number, game in enumerate(GAMES, 1):
        screens = screens_of(game)
        found[game] = replace(
            screens.switch(), keys=(f"Ctrl+{number}",), button=screens.title(), slot=Slot.GAMES
        )
        found.update(screens.commands())
    return found
