"""Opens the dialogs that all games share, importing each only when it is wanted."""

from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.widgets import show_dialog


class Dialogs:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def preferences(self) -> None:
        from mahjongconnect.ui.shell.preferences import PreferencesDialog

        shell = self._shell
        show_dialog(PreferencesDialog(shell.services.preferences, shell.sounds, shell.window()))

    def statistics(self, achievements: bool = False) -> None:
        from mahjongconnect.ui.shell.statistics.dialog import StatisticsDialog

        shell = self._shell
        dialog = StatisticsDialog(shell.services, None if achievements else shell.game, shell.window())

        def to_practice(game: str) -> None:
            dialog.reject()
            shell.show_game(game, deal=False)

        dialog.review_wanted.connect(
            lambda record: shell.page_of(record.game).review(record, dialog, lambda: to_practice(record.game))
        )
        show_dialog(dialog)

    def daily(self) -> None:
        from mahjongconnect.ui.home.daily_dialog import choose_daily

        choose_daily(self._shell)

    def deal_code(self) -> None:
        from mahjongconnect.ui.shell.deal_code import DealCodeDialog

        show_dialog(DealCodeDialog(self._shell), lambda done: self._shell.begin(done.opening))

    def how_to_play(self) -> None:
        self._help(self._shell.game)

    def shortcuts(self) -> None:
        self._help(None)

    def about(self) -> None:
        from mahjongconnect.ui.shell.about import AboutDialog

        show_dialog(AboutDialog(self._shell.window()))

    def _help(self, topic: str | None) -> None:
        from mahjongconnect.ui.shell.help import HelpDialog

        show_dialog(HelpDialog(topic, self._shell))
