"""Layout files on disk: finding them, reading them and writing them."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import decode
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats import kmahjongg
from mahjongconnect.games.solitaire.formats.detect import read_drafts
from mahjongconnect.games.solitaire.formats.draft import Draft
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.files import MEGABYTE, read_file, write_atomically


def read_boards(path: Path) -> Iterator[Layout | InputError]:
    """Each board of a file, or why it was refused. A file that cannot be read gives one refusal."""
    try:
        drafts = _drafts(path)
    except InputError as error:
        yield error
        return
    for number, draft in enumerate(drafts, 1):
        draft.name = tidy(draft.name) or (path.stem if len(drafts) == 1 else f"{path.stem} {number}")
        try:
            yield draft.layout()
        except InputError as error:
            yield error if len(drafts) == 1 else InputError("{name}: {cause}", name=draft.name, cause=error)


def _drafts(path: Path) -> list[Draft]:
    text = decode(read_file(path))
    if text.lstrip().startswith("[KMahjonggLayout]"):
        raise InputError("This file only describes a layout. Open the .layout file that goes with it.")
    drafts = read_drafts(text)
    if kmahjongg.recognises(text.lstrip()) and (side := _beside(path, ".desktop")):
        with contextlib.suppress(InputError):  # the layout is whole without it
            kmahjongg.describe(drafts[0], decode(read_file(side, MEGABYTE)))
    return drafts


def _beside(path: Path, suffix: str) -> Path | None:
    names = (path.with_suffix(spelling) for spelling in (suffix, suffix.upper(), suffix.title()))
    return next(filter(_is_file, names), None)


def _is_file(path: Path) -> bool:
    """Unlike Path.is_file, this never raises."""
    return os.path.isfile(path)  # noqa: PTH113


def files_under(paths: Iterable[Path]) -> Iterator[Path | tuple[Path, InputError]]:
    """The files given and those in the folders given, and the folders that could not be listed.

    A .desktop file stands for the layout that it describes, so a file may come twice.
    """
    for path in paths:
        for found in _walk(path) if os.path.isdir(path) else [path]:  # noqa: PTH112
            if isinstance(found, Path) and found.suffix.lower() == ".desktop":
                yield _beside(found, ".layout") or found
            else:
                yield found


def _walk(top: Path) -> Iterator[Path | tuple[Path, InputError]]:
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from filter(_is_file, (Path(folder, name) for name in sorted(names) if name[0] != "."))
    for error in failures:
        path = Path(error.filename)
        yield path, InputError("Cannot read {path}: {cause}.", path=path, cause=error.strerror)


def export_layout(layout: Layout, path: Path) -> None:
    try:
        write_atomically(path, kmahjongg.write(layout).encode())
    except OSError as error:
        raise InputError("Cannot write {path}: {cause}.", path=path, cause=error.strerror) from None
