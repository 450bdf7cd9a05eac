"""How far the model of a person gets in Arcade: python packaging/levels/arcade.py"""

import random
import statistics
from typing import cast

from person import SLOWNESS, find_pair

from mahjongconnect.games.connect.arcade import PACES, Run, first_board
from mahjongconnect.games.pairs.play import Play, apply

RUNS = 40


def simulate(pace: str, number: int, slowness: float) -> Run:
    """With no hints."""
    setup, chance = first_board(pace, number), random.Random(number)
    run = Run.of(Play.start(setup, setup.deal()))
    while not run.over:
        if run.between_boards:
            run = run.next_board()
        move, spent = (run.next_shuffle(), 0.0) if run.step.stuck else find_pair(run, chance)
        seconds = run.now / 1000 + slowness * spent
        late = seconds > run.deadline / 1000
        run = cast(Run, run.ended(run.deadline / 1000) if late else apply(run, move, seconds))
    return run


def main() -> None:
    print("| Pace | Player | Boards: median (least to most) | Minutes | Lives lost | Ended by the bar |")
    print("|---|---|---|---|---|---|")
    for pace in PACES:
        for player, slowness in SLOWNESS.items():
            runs = [simulate(pace, number, slowness) for number in range(1, RUNS + 1)]
            boards = [run.cleared for run in runs]
            minutes = statistics.median(run.now for run in runs) / 60_000
            lost = statistics.mean(
                run.boards[0].setup.shuffles + run.setup.ordinal - run.lives for run in runs
            )
            print(
                f"| {pace} | {player} | {statistics.median(boards):g} ({min(boards)} to {max(boards)})",
                f"| {minutes:.0f} | {lost:.1f} | {sum(run.out_of_time for run in runs)} of {RUNS} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
