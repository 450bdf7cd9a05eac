"""One long-lived spawned process that runs pure functions, so that a search never slows the window."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from multiprocessing.context import SpawnProcess

_ATTEMPTS = 3


class JobError(Exception):
    """The job itself raised. The text is its traceback."""


class Worker:
    """`call` blocks, and is for one thread at a time; `stop` may come from another."""

    def __init__(self) -> None:
        self._process: SpawnProcess | None = None
        self._pipe: Any = None
        self._lock = threading.Lock()
        self._stopped = False

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Run the job, starting the process again if it dies. None once stopped."""
        for _ in range(_ATTEMPTS):
            try:
                with self._lock:
                    if self._stopped:
                        return None
                    pipe = self._pipe or self._start()
                pipe.send((function, arguments))
                succeeded, answer = pipe.recv()
            except (EOFError, OSError):
                self.release()
                continue
            if not succeeded:
                raise JobError(answer)
            return answer
        # Where no process will live, a slower window is better than a game without hints.
        return None if self._stopped else function(*arguments)

    def stop(self) -> None:
        """End the process for good, which also wakes a blocked `call`."""
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.kill()

    def release(self) -> None:
        """Free the process and its pipe. No call may be waiting on them."""
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._pipe.close()
            self._process = self._pipe = None

    def _start(self) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process, self._pipe = process, ours
        return ours


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            function, arguments = pipe.recv()
            try:
                reply = (True, function(*arguments))
            except Exception:
                reply = (False, traceback.format_exc())
            pipe.send(reply)
    except (EOFError, OSError):
        return


def _exit_with_parent() -> None:
    """Even in the middle of a search."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
