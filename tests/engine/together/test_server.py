"""Each limit on a real socket: whoever passes it is cut off, and the others play on."""

import gc
import random
import socket

import pytest
from PySide6.QtNetwork import QTcpSocket

from mahjongconnect.engine.together import server
from mahjongconnect.engine.together.hosting import Hosting, SavedRoom
from mahjongconnect.engine.together.room import RoomState
from mahjongconnect.ui.together.site import site
from mahjongconnect.ui.together.words import RoomWords
from tests.rooms import garbled, table
from tests.sockets import Plain, Remote, play, wait_for

PAGE = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"


@pytest.fixture
def hosting(services):
    hosting = Hosting(SavedRoom(RoomState(table(players=3))), "test", services, RoomWords(), site())
    hosting.listen("127.0.0.1")
    yield hosting
    hosting.close()


@pytest.fixture
def rogue(hosting):
    """A seated guest. After the test, the two others must be able to play on without it."""
    *others, rogue = guests = [Remote(hosting.link, name, program=True).connect() for name in "ABC"]
    hosting.room.start("limits")
    wait_for(lambda: rogue.view, *guests)
    yield rogue
    hosting.room.cover(hosting.room.seats[2], True)
    play(others, until=lambda: hosting.room.contest.step > 8)
    for guest in guests:
        guest.drop()


def test_a_message_may_have_16_kb(rogue):
    heard = len(rogue.texts)
    rogue.say(type="ask", what="view", padding="x" * 16_000)
    wait_for(lambda: len(rogue.texts) > heard, rogue)
    rogue.say(type="ask", what="view", padding="x" * 16_400)
    wait_for(lambda: rogue.closed, rogue)
    assert rogue.protocol.close_rcvd.code == 1009


def test_a_flood_of_messages_is_refused(rogue):
    for _ in range(200):
        rogue.say(type="ask", what="view")
    wait_for(lambda: rogue.closed, rogue)
    assert "Too many" in rogue.reason


def test_a_binary_message_is_refused(rogue):
    rogue.protocol.send_binary(b"{}")
    rogue.flush()
    wait_for(lambda: rogue.closed, rogue)
    assert "understood" in rogue.reason


def test_a_guest_who_stops_reading_is_dropped(hosting, rogue):
    [peer] = [each for each in hosting.server.peers if each.port == rogue.socket.getsockname()[1]]
    queued = []

    def dropped():
        if peer not in hosting.server.peers:
            return True
        for _ in range(20):
            peer.send("x" * 20_000)
        queued.append(peer.socket.bytesToWrite())
        return False

    wait_for(dropped)
    assert max(queued) < server.MAX_BACKLOG_BYTES + 30_000
    assert not hosting.room.is_here(hosting.room.seats[2])


def test_the_33rd_connection_is_refused(hosting, rogue):
    idle = [Plain(hosting.link) for _ in range(29)]
    wait_for(lambda: len(hosting.server.peers) == 32)
    assert Plain(hosting.link).status() == 503
    for each in idle:
        each.drop()
    wait_for(lambda: len(hosting.server.peers) == 3)
    assert Plain(hosting.link, PAGE).status() == 200


def test_a_request_that_is_too_slow_or_too_long_is_cut_off(hosting, rogue, monkeypatch):
    assert Plain(hosting.link, PAGE[:-2] + b"A: " + b"a" * 9000).status() == 431
    monkeypatch.setattr(server, "SECONDS_TO_JOIN", 0)
    assert Plain(hosting.link, PAGE[:-2]).status() == 0


def test_a_page_of_another_site_gets_no_socket(hosting, rogue):
    for origin, status in (
        ("http://example.test", 403),
        ("null", 403),
        (f"http://{hosting.link.authority}", 101),
    ):
        guest = Remote(hosting.link, "D").connect(join=False, origin=origin)
        assert guest.shaken == status
        guest.drop()


def test_reconnecting_leaves_no_socket_behind(hosting, rogue):
    def sockets_after(reconnections):
        for _ in range(reconnections):
            rogue.connect()
        wait_for(lambda: len(hosting.server.peers) == 3 and hosting.findChildren(server.Peer)[3:] == [])
        gc.collect()
        return sum(type(each) is QTcpSocket for each in gc.get_objects())

    assert sockets_after(1) >= sockets_after(10)


def test_garbled_handshakes_and_frames_leave_nothing_behind(hosting, rogue):
    chance = random.Random(16)
    handshake = rogue.protocol.connect().serialize()
    for _ in range(60):
        if chance.random() < 0.5:
            vandal = Plain(hosting.link, garbled(handshake, chance))
        else:
            vandal = Remote(hosting.link, "D").connect(join=False)
            vandal.protocol.send_text(b'{"type": "ask", "what": "view"}')
            vandal.socket.sendall(garbled(b"".join(vandal.protocol.data_to_send()), chance))
        vandal.socket.shutdown(socket.SHUT_WR)
        wait_for(lambda each=vandal: each.closed, vandal)
    wait_for(lambda: len(hosting.server.peers) == 3)
    assert len(hosting.room.visitors) == 3
