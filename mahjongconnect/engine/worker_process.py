"""The inside of the worker process: it reads jobs from its standard input and answers on its standard output.

Neither this module nor that of any job may import Qt, which would triple the cost of starting.
"""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import IO, NoReturn

READY = b"ready"
PIPE_BROKE = (EOFError, OSError, pickle.UnpicklingError)


def send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)  # pickled bytes carry their length
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    message: bytes = pickle.load(pipe)
    return message


def serve() -> NoReturn:
    if sys.platform != "win32":
        os.nice(5)
    questions, answers = _take_pipes()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions, jobs), daemon=True).start()
    try:
        send(answers, READY)
        while True:
            send(answers, _run(jobs.get()))
    except OSError:
        os._exit(0)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Away from the standard streams: a job may print, and on Windows a loading library waits for their reader."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(questions: IO[bytes], jobs: "SimpleQueue[bytes]") -> NoReturn:
    """The pipe breaks when the window's process ends, however it ends. This one follows, even in mid-search."""
    try:
        while True:
            jobs.put(receive(questions))
    except PIPE_BROKE:
        os._exit(0)


def _run(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((True, function(*arguments)))
    except Exception:
        import traceback

        return pickle.dumps((False, traceback.format_exc()))
