"""Connect in the window."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.commands import Slot, Spec
from mahjongconnect.ui.kit.entry import Screens, Shell
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.ui.kit.achievement import Achievement
    from mahjongconnect.ui.kit.columns import Columns
    from mahjongconnect.ui.kit.home_cards import HomeCards
    from mahjongconnect.ui.kit.overview import Overview
    from mahjongconnect.ui.kit.page import GamePage
    from mahjongconnect.ui.kit.preference_form import PreferenceForm
    from mahjongconnect.ui.kit.venue import Venue


class ConnectScreens(Screens):
    def title(self) -> str:
        return tr("Connect")

    def switch(self) -> Spec:
        return Spec(tr("&Connect"), icon="connect")

    def page(self, services: Services, sounds: Sounds) -> "GamePage":
        from mahjongconnect.ui.connect.page import ConnectPage

        return ConnectPage(services, sounds)

    def help(self, settings: Settings, record: Record | None) -> QWidget:
        from mahjongconnect.ui.connect.help import connect_page

        return connect_page(settings)

    def columns(self) -> "Columns":
        from mahjongconnect.ui.connect.columns import ConnectColumns

        return ConnectColumns()

    def overview(self) -> "Overview":
        from mahjongconnect.ui.connect.overview import ConnectOverview

        return ConnectOverview()

    def achievements(self, services: Services) -> Sequence["Achievement"]:
        from mahjongconnect.ui.connect.achievements import achievements

        return achievements(services)

    def cards(self, shell: Shell) -> "HomeCards":
        from mahjongconnect.ui.connect.home import ConnectCards

        return ConnectCards(shell)

    def daily_name(self, daily: "Daily") -> str:
        from mahjongconnect.ui.puzzle.challenges import variant_title

        return variant_title(daily.variant) or self.title()

    def commands(self) -> Mapping[str, Spec]:
        return {
            JOURNEY: Spec(tr("&Journey Map…"), ("J",), slot=Slot.TOOLS),
            ARCADE: Spec(tr("&Arcade…"), slot=Slot.TOOLS),
        }

    def venue(self) -> "Venue":
        from mahjongconnect.ui.connect.race import ConnectVenue

        return ConnectVenue()

    def exercise(self, shell: Shell) -> None:
        from mahjongconnect.ui.connect.self_test import exercise

        exercise(shell)

    def keys(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        from mahjongconnect.ui.puzzle.help import board_keys

        return board_keys()

    def preferences(self, form: "PreferenceForm") -> None:
        form.heading(tr("Connect and Solitaire"))
        form.addRow(
            form.switch("warn_when_dead", tr("&Warn me the moment the board can no longer be cleared"))
        )
        form.addRow(label(tr("A warning counts as help, so that game sets no best."), wrap=True))


SCREENS = ConnectScreens()
