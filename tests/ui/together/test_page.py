"""Hosting and joining in the window."""

import json
import os
import random
import shutil
import socket
import sys
from pathlib import Path

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from mahjongconnect.engine.connect.race import ConnectRace
from mahjongconnect.engine.contest import Arrangement
from mahjongconnect.engine.puzzle.race import Lap, choice_of
from mahjongconnect.engine.solitaire.race import buried
from mahjongconnect.engine.together.guest import Guest, join_message
from mahjongconnect.engine.together.hosting import Hosting, SavedRoom
from mahjongconnect.engine.together.room import RoomState
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.table.rules import REGISTRY
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.table.dialogs.standings import placings_grid
from mahjongconnect.ui.together.site import site
from mahjongconnect.ui.together.words import RoomWords
from tests.rooms import MARKUP, House, garbled, mutated, race, table
from tests.sockets import Remote, play, wait_for
from tests.support import back_to, click_button, dialog, notices, press


def host(window, game="Table"):
    click_button(window.together, game)
    wait_for(window.together.lobby.isVisible)
    return window.together.party.hosting


def listening():
    """This process's TCP sockets that take connections, and its UDP ones."""
    own = {str(Path(os.path.realpath(each)).name) for each in Path("/proc/self/fd").iterdir()}
    tables = [path for name in ("tcp", "tcp6", "udp", "udp6") if (path := Path("/proc/net", name)).exists()]
    rows = [(path.name, line.split()) for path in tables for line in path.read_text().splitlines()[1:]]
    return [row[1] for name, row in rows if f"socket:[{row[9]}]" in own and (row[3] == "0A" or "udp" in name)]


@pytest.mark.skipif(sys.platform != "linux", reason="open sockets are read from Linux's /proc")
def test_nothing_listens_unless_the_player_is_hosting(window):
    page = window.together
    assert listening() == []
    page.foyer.findChildren(QAbstractButton)[-1].click()  # against the computer
    wait_for(page.lobby.isVisible)
    click_button(page, "Start")
    wait_for(lambda: page.party.under_way)
    assert listening() == []
    page.party.leave()
    port = host(window).port
    assert listening() == [f"0100007F:{port:04X}"]
    click_button(page.lobby, "Leave")
    assert listening() == []


