"""One port that serves the page and takes the guests' WebSockets."""

import time
from collections import Counter
from http import HTTPStatus

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer
from shiboken6 import isValid

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.chatter import hush
from mahjongconnect.engine.together.door import MESSAGES_A_SECOND, SECONDS_TO_JOIN, Door
from mahjongconnect.engine.together.messages import MAX_GUEST_BYTES
from mahjongconnect.engine.together.visitor import Visitor
from mahjongconnect.engine.together.web import END_OF_HEAD, MAX_HEAD_BYTES, Site, refusal, respond

MAX_CONNECTIONS = 32
MAX_BACKLOG_BYTES = 500_000  # for a guest who has stopped reading
SILENT_SECONDS = 30  # without even an answer to a ping, as from a phone that has gone to sleep
_PING_MS = 5000
_GOODBYE_MS = 1000
_BYTES_A_SECOND = 2 * MESSAGES_A_SECOND * MAX_GUEST_BYTES  # pings and fragments count too


class Server(QObject):
    def __init__(self, door: Door, site: Site, parent: QObject | None = None) -> None:
        super().__init__(parent)
        hush()
        self.door = door
        self.site = site
        self.peers: list[Peer] = []
        self.upgrader = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        self.upgrader.newConnection.connect(self._upgraded)
        self._listener = QTcpServer(self)
        self._listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._listener.newConnection.connect(self._accept)

    def listen(self, address: str, port: int) -> int:
        """The port, which the system chooses if it is 0."""
        self._listener.close()
        if QHostAddress(address).isNull():
            raise InputError('"{address}" is not a network address.', address=address[:60])
        if not self._listener.listen(QHostAddress(address), port):
            cause = self._listener.errorString()
            raise InputError("Cannot listen at {address}: {cause}.", address=address, cause=cause)
        return self._listener.serverPort()

    def close(self) -> None:
        self._listener.close()
        for peer in self.peers[:]:
            peer.drop()

    def _accept(self) -> None:
        while socket := self._listener.nextPendingConnection():
            if len(self.peers) < MAX_CONNECTIONS or self._make_room(socket.peerAddress().toString()):
                self.peers.append(Peer(self, socket))
            else:
                socket.write(refusal(HTTPStatus.SERVICE_UNAVAILABLE))
                socket.flush()
                socket.abort()
                socket.setParent(None)  # which deletes it

    def _make_room(self, newcomer: str) -> bool:
        """An address that holds connections without joining cannot keep the others out."""
        idle = [
            peer for peer in self.peers if not (peer.visitor and peer.visitor.seat and not peer.visitor.gone)
        ]
        held = Counter(peer.address for peer in idle)
        greediest = max(idle, key=lambda peer: held[peer.address], default=None)
        if greediest is None or held[greediest.address] <= held[newcomer] + 1:
            return False
        greediest.drop()
        return True

    def _upgraded(self) -> None:
        while web := self.upgrader.nextPendingConnection():
            where = (web.peerAddress().toString(), web.peerPort())
            if peer := next((peer for peer in self.peers if (peer.address, peer.port) == where), None):
                peer.adopt(web)
            else:
                web.deleteLater()


class Peer(QObject):
    """One connection, from its first byte to its end."""

    def __init__(self, server: Server, socket: QTcpSocket) -> None:
        super().__init__(server)
        self.socket = socket
        socket.setParent(self)  # or the listener would keep its Python half for ever
        self.address, self.port = socket.peerAddress().toString(), socket.peerPort()
        self.visitor: Visitor | None = None
        self._server = server
        self._web: QWebSocket | None = None
        self._asked = self._dropped = False
        self._heard = self._busy_until = time.monotonic()
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self.drop)
        self._deadline.start(1000 * SECONDS_TO_JOIN)
        socket.setReadBufferSize(2 * MAX_GUEST_BYTES)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self.drop, Qt.ConnectionType.QueuedConnection)

    def adopt(self, web: QWebSocket) -> None:
        self._web = web
        web.setParent(self)
        web.setMaxAllowedIncomingFrameSize(MAX_GUEST_BYTES)
        web.setMaxAllowedIncomingMessageSize(MAX_GUEST_BYTES)
        web.textMessageReceived.connect(self._receive)
        web.binaryMessageReceived.connect(self._refuse_binary)
        web.aboutToClose.connect(self._end_soon)
        self._deadline.stop()
        pinging = QTimer(self)
        pinging.timeout.connect(self._ping)
        pinging.start(_PING_MS)
        self.visitor = self._server.door.arrive(self, self.address)

    def send(self, text: str) -> None:
        if self._web is None or not self._web.isValid():
            return
        if self._web.bytesToWrite() > MAX_BACKLOG_BYTES:
            self._deadline.start(0)
        else:
            self._web.sendTextMessage(text)

    def close(self) -> None:
        if self._web and self._web.isValid():
            self._end_soon()
            self._web.close()

    def drop(self) -> None:
        if self._dropped:
            return
        self._dropped = True
        self._server.peers.remove(self)
        if isValid(self.socket):  # Qt deletes one that it has upgraded as soon as that is closed
            self.socket.flush()
            self.socket.abort()
            self.socket.deleteLater()
        self.deleteLater()
        visitor, self.visitor = self.visitor, None
        if visitor:
            self._server.door.turn_away(visitor)

    def _end_soon(self) -> None:
        if not self._deadline.isActive():
            self._deadline.start(_GOODBYE_MS)

    def _read(self) -> None:
        self._heard = now = time.monotonic()
        self._busy_until = max(self._busy_until, now) + self.socket.bytesAvailable() / _BYTES_A_SECOND
        if self._busy_until > now + 1 or (self._web and self._web.bytesToWrite() > MAX_BACKLOG_BYTES):
            self._deadline.start(0)
        if self._asked:
            return
        head, end, _ = bytes(self.socket.peek(MAX_HEAD_BYTES + 1).data()).partition(END_OF_HEAD)
        if end or len(head) > MAX_HEAD_BYTES:
            self._asked = True
            if (answer := respond(head + end, self._server.site)) is None:
                self._server.upgrader.handleConnection(self.socket)
            else:
                self.socket.readAll()
                self.socket.write(answer)
                self.socket.disconnectFromHost()

    def _receive(self, text: str) -> None:
        if self.visitor:
            self._server.door.receive(self.visitor, text)

    def _refuse_binary(self) -> None:
        self._receive("")

    def _ping(self) -> None:
        if time.monotonic() - self._heard > SILENT_SECONDS:
            self.drop()
        elif self._web and self._web.isValid():
            self._web.ping()
