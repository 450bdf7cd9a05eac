"""The code, the limits that need no socket, and seeded fuzzing of what a host reads."""

import json
import math
import random

import pytest

from mahjongconnect.engine.together.addresses import Adapter, ranked
from mahjongconnect.engine.together.link import JoinLink, new_code
from mahjongconnect.engine.together.web import respond
from mahjongconnect.ui.together.site import site
from tests.rooms import MARKUP, Caller, House, garbled, mutated, table


def test_a_code_has_at_least_40_bits():
    codes = [new_code() for _ in range(200)]
    assert len(set(codes)) == 200 and len(codes[0]) * math.log2(len(set("".join(codes)))) >= 40


def test_a_wrong_guess_slows_its_address_right_or_wrong_but_nobody_else():
    house = House(table(), guests=1, seed=None)
    wrong = Caller(house, "Wrong", "guesser")
    wrong.joining["code"] = "2222222222"
    wrong.connect()
    right, other = house.call("Right", address="guesser"), house.call("Other")
    house.clock.advance(0.9)
    assert not (wrong.texts or right.texts) and other.last["seated"]
    house.clock.advance(0.2)
    assert wrong.closed and "not for the game" in wrong.reason and right.last["seated"]


def test_joining_may_take_ten_seconds():
    house = House(table(), guests=0, seed=None)
    idle = Caller(house, "Idle").connect(join=False)
    house.clock.advance(9.9)
    assert not idle.closed
    house.clock.advance(0.2)
    assert idle.closed and idle.reason == "Joining took too long."


def test_twenty_messages_a_second_are_read_and_a_flood_is_turned_away():
    house = House(table())
    house.clock.advance(5)
    guest, heard = house.guests[0], len(house.guests[0].texts)
    for _ in range(50):
        guest.say(type="ask", what="view")
    assert len(guest.texts) == heard + 20
    house.clock.advance(1.01)
    assert len(guest.texts) == heard + 40
    for _ in range(50):
        guest.say(type="ask", what="view")
    assert guest.closed and "Too many" in guest.reason and not house.guests[1].closed


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (MARKUP, MARKUP),
        (" An\nna\u202e ", "An na"),
        ("guest 0", "guest 0 2"),
        ("x" * 24, "x" * 24),
        ("x" * 25, None),
        (" \u200b", None),
    ],
)
def test_a_name_is_one_line_of_plain_text(given, kept):
    house = House(table(), guests=1, seed=None)
    guest = house.call(given)
    if kept:
        assert house.guests[0].last["lobby"]["people"][1]["name"] == kept
    else:
        assert guest.closed and guest.reason == "A name has 1 to 24 characters."


def test_unknown_keys_are_ignored_and_another_protocol_is_named():
    house = House(table(), guests=0, seed=None)
    assert house.call("Anna", colour="green").last["seated"]
    assert "another version" in house.call("Ben", protocol=2).reason


def test_no_garbled_message_harms_anybody_but_its_sender():
    chance, house = random.Random(16), House(table(players=3), guests=3, program=True)
    *others, vandal = house.guests
    refusals = 0
    for _ in range(400):
        house.clock.advance(0.06)
        move = {"type": "move", "turn": vandal.view["turn"], "id": "none"}
        message = chance.choice([vandal.joining, move, {"type": "ask", "what": "view"}])
        if chance.random() < 0.2:
            vandal.connect(join=False)
        if chance.random() < 0.5:
            vandal.send_text(json.dumps(mutated(message, chance)))
        else:
            vandal.send_text(garbled(json.dumps(message).encode(), chance).decode(errors="replace"))
        refusals += bool(vandal.reason)
        if vandal.closed or not vandal.view:
            vandal.connect()
    assert refusals > 130 and not any(guest.closed for guest in others)
    house.play(until=lambda: house.room.contest.step > 8)
    assert house.room.contest.step > 8


def request(path, *headers, method="GET"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: 127.0.0.1:5", *headers, "", ""]).encode()


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/%2e%2e/icons/app.svg", "/index.html", "//", "/page.js/"]
)
def test_only_the_listed_files_are_served(path):
    assert respond(request(path), site()).startswith(b"HTTP/1.1 404")


def test_every_file_comes_under_a_policy_that_allows_nothing_from_elsewhere(qapp):
    for path in site():
        head = respond(request(path), site()).partition(b"\r\n\r\n")[0].decode()
        assert head.startswith("HTTP/1.1 200") and "default-src 'none'; script-src 'self';" in head
        assert "unsafe" not in head and "*" not in head


@pytest.mark.parametrize("header", ["A: \0", "A: b\nc", "A b: c", ": b", "A"])
def test_a_malformed_header_never_reaches_qt(header):
    assert respond(request("/play", "Upgrade: websocket", header), {}).startswith(b"HTTP/1.1 400")


def test_garbled_requests_get_a_listed_file_or_a_refusal(qapp):
    chance, files, statuses = random.Random(16), site(), set()
    requests = [
        request("/", "Accept-Language: de, en;q=0.5"),
        request("/play", "Upgrade: websocket", "Origin: http://127.0.0.1:5"),
        request("/", method="POST"),
    ]
    for _ in range(4000):
        answer = respond(garbled(chance.choice(requests), chance), files)
        statuses.add(answer and int(answer[9:12]))
        if answer:
            head, _, body = answer.partition(b"\r\n\r\n")
            assert head.count(b"\n") == 7 and (len(body) < 40 or body == files["/"]([]).body)
    assert statuses == {None, 200, 400, 403, 404, 405, 426, 431}


@pytest.mark.parametrize(
    "link", [JoinLink("192.168.1.20", 41234, "k7m2p9xq4d"), JoinLink("fd00::2", 80, "a")]
)
def test_a_link_is_found_in_the_message_that_it_came_in(link):
    assert JoinLink.found_in(f"Come and play: {str(link).upper()} !") == link


def test_the_house_s_own_network_is_offered_first():
    listed = [
        ("127.0.0.1", "lo"),
        ("172.17.0.1", "docker0"),
        ("10.0.0.5", "eth0"),
        ("192.168.1.9", "wlan0", True),
    ]
    assert [each.name for each in ranked([Adapter(*each) for each in listed])] == [
        "wlan0",
        "eth0",
        "docker0",
        "lo",
    ]
