"""One window for each data folder. A later launch hands its arguments to the one that is running."""

import contextlib
import hashlib
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from mahjongconnect.core.errors import InputError

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 30
_MAX_REQUEST_BYTES = 1_000_000
# Past this age Qt tries to remove a lock, which the system refuses for as long as its holder lives.
# So a lock never outlasts a kill, even if it is empty or its process number has been used again.
_STALE_MS = 1000
_WAYLAND_TOKEN = "XDG_ACTIVATION_TOKEN"  # the desktop's leave to take the focus


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(folder)))).hexdigest()
        self._name = f"mahjongconnect-{digest[:16]}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(_STALE_MS)
        self._server: QLocalServer | None = None

    def claim(self, argv: Sequence[str]) -> bool:
        """True if this process is to be the window; False once the running one has taken the arguments."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._hand_over(argv, deadline):
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # the folder takes nothing, and that must not stop play
            if time.monotonic() > deadline:
                raise InputError(
                    "Mahjong Connect is running already, but does not answer. Close it and try again."
                )
            time.sleep(0.05)  # the other is starting or closing
        return True

    def listen(self, take: Callable[[list[str]], object]) -> None:
        """`take` runs in the later launch's working folder. An InputError from it goes back to that launch."""
        from PySide6.QtNetwork import QLocalServer

        def accept() -> None:
            while socket := server.nextPendingConnection():
                socket.setReadBufferSize(_MAX_REQUEST_BYTES)
                socket.disconnected.connect(socket.deleteLater)
                socket.readyRead.connect(partial(_answer, socket, take))
                _answer(socket, take)

        self._server = server = QLocalServer()
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(accept)
        QLocalServer.removeServer(self._name)  # one that a kill left behind
        server.listen(self._name)

    def stop_listening(self) -> None:
        if self._server:
            self._server.close()

    def close(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def _hand_over(self, argv: Sequence[str], deadline: float) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(
                -1
            )  # or the window could only flash in the task bar
        request = {
            "arguments": list(argv),
            "folder": _working_folder(),
            "token": os.environ.get(_WAYLAND_TOKEN, ""),
        }
        socket.write(json.dumps(request).encode() + b"\n")
        while not socket.canReadLine():
            if not socket.waitForReadyRead(max(1, round(1000 * (deadline - time.monotonic())))):
                return False
        if refusal := json.loads(bytes(socket.readLine().data())):
            raise InputError("{message}", message=refusal)
        return True


def _working_folder() -> str:
    try:
        return str(Path.cwd())
    except OSError:  # it has been deleted
        return str(Path.home())


def _answer(socket: "QLocalSocket", take: Callable[[list[str]], object]) -> None:
    if not socket.canReadLine():
        return
    refusal, ours = "", _working_folder()
    try:
        request = json.loads(bytes(socket.readLine().data()))
        if request["token"]:
            os.environ[_WAYLAND_TOKEN] = request["token"]
        with contextlib.suppress(OSError):
            os.chdir(request["folder"])
        take(request["arguments"])
    except InputError as error:
        refusal = str(error)
    finally:
        with contextlib.suppress(OSError):
            os.chdir(ours)
        socket.write(json.dumps(refusal).encode() + b"\n")
        socket.flush()
