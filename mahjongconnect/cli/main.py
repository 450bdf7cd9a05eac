"""Run a command, and turn bad input or a failed write into one line and status 2."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import Any, TextIO

from mahjongconnect.cli.commands import parse
from mahjongconnect.cli.console import BAD_INPUT, complain
from mahjongconnect.core.errors import InputError

INTERRUPTED = 130


class _OutputError(Exception):
    """Standard output took no more. Its cause is the OSError."""


class _Output(io.TextIOBase):
    """Tells the failures of standard output from those of any other file."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # a windowed program has none

    def write(self, text: str) -> int:
        self._call("write", text)
        return len(text)

    def flush(self) -> None:
        self._call("flush")

    def close(self) -> None:
        """The stream is not ours to close."""

    def _call(self, method: str, *arguments: Any) -> None:
        try:
            if self._stream:
                getattr(self._stream, method)(*arguments)
        except OSError as error:
            raise _OutputError from error


def run(argv: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name the console cannot show is no error
    stdout, sys.stdout = sys.stdout, _Output(sys.stdout)
    try:
        try:
            return _dispatch(argv)
        finally:
            sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except _OutputError as failure:
        return _after_output_failed(stdout, failure.__cause__)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        sys.stdout = stdout


def _dispatch(argv: Sequence[str]) -> int:
    module, arguments = parse(argv)
    if hasattr(module, "opening"):
        from mahjongconnect.cli.window import show

        return show(argv, unheard=sys.stderr is None or "--from-desktop" in argv)
    status: int = module.run(arguments)
    return status


def _after_output_failed(stdout: TextIO, error: Any) -> int:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stdout.fileno())  # or the flush at exit fails again
    if error.errno in (errno.EPIPE, errno.EINVAL):  # the reader has seen enough; Windows says the latter
        return 0
    complain(f"Cannot write the output: {error.strerror}.")
    return BAD_INPUT
