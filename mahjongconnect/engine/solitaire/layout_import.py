"""Importing layout files on a thread, so that the window stays alive."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, QThread

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.layout import Layout, Shape
from mahjongconnect.storage.layouts.files import files_under, read_boards
from mahjongconnect.storage.layouts.library import LayoutLibrary

MAX_FILES = 20_000
BATCH = 200  # layouts stored in one transaction


@dataclass
class ImportReport:
    layouts: dict[str, Layout] = field(default_factory=dict)  # by id, duplicates included
    added: int = 0
    duplicates: int = 0
    refused: list[tuple[Path, InputError]] = field(default_factory=list)
    failure: InputError | None = None  # what stopped the whole import
    cancelled: bool = False


class LayoutImport(QThread):
    """`done` and `total` may be read while it runs, and `outcome` once it has finished."""

    def __init__(self, library: LayoutLibrary, paths: Sequence[Path], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._library = library
        self._paths = list(paths)
        self.outcome = ImportReport()
        self.done = 0
        self.total = 0

    def cancel(self) -> None:
        """Stop soon, keeping what has been read so far."""
        self.outcome.cancelled = True

    def run(self) -> None:
        try:
            self._import(self._files())
        except InputError as error:
            self.outcome.failure = error

    def _files(self) -> list[Path]:
        files: dict[Path, None] = {}
        for found in files_under(self._paths):
            if self.outcome.cancelled:
                return []
            if isinstance(found, Path):
                files[found] = None
            else:
                self.outcome.refused.append(found)
            if len(files) > MAX_FILES:
                raise InputError(
                    "There are more than {limit} files. Choose a smaller folder.", limit=MAX_FILES
                )
        return list(files)

    def _import(self, files: list[Path]) -> None:
        self.total = len(files)
        waiting: list[Layout] = []
        for path, board in self._boards(files):
            if self.outcome.cancelled:
                break
            if isinstance(board, InputError):
                self.outcome.refused.append((path, board.with_traceback(None)))
            else:
                # Without the masks that checking it cached, a shape takes a fraction of the memory.
                waiting.append(replace(board, shape=Shape(board.shape.spots)))
            if len(waiting) == BATCH:
                self._store(waiting)
                waiting = []
        self._store(waiting)

    def _boards(self, files: list[Path]) -> Iterator[tuple[Path, Layout | InputError]]:
        for path in files:
            yield from ((path, board) for board in read_boards(path))
            self.done += 1

    def _store(self, layouts: list[Layout]) -> None:
        for layout, new in self._library.add(layouts):
            self.outcome.layouts.setdefault(layout.id, layout)
            self.outcome.added += new
            self.outcome.duplicates += not new
