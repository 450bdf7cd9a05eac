"""From an mjai log to its review."""

from functools import partial
from pathlib import Path

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.mjai.reading import Log, log_or_error
from mahjongconnect.storage.files import read_file
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.file_dialogs import chosen_paths, file_dialog
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.table.commands import log_filter
from mahjongconnect.ui.table.dialogs.log_seat import LogSeatDialog
from mahjongconnect.ui.table.page import TablePage


def choose_log(shell: Shell) -> None:
    dialog = file_dialog(shell.window(), tr("Review a Riichi Log"), [log_filter()])
    show_dialog(dialog, lambda chosen: open_log(shell, chosen_paths(chosen)[0]))


def open_log(shell: Shell, path: Path) -> None:
    """The worker reads it, since every move is played over."""
    try:
        data = read_file(path)
    except InputError as error:
        shell.notify(explain(error))
        return
    shell.say(tr("Reading {name}…").format(name=path.name))
    shell.services.analyst.ask("log", partial(_choose_seat, shell, path.name), log_or_error, data)


def _choose_seat(shell: Shell, name: str, log: Log | InputError) -> None:
    shell.say("")
    if isinstance(log, InputError):
        shell.notify(explain(InputError("Cannot open {name}: {cause}", name=name, cause=log)))
    else:
        show_dialog(
            LogSeatDialog(log, name, shell.window()), lambda chosen: _review(shell, log.game, chosen.seat)
        )


def _review(shell: Shell, game: Game, seat: int) -> None:
    page = shell.page_of("table")
    assert isinstance(page, TablePage)
    page.review_game(game, seat, shell.window(), partial(shell.show_game, "table", False))
