"""Opens the dialogs that all games share, importing each only when it is wanted."""

from typing import TYPE_CHECKING

from mahjongconnect.engine.opening import Opening
from mahjongconnect.ui.kit.widgets import show_dialog

if TYPE_CHECKING:
    from mahjongconnect.ui.shell.window import MainWindow


class Dialogs:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def preferences(self) -> None:
        from mahjongconnect.ui.shell.preferences import PreferencesDialog

        window = self._window
        show_dialog(PreferencesDialog(window.services.preferences, window.sounds, window))

    def statistics(self) -> None:
        from mahjongconnect.ui.shell.statistics import StatisticsDialog

        window = self._window
        dialog = StatisticsDialog(window.services, window.game, window)

        def to_practice(game: str) -> None:
            dialog.reject()
            window.show_game(game, deal=False)

        dialog.review_wanted.connect(
            lambda record: window.page_of(record.game).review(
                record, dialog, lambda: to_practice(record.game)
            )
        )
        show_dialog(dialog)

    def deal_code(self) -> None:
        from mahjongconnect.ui.shell.deal_code import DealCodeDialog

        window = self._window
        dialog = DealCodeDialog(window.services, window)

        def start(done: DealCodeDialog) -> None:
            if done.setup:
                window.begin(Opening(done.setup.game, done.setup, handed=True))

        show_dialog(dialog, start)

    def calculator(self) -> None:
        from mahjongconnect.ui.table.calculator import CalculatorDialog

        show_dialog(CalculatorDialog(self._window.services.preferences.settings, self._window))

    def how_to_play(self) -> None:
        self._help(self._window.game)

    def shortcuts(self) -> None:
        self._help("shortcuts")

    def about(self) -> None:
        from mahjongconnect.ui.shell.about import AboutDialog

        show_dialog(AboutDialog(self._window))

    def _help(self, topic: str) -> None:
        from mahjongconnect.ui.shell.help import HelpDialog

        show_dialog(HelpDialog(topic, self._window))
