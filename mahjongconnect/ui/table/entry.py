"""Table in the window."""

from collections.abc import Callable, Mapping, Sequence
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
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import ROMANISED_TERMS
from mahjongconnect.ui.table.commands import TableCommand, log_filter, own_specs
from mahjongconnect.ui.table.learn import go_on_learning, open_school
from mahjongconnect.ui.table.pad.opening import open_pad

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.ui.kit.achievement import Achievement
    from mahjongconnect.ui.kit.columns import Columns
    from mahjongconnect.ui.kit.home_cards import HomeCards
    from mahjongconnect.ui.kit.overview import Overview
    from mahjongconnect.ui.kit.page import GamePage
    from mahjongconnect.ui.kit.preference_form import PreferenceForm
    from mahjongconnect.ui.kit.venue import Venue


class TableScreens(Screens):
    def title(self) -> str:
        return tr("Table")

    def switch(self) -> Spec:
        return Spec(tr("&Table Mahjong"), icon="table")

    def page(self, services: Services, sounds: Sounds) -> "GamePage":
        from mahjongconnect.ui.table.page import TablePage

        return TablePage(services, sounds)

    def help(self, settings: Settings, record: Record | None) -> QWidget:
        from mahjongconnect.ui.table.help import TableHelp

        return TableHelp(settings, record)

    def columns(self) -> "Columns":
        from mahjongconnect.ui.table.columns import TableColumns

        return TableColumns()

    def overview(self) -> "Overview":
        from mahjongconnect.ui.table.overview import TableOverview

        return TableOverview()

    def achievements(self, services: Services) -> Sequence["Achievement"]:
        from mahjongconnect.ui.table.achievements import achievements

        return achievements(services)

    def cards(self, shell: Shell) -> "HomeCards":
        from mahjongconnect.ui.table.home import TableCards

        return TableCards(self.title(), shell)

    def daily_name(self, daily: "Daily") -> str:
        return tr("Daily hand")

    def venue(self) -> "Venue":
        from mahjongconnect.ui.table.together.venue import TableVenue

        return TableVenue()

    def exercise(self, shell: Shell) -> None:
        from mahjongconnect.ui.table.self_test import exercise

        exercise(shell)

    def commands(self) -> Mapping[str, Spec]:
        return own_specs()

    def tools(self, shell: Shell) -> Mapping[str, Offer]:
        return {
            TableCommand.CALCULATOR: Offer(partial(_calculate, shell)),
            TableCommand.REVIEW_LOG: Offer(partial(_choose_log, shell)),
            TableCommand.LESSON: Offer(partial(open_school, shell)),
            TableCommand.PAD: Offer(partial(open_pad, shell)),
        }

    def teacher(self, shell: Shell) -> tuple[str, Callable[[], object]]:
        return tr("Teach me"), partial(go_on_learning, shell)

    def keys(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        from mahjongconnect.ui.table.words.names import table_keys

        return {tr("At the table"): table_keys()}

    def file_filters(self) -> Sequence[str]:
        return [log_filter()]

    def open_files(self, shell: Shell, paths: Sequence[Path]) -> None:
        from mahjongconnect.ui.table.logs import open_log

        if len(paths) > 1:
            shell.notify(tr("Logs are reviewed one at a time. This is {name}.").format(name=paths[0].name))
        open_log(shell, paths[0])

    def preferences(self, form: "PreferenceForm") -> None:
        from mahjongconnect.engine.table.settings import CEREMONY, PACE, PACES, SHOW_GUIDE
        from mahjongconnect.ui.table.words.names import comfort_switches

        form.heading(tr("Table Mahjong"))
        paces = (tr("Very slow"), tr("Slow"), tr("Normal", "speed"), tr("Fast"), tr("Very fast"))
        form.addRow(tr("&Pace of the other players:"), form.choice(PACE, PACES, paces))
        form.addRow(form.switch(SHOW_GUIDE, tr("Show the &guide to my hand")))
        terms = (tr("In my language"), tr("In romanised Japanese"))
        form.addRow(tr("&Riichi terms:"), form.choice(ROMANISED_TERMS, (False, True), terms))
        form.addRow(
            form.switch(CEREMONY, tr("Show the &wall being built and broken, under traditional rules"))
        )
        for setting, text in comfort_switches():
            form.addRow(form.switch(setting, text))


def _calculate(shell: Shell) -> None:
    from mahjongconnect.ui.table.dialogs.calculator import CalculatorDialog

    show_dialog(CalculatorDialog(shell.services.preferences.settings, shell.window()))


def _choose_log(shell: Shell) -> None:
    from mahjongconnect.ui.table.logs import choose_log

    choose_log(shell)


SCREENS = TableScreens()
