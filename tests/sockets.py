"""Guests on real sockets, and the real `host` command for them to visit. All on loopback."""

import json
import select
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from PySide6.QtCore import QCoreApplication, QEvent
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from mahjongconnect.engine.together.link import JoinLink
from tests.rooms import Script

PATIENCE = 180  # seconds; only a failure takes them


def wait_for(condition, *guests, patience=PATIENCE):
    """Meanwhile the guests listen, and a host in this process runs."""
    give_up = time.monotonic() + patience
    while not (outcome := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        listening = {guest.socket: guest for guest in guests if not guest.closed}
        if not listening:
            time.sleep(0.005)
        for ready in select.select(listening, [], [], 0.005)[0] if listening else ():
            listening[ready].read()
    return outcome


class Plain:
    """A connection that sends whatever it is given."""

    def __init__(self, link, request=b""):
        self.socket = socket.create_connection((link.address, link.port))
        self.received, self.closed = b"", False
        self.socket.sendall(request)

    def read(self):
        try:
            data = self.socket.recv(1 << 20)
        except ConnectionError:
            data = b""
        self.take(data)
        if not data:
            self.drop()

    def take(self, data):
        self.received += data

    def drop(self):
        self.closed = True
        self.socket.close()

    def status(self):
        wait_for(lambda: self.closed, self)
        return int(self.received[9:12] or 0)


class Remote(Script, Plain):
    def __init__(self, link, name, **extras):
        Script.__init__(self, link.code, name, **extras)
        self.link, self.socket = link, None

    def connect(self, join=True, origin=None):
        if self.socket:
            self.drop()
        Plain.__init__(self, self.link)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.last, self.shaken, self.fragments = {}, False, b""
        self.protocol = ClientProtocol(parse_uri(f"ws://{self.link.authority}/play"), origin=origin)
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        wait_for(lambda: self.shaken or self.closed, self)
        if join:
            self.say(**self.joining)
            wait_for(lambda: self.last.keys() - {"seated"} or self.closed, self)
        return self

    def send_text(self, text):
        if self.protocol.state.name == "OPEN":
            self.protocol.send_text(text.encode())
            self.flush()

    def flush(self):
        with suppress(OSError):  # reading will show that it has ended
            self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def take(self, data):
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.shaken = event.status_code
            elif event.opcode in (Opcode.TEXT, Opcode.CONT):
                self.fragments += event.data
                if event.fin:
                    self.hear(self.fragments.decode())
                    self.fragments = b""
        self.flush()


def play(guests, until=lambda: False, patience=PATIENCE):
    """Until the game is over for them all."""

    def done():
        for guest in guests:
            assert not guest.closed or guest.view["over"], guest.reason
            if guest.moves and guest.view is not answered.get(guest):
                answered[guest] = guest.view
                guest.move()
        return until() or all(guest.view and guest.view["over"] for guest in guests)

    answered = {}
    wait_for(done, *guests, patience=patience)


@contextmanager
def host_command(*arguments, listen="127.0.0.1"):
    """Gives the process and its link."""
    command = [sys.executable, "-m", "mahjongconnect", "host", *map(str, arguments)]
    with subprocess.Popen([*command, "--listen", listen, "--json"], stdout=subprocess.PIPE) as process:
        try:
            yield process, JoinLink.found_in(json.loads(process.stdout.readline())["link"])
        finally:
            process.kill()
