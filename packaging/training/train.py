"""Teach the expert's network, and write its weights into the game. Needs g++ 12 or later and the project installed.

    python packaging/training/train.py teach CHOICES [--afresh]   learn from so many simulated choices
    python packaging/training/train.py match WALLS [--afresh]     the simulator's ratio against greedy players
    python packaging/training/train.py check                      whether the simulator judges as the game does

The work starts from the game's weights; with --afresh, from a network that corrects nothing.
"""

import argparse
import subprocess
import sys
import tempfile
import textwrap
from array import array
from collections.abc import Iterator
from math import isclose
from pathlib import Path

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.bots.expert.network import SCALE, WEIGHTS
from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.match import play_match
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.tiles import GroupShape, count_kinds

HERE = Path(__file__).parent
WEIGHTS_FILE = HERE.parents[1] / "resources" / WEIGHTS
COMPILE = ["g++", "-std=c++20", "-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-pthread"]
PHASES = (Phase.TURN, Phase.CLAIMS, Phase.ROBBING)
SHAPES = (GroupShape.PAIR, GroupShape.CHOW, GroupShape.PUNG, GroupShape.KONG)
CHECKED_WALLS, TOLERANCE = 25, 0.001


def write_weights(network: Path) -> None:
    numbers = " ".join(str(round(number * SCALE)) for number in array("f", network.read_bytes()))
    WEIGHTS_FILE.write_text(textwrap.fill(numbers, 110) + "\n", encoding="utf-8")


def position(view: View) -> Iterator[int]:
    """As `read_position` in trainer.cpp expects it."""
    claimed = view.phase is Phase.TURN and view.drawn is None
    yield from (PHASES.index(view.phase), 2 * claimed, view.turn, view.wall.drawable)
    yield view.offered or view.drawn or 0
    for pair in zip(count_kinds(view.hand), view.unseen(), strict=True):
        yield from pair
    for seat in view.seats:
        yield from (seat.discards_made, len(seat.melds))
        for meld in seat.melds:
            yield from (SHAPES.index(meld.shape), meld.tile, int(meld.concealed))
    yield len(view.discards)
    for discard in view.discards:
        yield from (discard.seat, discard.tile)


def check(trainer: Path, network: Path) -> bool:
    views, worths = [], []

    def watched(view: View, seed: str) -> Move:
        best = options(view)[0]
        if all(move.action is not Action.WIN for move in view.legal):
            views.append(view)
            worths.append(best.worth)
        return best.move

    list(play_match(preset("quick"), [watched, *[BOTS["greedy"]] * 3], CHECKED_WALLS, "check"))
    positions = "\n".join(" ".join(map(str, position(view))) for view in views) + "\n"
    lines = subprocess.check_output([trainer, "judge", network], input=positions, text=True).splitlines()
    same = sum(isclose(float(line), own, rel_tol=TOLERANCE) for line, own in zip(lines, worths, strict=True))
    print(f"The best move is worth the same in {same} of {len(views)} positions.")
    return same >= 0.99 * len(views)  # the two may break a tie differently


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=("teach", "match", "check"))
    parser.add_argument("size", nargs="?", default="100000")
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--rate", default="0.001", help="of learning, at the start")
    parser.add_argument("--seed", default="1")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trainer, network = Path(folder, "trainer"), Path(folder, "network")
        subprocess.check_call([*COMPILE, HERE / "trainer.cpp", "-o", trainer])
        if not asked.afresh:
            numbers = [int(word) / SCALE for word in WEIGHTS_FILE.read_text(encoding="utf-8").split()]
            network.write_bytes(array("f", numbers).tobytes())
        if asked.command == "check":
            return 0 if check(trainer, network) else 1
        if asked.command == "match":
            return subprocess.call([trainer, "match", network, asked.size, asked.seed])
        subprocess.check_call([trainer, "train", network, asked.size, asked.rate, asked.seed])
        write_weights(network)
    return 0


if __name__ == "__main__":
    sys.exit(main())
