"""Opening and saving, from the menus or by dropping files on the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import SAVED_GAME_SUFFIX, Record
from mahjongconnect.engine.opening import Opening, game_for, read_saved_game
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.file_dialogs import chosen_paths, file_dialog, write_failure
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import show_dialog


class Files:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._rescued: set[str] = set()  # the ids of unstored games that the player has dealt with

    def choose_to_open(self) -> None:
        filters = [_saved_games(), *(each for game in GAMES for each in screens_of(game).file_filters())]
        dialog = file_dialog(self._shell.window(), tr("Open"), filters)
        show_dialog(dialog, lambda chosen: self.open(chosen_paths(chosen)))

    def choose_to_save(self) -> None:
        if record := self._shell.page.record():
            self._save_as(record, lambda _: None)

    def open(self, paths: Sequence[Path]) -> None:
        """One saved game, or any number of other files and folders."""
        try:
            record = read_saved_game(paths[0]) if len(paths) == 1 and not paths[0].is_dir() else None
        except InputError as error:
            self._shell.notify(explain(error))
            return
        if record:
            self._shell.begin(Opening(record.game, record))
        else:
            screens_of(game_for(paths[0])).open_files(self._shell, paths)

    def may_quit(self) -> bool:
        """If not, the player is being offered Save As for the finished games that the disk has not taken."""
        unstored = [each for each in self._shell.services.autosave.unstored() if each.id not in self._rescued]
        if unstored:
            self._offer_rescue(unstored)
        return not unstored

    def _offer_rescue(self, unstored: Sequence[Record]) -> None:
        window, role = self._shell.window(), QMessageBox.ButtonRole
        text = trn(
            "A finished game could not be stored.", "{n} finished games could not be stored.", len(unstored)
        )
        box = QMessageBox(QMessageBox.Icon.Warning, "Mahjong Connect", text, parent=window)
        box.setInformativeText(tr("Save each as a file on another disk, or it will be lost."))
        box.setDefaultButton(save := box.addButton(tr("Save &As…"), role.AcceptRole))
        leave = box.addButton(tr("&Quit Anyway"), role.DestructiveRole)
        box.addButton(QMessageBox.StandardButton.Cancel)

        def quit_without(*records: Record) -> None:
            self._rescued.update(record.id for record in records)
            window.close()

        def answered() -> None:
            if box.clickedButton() is save:
                self._save_as(unstored[0], quit_without)
            elif box.clickedButton() is leave:
                quit_without(*unstored)

        box.finished.connect(answered)
        show_dialog(box)

    def _save_as(self, record: Record, then: Callable[[Record], object]) -> None:
        def save(path: Path) -> None:
            try:
                write_atomically(path, record.to_json().encode())
            except OSError as error:
                self._shell.notify(write_failure(path, error))
            else:
                self._shell.say(tr("Saved as {name}").format(name=path.name))
                then(record)

        seed = "".join(letter if letter.isalnum() else "-" for letter in record.seed)
        name = f"{record.game}-{seed}{SAVED_GAME_SUFFIX}"
        dialog = file_dialog(self._shell.window(), tr("Save As"), [_saved_games()], name)
        show_dialog(dialog, lambda chosen: save(chosen_paths(chosen)[0]))


def _saved_games() -> str:
    return tr("Saved games") + f" (*{SAVED_GAME_SUFFIX})"
