"""Questions for the worker process, and its answers back on the window's thread."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from mahjongconnect.engine.worker import Worker

T = TypeVar("T")
_LAST_WAIT_SECONDS = 0.5  # a job that runs in the thread, for want of a process, cannot be stopped


@dataclass(eq=False)
class _Question:
    topic: Hashable
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], object] | None  # None once the question is stale
    answer: Any = None
    error: Exception | None = None


class Analyst(QObject):
    """A topic has one live question at most: a newer one replaces it, and the stale answer is dropped."""

    _answered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._worker: Worker | None = None
        self._thread: threading.Thread | None = None
        self._running: _Question | None = None
        self._waiting: dict[Hashable, _Question] = {}
        self._closed = False
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid if self._worker else None

    def ask(
        self, topic: Hashable, then: Callable[[T], object], function: Callable[..., T], *arguments: Any
    ) -> None:
        """Run `function(*arguments)` in the worker; all of it must pickle, and need no Qt. `then` gets the answer."""
        self.cancel(topic)
        if not self._closed:
            self._waiting[topic] = _Question(topic, function, arguments, then)
            self._start_next()

    def cancel(self, topic: Hashable) -> None:
        self._waiting.pop(topic, None)
        if self._running and self._running.topic == topic:
            self._running.then = None

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()
        self._running = None
        if self._worker and self._thread:
            self._worker.close()
            self._thread.join(_LAST_WAIT_SECONDS)

    def _start_next(self) -> None:
        if self._running or not self._waiting:
            return
        if self._worker is None:
            from mahjongconnect.engine.worker import Worker  # late: a launch needs no subprocess

            self._worker = Worker()
        self._running = self._waiting.pop(next(iter(self._waiting)))
        # This thread only waits on the pipe, so it takes no time from the window.
        self._thread = threading.Thread(
            target=self._wait_for, args=(self._worker, self._running), daemon=True
        )
        self._thread.start()

    def _wait_for(self, worker: "Worker", question: _Question) -> None:
        try:
            question.answer = worker.call(question.function, question.arguments)
        except Exception as error:
            question.error = error
        if not self._closed:
            self._answered.emit()

    def _deliver(self) -> None:
        question, self._running = self._running, None
        try:
            if question and question.error:
                raise question.error
            if question and question.then:
                question.then(question.answer)
        finally:
            self._start_next()
