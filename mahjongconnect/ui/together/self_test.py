"""The part of `self-test` that hosts a game, where only this computer can reach it."""

from contextlib import closing

from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from mahjongconnect.engine.together.addresses import LOOPBACK
from mahjongconnect.engine.together.guest import RemoteGuest, join_message
from mahjongconnect.engine.together.hosting import shared_games
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.messages import Sight
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.probe import require, wait_until
from mahjongconnect.ui.together.lobby import usual_arrangement
from mahjongconnect.ui.together.page import TogetherPage
from mahjongconnect.ui.together.site import site


def exercise(page: TogetherPage, shell: Shell) -> None:
    party = page.party
    party.host(usual_arrangement(shared_games()[0], shell), "Host")
    party.invite(LOOPBACK)
    assert party.hosting is not None and party.hosting.link is not None
    room, link = party.hosting.room, party.hosting.link
    wait_until(lambda: page.lobby.invitation.code.text == str(link), "the QR code")
    for path in site():
        require(_fetch(link, path).startswith(b"HTTP/1.1 200"), f"the page's {path} is not served")
    with closing(RemoteGuest(join_message(link.code, "Guest", "", "en"), link)) as guest:
        wait_until(lambda: guest.connected, "a guest to be seated")
        room.start()
        wait_until(lambda: isinstance(guest.latest, Sight) and guest.latest.moves, "the guest's moves")
        first = guest.latest
        assert isinstance(first, Sight)
        guest.choose(first.moves[0]["id"])
        wait_until(lambda: isinstance(guest.latest, Sight) and guest.latest.turn > first.turn, "its move")
    party.leave()


def _fetch(link: JoinLink, path: str) -> bytes:
    socket = QTcpSocket()
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    socket.connectToHost(link.address, link.port)
    socket.write(f"GET {path} HTTP/1.1\r\nHost: {link.authority}\r\n\r\n".encode())
    wait_until(lambda: socket.state() == socket.SocketState.UnconnectedState, path)
    return bytes(socket.readAll().data())
