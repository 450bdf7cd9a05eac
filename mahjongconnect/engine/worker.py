"""One long-lived child process that runs pure functions, so that a search never slows the window."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from mahjongconnect import WORKER_FLAG
from mahjongconnect.engine.worker_process import PIPE_BROKE, READY, receive, send

_ATTEMPTS = 3
_NO_BUSY_CURSOR = 0x80  # STARTF_FORCEOFFFEEDBACK, which Python names from 3.13


class JobError(Exception):
    """The job raised, and the text is its traceback; or it killed every process that tried it."""


class Worker:
    """`call` blocks, and is for one thread at a time; `close` may come from another."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._talking = threading.Lock()
        self._closed = False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Run the job, starting the process again if it dies. None once closed."""
        job, tried = pickle.dumps((function, arguments)), 0
        for _ in range(_ATTEMPTS):
            with self._talking:
                try:
                    questions, answers = self._pipes()
                    tried += 1
                    send(questions, job)
                    reply = receive(answers)
                except PIPE_BROKE:
                    self._release()
                    continue
            succeeded, answer = pickle.loads(reply)
            if not succeeded:
                raise JobError(answer)
            return answer
        if self._closed:
            return None
        if tried == _ATTEMPTS:
            raise JobError(f"The worker process died {tried} times in {function!r}.")
        # Where no process will start, a slower window is better than a game without hints.
        return function(*arguments)

    def close(self) -> None:
        """End the process for good, which also wakes a blocked `call`."""
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()
        with self._talking:
            self._release()

    def _pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        """To and from a process that is ready for a job."""
        with self._starting:
            if self._closed:
                raise EOFError
            is_new = self._process is None
            self._process = process = self._process or _start()
        questions, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        if is_new and receive(answers) != READY:
            raise EOFError
        return questions, answers

    def _release(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:  # closes the pipes, though a job may be left in one, and waits
                pass


def command() -> list[str]:
    """This same program, frozen or not."""
    frozen = getattr(sys, "frozen", False)
    return [sys.executable, *([] if frozen else ["-P", "-m", "mahjongconnect"]), WORKER_FLAG]


def _start() -> "subprocess.Popen[bytes]":
    options: dict[str, Any] = {}
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        options["startupinfo"] = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_CURSOR)
    else:
        options["process_group"] = 0  # Ctrl+C in a terminal is for the window
    return subprocess.Popen(
        command(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if sys.__stderr__ else subprocess.DEVNULL,  # a windowed program on Windows has none
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        **options,
    )
