"""Layout files on disk: finding them, reading them and writing them."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePath

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import decode
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats import kmahjongg
from mahjongconnect.games.solitaire.formats.detect import is_meant_as_layout, read_drafts
from mahjongconnect.games.solitaire.formats.draft import Draft, check_board_count
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.files import MEGABYTE, read_file, write_atomically

PACK_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
LAYOUT_SUFFIXES = (".layout", ".lay", ".map", ".mah")


def read_boards(path: Path) -> Iterator[Layout | InputError]:
    """Each board of a file or a pack, or why it was refused. A file that cannot be read gives one refusal."""
    try:
        data = read_file(path)
        if data.startswith(PACK_SIGNATURES):
            drafts, several = _pack_drafts(data), True
        else:
            drafts = _drafts(decode(data), path.stem, lambda: _desktop_file(path))
            several = len(drafts) > 1
    except InputError as error:
        yield error
        return
    for draft in drafts:
        try:
            yield draft.layout()
        except InputError as error:
            yield InputError("{name}: {cause}", name=draft.name, cause=error) if several else error


def read_layout_file(path: Path) -> list[Layout]:
    """The file's playable boards; raises with the first refusal if it has none."""
    layouts, refusals = [], []
    for board in read_boards(path):
        if isinstance(board, Layout):
            layouts.append(board)
        else:
            refusals.append(board)
    if not layouts:
        raise refusals[0]
    return layouts


def _drafts(text: str, stem: str, desktop_file: Callable[[], bytes]) -> list[Draft]:
    """Every one has a name."""
    if text.lstrip().startswith("[KMahjonggLayout]"):
        raise InputError("This file only describes a layout. Open the .layout file that goes with it.")
    drafts = read_drafts(text)
    if kmahjongg.recognises(text.lstrip()):
        with contextlib.suppress(InputError):  # the layout is whole without it
            kmahjongg.describe(drafts[0], decode(desktop_file()))
    for number, draft in enumerate(drafts, 1):
        draft.name = tidy(draft.name) or tidy(stem if len(drafts) == 1 else f"{stem} {number}")
    return drafts


def _desktop_file(path: Path) -> bytes:
    side = _beside(path, ".desktop")
    return read_file(side, MEGABYTE) if side else b""


def _pack_drafts(data: bytes) -> list[Draft]:
    from mahjongconnect.storage.layouts.packs import unpack

    members = unpack(data)
    sides = {
        name.with_suffix(""): content
        for name, content in members.items()
        if name.suffix.lower() == ".desktop" and isinstance(content, bytes)
    }
    drafts: list[Draft] = []
    for name, content in members.items():
        try:
            if isinstance(content, InputError):
                raise content
            if (text := _layout_text(name, content)) is not None:
                drafts += _drafts(text, name.stem, partial(bytes, sides.get(name.parent / name.stem, b"")))
        except InputError as error:
            drafts.append(Draft(tidy(str(name)), fault=error))
        check_board_count(len(drafts))
    if not drafts:
        raise InputError("The pack has no layouts.")
    return drafts


def _layout_text(name: PurePath, content: bytes) -> str | None:
    """None for what else a pack may hold: notes, pictures and sounds."""
    if name.suffix.lower() == ".zip":
        raise InputError("A pack inside a pack is not opened. Unpack the outer one and import the folder.")
    if name.suffix.lower() in LAYOUT_SUFFIXES:
        return decode(content)
    try:
        text = decode(content)
    except InputError:
        return None
    return text if is_meant_as_layout(text) else None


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
