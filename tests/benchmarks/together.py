"""Playing together: a move's delay, a bad link (as root) and the host's memory. For Linux."""

import argparse
import ctypes
import fcntl
import json
import os
import random
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, deque
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.hosting import Hosting, SavedRoom
from mahjongconnect.engine.together.room import RoomState
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.together.site import site
from mahjongconnect.ui.together.words import RoomWords
from tests.rooms import table
from tests.sockets import Remote, host_command, play, wait_for

MOVES_TIMED = 500
LOSS, ONE_WAY_SECONDS = 0.05, 0.2
NEAR, FAR = "10.9.0.1", "10.9.0.2"
NEW_NETWORK, MAKE_TUNNEL, BARE_PACKETS = 0x40000000, 0x400454CA, 0x1001  # Linux's numbers


@contextmanager
def table_of(players, seed, listen="127.0.0.1", through=None):
    """The real `host` command, with a scripted page in every seat."""
    options = ("--players", players, "--guests", players, "--pace", 5, "--seed", seed)
    with host_command("table", *options, listen=listen) as (process, link):
        link = link._replace(address=through or listen)
        guests = [Remote(link, f"Guest {number}").connect() for number in range(players)]
        wait_for(lambda: all(guest.view for guest in guests), *guests)
        yield process, guests


def step(guest):
    return guest.view["view"]["step"]


def cpu_seconds(process):
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9


def time_a_move(process, guests):
    """In ms: until all have heard, and the host's CPU meanwhile. None for a claim or pass, which is held back."""
    guest = next(each for each in guests if each.moves)
    before, turn, actions = step(guest), guest.view["turn"], {move["action"] for move in guest.moves}
    start, spent = time.perf_counter(), cpu_seconds(process)
    guest.move()
    if "discard" not in actions:
        wait_for(lambda: guest.view["turn"] > turn, *guests)
        return None
    wait_for(lambda: all(step(each) > before for each in guests), *guests)
    return 1000 * (time.perf_counter() - start), 1000 * (cpu_seconds(process) - spent)


def time_a_game(seed):
    def at_rest():
        return len(set(map(step, guests))) == 1 and any(each.moves or each.view["over"] for each in guests)

    with table_of(6, seed) as (process, guests):
        while wait_for(at_rest, *guests) and not guests[0].view["over"]:
            yield time_a_move(process, guests)


def delay():
    timed = filter(None, (each for game in count() for each in time_a_game(f"delay-{game}")))
    delays, work = zip(*islice(timed, MOVES_TIMED), strict=True)
    for name, times in (("from a move to the last of six views", delays), ("the host's CPU in that", work)):
        p99 = statistics.quantiles(times, n=100)[98]
        print(f"{name}: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms, of {len(times)}")
    print(f"load average {os.getloadavg()[0]:.1f}")


def bad_link():
    """In a network namespace of its own, all that is sent to FAR comes back from there late, or not at all."""
    if ctypes.CDLL(None).unshare(NEW_NETWORK):
        sys.exit("This needs the right to make a network namespace.")
    tunnel, fates = os.open("/dev/net/tun", os.O_RDWR), Counter()
    fcntl.ioctl(tunnel, MAKE_TUNNEL, struct.pack("16sH", b"bad", BARE_PACKETS))
    for command in (f"ip address add {NEAR}/24 dev bad", "ip link set bad up", "ip link set lo up"):
        subprocess.run(command.split(), check=True)
    threading.Thread(target=mirror, args=(tunnel, fates), daemon=True).start()
    with table_of(4, "bad link", NEAR, FAR) as (process, guests):
        start = time.perf_counter()
        play(guests, patience=1200)
        print(f"finished in {time.perf_counter() - start:.0f} s: {json.loads(process.stdout.readline())}")
    print(f"{step(guests[0])} steps; packets: {dict(fates)}")


def mirror(tunnel, fates):
    """Swapping a packet's two addresses leaves its checksums right."""
    chance, on_the_way = random.Random(1), deque()
    while True:
        wait = max(on_the_way[0][0] - time.monotonic(), 0) if on_the_way else None
        if select.select([tunnel], [], [], wait)[0]:
            packet, lost = os.read(tunnel, 2000), chance.random() < LOSS
            fates["lost" if lost else "carried"] += 1
            if not lost:
                back = packet[:12] + packet[16:20] + packet[12:16] + packet[20:]
                on_the_way.append((time.monotonic() + ONE_WAY_SECONDS, back))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(tunnel, on_the_way.popleft()[1])


def memory():
    """The window's own kind of room, which has rematches, in this process. A guest reconnects before every move."""
    application, services, chance = QCoreApplication([]), Services(Places.of_user()), random.Random(1)
    hosting = Hosting(SavedRoom(RoomState(table(players=2))), "benchmark", services, RoomWords(), site())
    hosting.listen("127.0.0.1")
    guests, connections = [Remote(hosting.link, name).connect() for name in "AB"], 0
    for hand in range(1, 111):
        hosting.room.start(f"memory-{hand}")
        wait_for(lambda: all(guest.view and not guest.view["over"] for guest in guests), *guests)
        while not hosting.room.contest.over:
            wait_for(lambda: hosting.room.contest.over or any(each.moves for each in guests), *guests)
            for guest in guests:
                if guest.moves and guest.connect().moves:
                    guest.texts.clear()
                    connections, turn = connections + 1, guest.view["turn"]
                    guest.move()
                    if chance.random() < 0.1:  # before the answer
                        guest.connect()
                    else:
                        wait_for(lambda guest=guest, turn=turn: guest.view["turn"] > turn, *guests)
        wait_for(lambda: all(guest.view["over"] for guest in guests), *guests)
        if hand % 10 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            resident = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
            print(f"after {hand} hands and {connections} reconnections: {resident:.1f} MiB", flush=True)
    hosting.close()
    services.close()
    application.quit()


def main():
    parts = {part.__name__: part for part in (delay, bad_link, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update({f"XDG_{name}_HOME": f"{folder}/{name}" for name in ("CONFIG", "DATA", "STATE")})
        parts[parser.parse_args().part]()


if __name__ == "__main__":
    main()
