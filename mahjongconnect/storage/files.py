"""Reading a file within a limit, and writing one whole or not at all."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from mahjongconnect.core.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 10 * MEGABYTE
RESERVE_BYTES = MEGABYTE
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2)

T = TypeVar("T")


def patiently(action: Callable[[], T]) -> T:
    """On Windows a virus scanner or a backup that has a file open keeps others from it for a moment."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def read_start(path: Path, count: int) -> bytes:
    with path.open("rb") as stream:
        return stream.read(count)


def read_stream(stream: BinaryIO, limit: int = MAX_FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError("The file is larger than {limit} MB.", limit=limit // MEGABYTE)
    return data


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with patiently(lambda: path.open("rb")) as stream:
            return read_stream(stream, limit)
    except OSError as error:
        raise InputError("Cannot read {path}: {cause}.", path=path, cause=error.strerror) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, leaving any earlier file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


class Reserve:
    """Room on the disk, held in a file of noise and given up when the disk is full."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tried = False
        self.spent = False

    def hold(self) -> None:
        if self._tried:
            return
        self._tried = True
        try:
            if not self._path.exists():
                self._path.write_bytes(os.urandom(RESERVE_BYTES))  # zeros might take no room
        except OSError:
            self.give_up()

    def give_up(self) -> None:
        self._tried = self.spent = True
        with suppress(OSError):
            self._path.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that is not taken, and return that."""
    number = 1
    while (target := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    return patiently(lambda: path.rename(target))
