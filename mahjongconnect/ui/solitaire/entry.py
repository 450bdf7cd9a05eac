"""Solitaire in the window."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.commands import Offer, Spec
from mahjongconnect.ui.kit.entry import Screens, Shell
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.solitaire.commands import SolitaireCommand, own_specs

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.ui.kit.achievement import Achievement
    from mahjongconnect.ui.kit.columns import Columns
    from mahjongconnect.ui.kit.home_cards import HomeCards
    from mahjongconnect.ui.kit.overview import Overview
    from mahjongconnect.ui.kit.page import GamePage
    from mahjongconnect.ui.kit.preference_form import PreferenceForm
    from mahjongconnect.ui.kit.venue import Venue


class SolitaireScreens(Screens):
    def title(self) -> str:
        return tr("Solitaire")

    def switch(self) -> Spec:
        return Spec(tr("So&litaire"), icon="solitaire")

    def page(self, services: Services, sounds: Sounds) -> "GamePage":
        from mahjongconnect.ui.solitaire.page import SolitairePage

        return SolitairePage(services, sounds)

    def help(self, settings: Settings, record: Record | None) -> QWidget:
        from mahjongconnect.ui.solitaire.help import solitaire_page

        return solitaire_page(settings)

    def columns(self) -> "Columns":
        from mahjongconnect.ui.solitaire.columns import SolitaireColumns

        return SolitaireColumns()

    def overview(self) -> "Overview":
        from mahjongconnect.ui.solitaire.overview import SolitaireOverview

        return SolitaireOverview()

    def achievements(self, services: Services) -> Sequence["Achievement"]:
        from mahjongconnect.ui.solitaire.achievements import achievements

        return achievements(services)

    def cards(self, shell: Shell) -> "HomeCards":
        from mahjongconnect.ui.solitaire.home import SolitaireCards

        return SolitaireCards(shell)

    def daily_name(self, daily: "Daily") -> str:
        from mahjongconnect.ui.puzzle.challenges import variant_title

        return variant_title(daily.variant) or self.title()

    def venue(self) -> "Venue":
        from mahjongconnect.ui.solitaire.race import SolitaireVenue

        return SolitaireVenue()

    def exercise(self, shell: Shell) -> None:
        from mahjongconnect.ui.solitaire.self_test import exercise

        exercise(shell)

    def commands(self) -> Mapping[str, Spec]:
        return own_specs()

    def tools(self, shell: Shell) -> Mapping[str, Offer]:
        return {
            SolitaireCommand.IMPORT_LAYOUTS: Offer(partial(_choose_to_import, shell, folder=False)),
            SolitaireCommand.IMPORT_FOLDER: Offer(partial(_choose_to_import, shell, folder=True)),
            SolitaireCommand.EDIT_LAYOUT: Offer(partial(_edit_layout, shell)),
        }

    def preferences(self, form: "PreferenceForm") -> None:
        from mahjongconnect.engine.solitaire.settings import SHOW_CLOCK

        form.addRow(form.switch(SHOW_CLOCK, tr("Show the c&lock in Solitaire")))

    def file_filters(self) -> Sequence[str]:
        return [tr("Solitaire layouts") + " (*.layout *.lay *.map *.mah *.json *.zip)"]

    def open_files(self, shell: Shell, paths: Sequence[Path]) -> None:
        from mahjongconnect.ui.solitaire.tools import import_files

        import_files(shell, paths)


def _choose_to_import(shell: Shell, folder: bool) -> None:
    from mahjongconnect.ui.solitaire.tools import choose_to_import

    choose_to_import(shell, folder)


def _edit_layout(shell: Shell) -> None:
    from mahjongconnect.ui.solitaire.tools import edit_layout

    edit_layout(shell)


SCREENS = SolitaireScreens()