def test_the_lobby_shows_the_link_as_a_code_and_names_as_text(window):
    hosting, lobby = host(window), window.together.lobby
    code, modules = (
        lobby.invitation.code,
        list(segno.make_qr(str(hosting.link), error="m").matrix_iter(border=4)),
    )
    picture, step = code.grab().toImage(), min(code.width(), code.height()) // len(modules)
    left, top = ((side - step * len(modules) + step) // 2 for side in (code.width(), code.height()))
    places = range(0, step * len(modules), step)
    seen = [tuple(picture.pixelColor(left + x, top + y).value() < 128 for x in places) for y in places]
    assert seen == [tuple(row) for row in modules] and lobby.invitation.link.text() == str(hosting.link)
    guest = Remote(hosting.link, MARKUP).connect()
    click_button(lobby, "Start")
    guest.say(type="react", reaction="hello")
    wait_for(lambda: guest.view and guest.view["people"][1].get("reaction"), guest)
    guest.drop()
    wait_for(window.together.hall.corner.cover.isVisible)
    press(window, "Ctrl+L")
    named = [each for each in window.findChildren(QLabel) if MARKUP in each.text()]
    assert len(named) >= 4 and {each.textFormat() for each in named} == {Qt.TextFormat.PlainText}
    assert not [each for each in window.findChildren(QLabel) if MARKUP in each.toolTip()]
    click_button(dialog(), "Close")
    click_button(window.together, "Let the computer cover")
    assert hosting.room.contest.people == [0]


@pytest.mark.parametrize("game", ["Table", "Connect race", "Solitaire race"])
def test_the_lobby_s_options_offer_no_seed_and_change_nothing_unless_asked(window, game):
    [button, *_] = [
        each for each in window.together.foyer.findChildren(QAbstractButton) if each.text() == game
    ]
    button.click()
    wait_for(window.together.lobby.isVisible)
    before = window.together.party.room.arrangement
    click_button(window.together.lobby, "Options")
    assert not [each for each in dialog().findChildren(QLabel) if each.isVisible() and "Seed" in each.text()]
    click_button(dialog(), "OK")
    assert window.together.party.room.arrangement == before


def test_a_host_who_sits_out_is_the_table_in_the_middle(window):
    hosting, page = host(window), window.together
    click_button(page, "I play too")
    guest = Remote(hosting.link, "Anna").connect()
    click_button(page, "Start")
    press(window, "Ctrl+L")  # a dialog here stops nobody
    play([guest], until=lambda: hosting.room.contest.step > 12)
    wait_for(lambda: page.hall.arena.state.step > 12)
    view = page.hall.arena.stage.game.hand
    assert view.thrown and not view.hand and not any(seat.tiles for seat in view.seats)
    placings = placings_grid(page.hall.arena.stage.game)
    assert all(placings.itemAt(at).widget().objectName() != "title" for at in range(placings.count()))
    click_button(dialog(), "Close")
    guest.drop()


def test_the_host_can_break_off_for_another_game_and_keep_the_guests(window):
    hosting = host(window)
    guest = Remote(hosting.link, "Anna").connect()
    click_button(window.together, "Start")
    wait_for(lambda: window.together.party.under_way)
    press(window, "Ctrl+N")
    guest.last.clear()
    click_button(dialog(), "End It")
    wait_for(lambda: "lobby" in guest.last and window.together.lobby.isVisible(), guest)
    guest.last.clear()
    click_button(window.together, "Start")
    wait_for(lambda: guest.view and guest.view["playing"] == hosting.room.playing, guest)
    guest.drop()


def test_a_racer_is_shown_each_tile_as_it_is_uncovered(window):
    room = host(window).room
    room.arrange(race("solitaire"))
    room.start("uncovered")
    page = window.together
    wait_for(lambda: page.hall.arena and page.hall.arena.state.lap is Lap.RACING)
    page.hold("rival", True)
    board, deal = page.hall.arena.stage.board, room.contest.boards[0][0].deal
    for steps, pair in enumerate(deal.line, 1):
        hidden = buried(board.plan.shape, board.board)
        assert {at for at, told in board.described()[0].items() if "Face down" in told.name} == hidden
        faces = {at: tile.face for at, tile in board.tiles.items() if at not in hidden}
        assert faces == {at: deal.board.faces[at] for at in faces}
        for place in pair:
            centre = board.mapFromScene(board.tiles[place].area.center())
            QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=centre)
        wait_for(lambda steps=steps: page.hall.arena.state.steps == steps)
    assert room.contest.scores == [1, 0]


def test_an_onlooker_sees_all_of_a_full_race_and_of_its_ending(window):
    window.resize(800, 600)
    room, page = host(window).room, window.together
    click_button(page, "I play too")
    room.arrange(race("connect", "6x4"))
    for _ in range(8):
        room.add_computer("beginner")
    room.start("watched")
    wait_for(lambda: page.hall.arena and page.hall.arena.state.lap is Lap.RACING)
    page.hold("rivals", True)
    arena = page.hall.arena
    wait_for(lambda: arena.lanes.size() == arena.size())
    assert len(arena.lanes.lanes) == 8 and arena.lanes.minimumSizeHint().height() <= arena.height()
    for pair in room.contest.boards[0][0].deal.line:
        room.contest.choose(0, choice_of(pair))
    room.changed()
    wait_for(arena.stage.panel.isVisible)
    panel = arena.stage.panel
    wait_for(lambda: not arena.lanes.isVisible() and panel.parent().size() == arena.size())
    assert arena.rect().contains(panel.geometry()) and "Rival 8" in panel.card.text


def test_a_racer_sees_the_hints_run_out(window):
    room, hint = host(window).room, window.commands.of[Command.HINT]
    options = ConnectRace.options_of(ConnectSetup("6x4", 1, hints=1))
    room.arrange(Arrangement("connect", options, helped=True))
    click_button(window.together, "Start")
    wait_for(hint.isEnabled)
    assert hint.iconText() == "Hint (1)"
    window.commands.of[Command.TAKE_HINT].trigger()
    wait_for(lambda: window.together.hall.arena.state.steps)
    assert hint.iconText() == "Hint (0)" and not hint.isEnabled()


