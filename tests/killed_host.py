"""Kill the `host` command at random moments, in quick form for the tests and in full for the benchmark."""

import json
import random
import time

from tests.rooms import House, table
from tests.sockets import Remote, host_command, play, wait_for


def kill_hosts(kills):
    """Each game must end just as it does undisturbed. Returns how many were played."""
    moments, games = random.Random(1), 0
    while kills:
        games += 1
        kills = _play_a_game(f"killed-{games}", kills, moments)
    return games


def _play_a_game(seed, kills, moments):
    """Returns how many kills are still to come."""
    command, guests, seen = ("table", "--players", 2, "--guests", 2, "--pace", 5, "--seed", seed), [], []
    while True:
        with host_command(*command) as (process, link):
            guests = guests or [Remote(link, f"Guest {number}") for number in range(2)]
            assert link == guests[0].link
            for guest in guests:
                guest.connect()
            wait_for(lambda guests=guests: all(guest.view for guest in guests), *guests)
            for guest, before in zip(guests, seen, strict=False):
                assert guest.view["turn"] >= before["turn"], "a move was lost"
                assert guest.view["view"]["step"] >= before["view"]["step"], "a move was lost"
            end = time.monotonic() + (moments.uniform(0, 0.8) if kills else float("inf"))
            play(guests, until=lambda end=end: time.monotonic() > end)
            if guests[0].view["over"]:
                scores = json.loads(process.stdout.readline())["scores"]
                break
            time.sleep(moments.uniform(0, 0.005))
            process.kill()
            wait_for(lambda guests=guests: all(guest.closed for guest in guests), *guests)
            seen, kills = [guest.view for guest in guests], kills - 1
    undisturbed = House(table(players=2), seed=seed)
    undisturbed.play()
    assert scores == undisturbed.room.contest.scores
    for guest, twin in zip(guests, undisturbed.guests, strict=True):
        guest.drop()
        assert guest.view["view"] == twin.view["view"], "a move was played twice"
    return kills
