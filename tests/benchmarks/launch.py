"""Launch to window and to painted board, CPU until settled, and memory, beside Debian's kshisen.

    python -m tests.benchmarks.launch [--runs N] [COMMAND ...]

COMMAND is the frozen game in build/frozen/ unless given. Needs Linux with xvfb, x11-utils, dbus and kshisen.
The two take turns on a display of their own, with warm caches and the settings their first launch left.
The window is there when X maps it. The board is painted once nine tenths of the window have their final look.
CPU is that of all a launch's processes and threads, the worker included, until 2.5 s after the window.
"""

import argparse
import ctypes
import mmap
import os
import selectors
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

FROZEN = Path(__file__).parents[2] / "build" / "frozen" / "mahjongconnect" / "mahjongconnect"
KSHISEN = "/usr/games/kshisen"
TARGETS = {"window": 1.4, "CPU": 2.3}  # times KShisen's
UNITS = {"window": "ms", "board": "ms", "CPU": "ms", "memory": "MiB"}
WIDTH, HEIGHT = 1440, 900
SETTLE_SECONDS = 2.5
GIVE_UP_SECONDS = 30
SAMPLE_EVERY = 4 * 257  # bytes: one colour of every 257th pixel


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def processes_of(session):
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == session:
                yield folder


def memory_mib(process):
    """Proportional set size, so that pages shared between a launch's processes count once."""
    lines = (process / "smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_ms(process):
    """With its ended threads, to the nanosecond, and the children it has waited for, to the tick."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(int(process.name), ctypes.byref(clock))
    children = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[13:15]))
    return 1000 * (time.clock_gettime(clock.value) + children / os.sysconf("SC_CLK_TCK"))


def painted_at(frames):
    final = frames[-1][1]
    lit = [index for index, value in enumerate(final) if value]
    if not lit:
        sys.exit("Nothing was painted.")
    return next(when for when, frame in frames if sum(frame[i] == final[i] for i in lit) >= 0.9 * len(lit))


def launch(command, environment, screen):
    """One figure for each of UNITS."""
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with (
        running(watch, env=environment, stdout=subprocess.PIPE) as events,
        selectors.DefaultSelector() as ready,
    ):
        ready.register(events.stdout, selectors.EVENT_READ)
        time.sleep(0.5)
        start = time.perf_counter()
        with running(command, env=environment, stdout=subprocess.DEVNULL) as game:
            heard = b""
            while b"\nMapNotify" not in heard:
                if not ready.select(GIVE_UP_SECONDS):
                    sys.exit(f"{command[0]} opened no window.")
                heard += os.read(events.stdout.fileno(), 65536)
            window = time.perf_counter() - start
            frames = []
            while (now := time.perf_counter() - start) < window + SETTLE_SECONDS:
                frames.append((now, screen[-WIDTH * HEIGHT * 4 + 1 :: SAMPLE_EVERY]))
                time.sleep(0.005)
            processes = list(processes_of(game.pid))
            return {
                "window": window * 1000,
                "board": painted_at(frames) * 1000,
                "CPU": sum(map(cpu_ms, processes)),
                "memory": sum(map(memory_mib, processes)),
            }


def measure(commands, runs):
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        environment = {"HOME": home, "XDG_RUNTIME_DIR": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        servers = {
            "DISPLAY": [
                "Xvfb",
                "-displayfd",
                "1",
                "-noreset",
                "-fbdir",
                home,
                "-screen",
                "0",
                f"{WIDTH}x{HEIGHT}x24",
            ],
            "DBUS_SESSION_BUS_ADDRESS": ["dbus-daemon", "--session", "--print-address"],
        }
        for variable, command in servers.items():
            server = stack.enter_context(running(command, env=environment, stdout=subprocess.PIPE, text=True))
            address = server.stdout.readline().strip()
            environment[variable] = f":{address}" if variable == "DISPLAY" else address
        file = stack.enter_context(Path(home, "Xvfb_screen0").open("rb"))
        screen = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        rounds = [[launch(command, environment, screen) for command in commands] for _ in range(runs + 1)]
    return zip(*rounds[1:], strict=True)  # the first round fills the caches


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    results = measure([arguments.command or [str(FROZEN)], [KSHISEN]], arguments.runs)
    print(f"Median (least to most) of {arguments.runs} launches; load average {os.getloadavg()[0]:.1f}")
    medians = []
    for name, launches in zip(("Mahjong Connect", "KShisen"), results, strict=True):
        columns = {figure: [launch[figure] for launch in launches] for figure in UNITS}
        medians.append(median := {figure: statistics.median(columns[figure]) for figure in UNITS})
        figures = (
            f"{f} {median[f]:.0f} ({min(c):.0f} to {max(c):.0f}) {UNITS[f]}" for f, c in columns.items()
        )
        print(f"{name:16}", ", ".join(figures))
    ratios = {figure: medians[0][figure] / medians[1][figure] for figure in TARGETS}
    for figure, ratio in ratios.items():
        print(f"{figure}: {ratio:.2f} times KShisen's; the target is at most {TARGETS[figure]}.")
    return int(any(ratios[figure] > target for figure, target in TARGETS.items()))


if __name__ == "__main__":
    sys.exit(main())
