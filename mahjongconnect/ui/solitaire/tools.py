"""Importing and drawing layouts from the window's menus, whichever game is on show."""

from collections.abc import Sequence
from pathlib import Path

from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.file_dialogs import chosen_paths
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.solitaire.editor import EditorDialog
from mahjongconnect.ui.solitaire.importing import import_dialog, import_layouts
from mahjongconnect.ui.solitaire.page import SolitairePage


def choose_to_import(shell: Shell, folder: bool) -> None:
    show_dialog(
        import_dialog(shell.window(), folder), lambda dialog: import_files(shell, chosen_paths(dialog))
    )


def import_files(shell: Shell, paths: Sequence[Path]) -> None:
    if layouts := import_layouts(shell.services.layouts, paths, shell.window()):
        page = _show_page(shell)
        if len(layouts) == 1:
            page.start_on(layouts[0])
        else:
            page.choose_setup(layouts)


def edit_layout(shell: Shell) -> None:
    editor = EditorDialog(shell.services.layouts, None, shell.window())
    show_dialog(editor, lambda done: _show_page(shell).start_on(done.layout_to_play()))


def _show_page(shell: Shell) -> SolitairePage:
    page = shell.show_game("solitaire")
    assert isinstance(page, SolitairePage)
    return page