def test_a_closed_window_goes_on_hosting_under_the_same_link(qtbot, window, make_window):
    hosting = host(window)
    guest = Remote(hosting.link, "Anna").connect()
    click_button(window.together, "Start")
    wait_for(lambda: guest.view, guest)
    hand = guest.view["view"]["hand"]
    window.close()
    wait_for(lambda: guest.closed, guest)
    assert guest.reason is None
    again = make_window()
    press(again, "Ctrl+T")
    click_button(again.together, "Go on")
    assert set(hand) <= set(guest.connect().view["view"]["hand"])
    again.run("leave")
    click_button(dialog(), "End It")
    wait_for(lambda: guest.closed, guest)
    assert guest.reason == "The host has ended the game." and not again.together.party.can_reopen


def test_a_version_1_room_reopens_and_a_damaged_one_is_set_aside(places, make_window):
    places.data.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "samples" / "rooms-v1.sqlite3", places.rooms)
    window = make_window()
    window.services.rooms.keep("damaged", "window", '{"version": 1, "room": {"arr')
    press(window, "Ctrl+T")
    click_button(window.together, "Go on")
    wait_for(lambda: window.together.party.under_way and "room.json" in notices(window))
    room = window.together.party.room
    guest = Remote(window.together.party.hosting.link, "", token=room.seats[1].token).connect()
    assert [each["name"] for each in guest.view["people"][:2]] == ["Mei", "Anna"]
    assert room.contest.host.game.state.thrown and guest.view["view"]["hand"]
    guest.drop()
    window.close()


@pytest.mark.qt_log_ignore("wildcard call disconnects", extend=True)  # within Qt 6.9, on opening again
def test_a_guest_is_told_what_is_wrong_and_comes_back_by_itself(qtbot, window, services):
    foyer, party = window.together.foyer, window.together.party

    def join(text):
        foyer.link.setText(text)
        QTest.keyClick(foyer.link, Qt.Key.Key_Return)

    join("nonsense")
    assert "A link looks like" in foyer.remark.text()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        join(f"127.0.0.1:{deaf.getsockname()[1]}/#abc")
        wait_for(lambda: "does not answer" in foyer.remark.text())
    hosting = Hosting(SavedRoom(RoomState(table())), "test", services, RoomWords(), site())
    hosting.listen("127.0.0.1")
    join(str(hosting.link))
    wait_for(window.together.lobby.isVisible)
    hosting.room.start("guest")
    wait_for(lambda: party.under_way and party.latest.moves)
    turn = party.latest.turn
    hosting.server.peers[0].drop()
    party.guest.choose(party.latest.moves[0]["id"])
    wait_for(lambda: "connection is lost" in window.together.hall.corner.text.text())
    wait_for(lambda: party.latest.turn > turn)
    hosting.room.remove(hosting.room.seats[0])
    wait_for(lambda: "taken you off" in foyer.remark.text())
    back_to(qtbot, window)
    hosting.close()


class Listener(Guest):
    """Hears whatever the test says."""

    def say(self, message):
        pass

    def close(self):
        pass


@pytest.mark.parametrize("game", [*REGISTRY, "connect", "solitaire"])
def test_a_guest_shows_true_views_and_survives_garbled_ones(window, game):
    house = House(table(game) if game in REGISTRY else race(game), program=True)
    house.play(until=lambda: game in REGISTRY and house.room.contest.host.game.state.result)
    chance, party = random.Random(game), window.together.party
    texts = [text for text in house.guests[0].texts if '"moves"' in text]
    faults = 0
    for text in (*chance.sample(texts, 5), texts[-1]):
        party.leave()
        party._follow(guest := Listener(join_message("a", "Anna", "", "en")))
        guest._hear(text)
        assert party.guest and window.together.hall.isVisible()
        for _ in range(12):
            if not party.guest:
                party._follow(guest := Listener(guest.join))
            message = json.loads(text)
            if chance.random() < 0.2:
                guest._hear(garbled(text.encode(), chance).decode(errors="replace"))
            elif chance.random() < 0.3:
                guest._hear(json.dumps(mutated(message, chance)))
            else:
                guest._hear(json.dumps(message | {"view": mutated(message["view"], chance)}))
            if party.guest:
                window.grab()
            faults += bool(guest.fault and window.together.foyer.remark.text())
    assert faults > 20
