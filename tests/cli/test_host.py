import json
import socket

import pytest

from tests.sockets import Remote, host_command, play, wait_for


def test_host_prints_its_link_fills_the_seats_and_prints_the_scores():
    with host_command("connect", "--size", "6x4", "--number", 3) as (process, link):
        guest = Remote(link, "Anna").connect()
        play([guest])
        guest.drop()
        assert json.loads(process.stdout.readline()) == {"scores": [1, 0], "names": ["Anna", "Rival 2"]}
        assert process.wait() == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((link.address, link.port))


@pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="Windows has no gentle signal to send")
def test_a_host_that_is_stopped_tells_its_guests():
    with host_command("table", "--rules", "riichi") as (process, link):
        guest = Remote(link, "Anna").connect()
        wait_for(lambda: guest.view, guest)
        assert len(guest.view["view"]["hand"]) in (13, 14)
        process.terminate()
        wait_for(lambda: guest.closed, guest)
        assert guest.reason == "The host has ended the game." and process.wait() == 130


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host table --guests 5", "only 4 seats"),
        ("host table --skill wizard", "--skill is one of"),
        ("host table --best-of 3", "--best-of is for a race"),
        ("host connect --journey 3", "cannot be raced"),
        ("host connect --arcade", "cannot be raced"),
        ("host solitaire --listen nowhere", '"nowhere" is not a network address'),
        ("join nonsense", "A link looks like"),
    ],
)
def test_bad_input_is_named(qapp, command, arguments, cause):
    words = arguments.split()
    status, output, errors = command(
        *words[:2], *["--listen", "127.0.0.1"] * (words[0] == "host"), *words[2:]
    )
    assert (status, output) == (2, "") and cause in errors and errors.count("\n") == 1


def test_a_port_that_is_taken_is_named(qapp, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = command(
            "host", "table", "--listen", "127.0.0.1", "--port", taken.getsockname()[1]
        )
    assert status == 2 and "Cannot listen at 127.0.0.1" in errors
