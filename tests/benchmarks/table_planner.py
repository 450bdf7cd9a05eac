"""The computer players under Hong Kong, Classical, Chinese Official and Riichi rules, and the time of a review.

Usage: python -m tests.benchmarks.table_planner [--results FILE] [ROW[=SIZE] ...]; all rows take about an hour.
Each hand or game is added to FILE as it ends, and a run that was stopped goes on from there.
The usual seed was never used in tuning. Intervals are 95%, with the hand or game as the unit. Times are CPU time.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from jansou.game.agents import SmartEfficiencyAgent

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS, expert
from mahjongconnect.games.table.coach.review import replays, weigh
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.match import play_games, play_wall
from mahjongconnect.games.table.rules import preset
from tests.benchmarks.table_expert import P99_MS, margin
from tests.games.table.riichi.jansou_bridge import play_beside_jansou

MOST_DRAWN = {"hong-kong": 0.25, "classical": 0.15, "chinese-official": 0.15}
MEAN_PLACE, DEAL_INS, REVIEW_SECONDS = 2.25, 0.13, 30


class TimedExpert:
    def __init__(self):
        self.times = []

    def __call__(self, view, seed):
        start = process_time()
        move = expert(view, seed)
        self.times.append(round(1000 * (process_time() - start), 1))
        return move

    def figures(self, game, seat):
        """Equal scores share the mean of their places."""
        places, results = {each.seat: each.place for each in game.ledger.placings}, game.ledger.results
        return {
            "place": places[seat] + ([*places.values()].count(places[seat]) - 1) / 2,
            "hands": len(results),
            "won": sum(seat in result.winning_seats for result in results),
            "given": sum(any(winner.giver == seat for winner in result.winners) for result in results),
            "times": self.times,
        }


def steady_hand(name, seed, number):
    wall = shuffled_wall(preset(name), seed, number)
    return {"drawn": not play_wall(preset(name), wall, [BOTS["greedy"]] * 4, f"{seed}/{number}").winners}


def against_steady(name, seed, number):
    with patch.dict(BOTS, expert=(timed := TimedExpert())):
        [played] = play_games(preset(name), ["expert", *["greedy"] * 3], 1, seed, number)
    return timed.figures(played.game, played.seating.index(0))


def against_jansou(_name, seed, number):
    rng, seat = Rng(seed, number), number % 4
    players = [SmartEfficiencyAgent(rng.next64()) for _ in range(4)]
    players[seat] = timed = TimedExpert()
    return timed.figures(play_beside_jansou(players, f"{seed}-{number}"), seat)


def review(name, seed, number):
    """Of a beginner, who leaves the most to explain."""
    [played] = play_games(preset(name), ["beginner", *["greedy"] * 3], 1, seed, number)
    start = process_time()
    choices = sum(weigh(*replay).choices for replay in replays(played.game, played.seating.index(0)))
    return {"seconds": process_time() - start, "choices": choices}


def tell_drawn(name, hands):
    drawn = [hand["drawn"] for hand in hands]
    print(f"  drawn {fmean(drawn):.1%} ± {margin(drawn):.1%}")
    return fmean(drawn) <= MOST_DRAWN[name]


def tell_strength(name, games):
    places, times = [game["place"] for game in games], [time for game in games for time in game["times"]]
    hands, won, given = (sum(game[key] for game in games) for key in ("hands", "won", "given"))
    error = margin([game["given"] - given / hands * game["hands"] for game in games]) * len(games) / hands
    p99 = quantiles(times, n=100)[-1]
    print(f"  mean place {fmean(places):.2f} ± {margin(places):.2f}")
    print(f"  of {hands} hands, wins {won / hands:.1%} and deals in {given / hands:.1%} ± {error:.1%}")
    print(f"  {len(times)} decisions: mean {fmean(times):.1f} ms, p99 {p99:.0f}, most {max(times):.0f}")
    return fmean(places) <= MEAN_PLACE and p99 <= P99_MS and (name != "riichi" or given / hands <= DEAL_INS)


def tell_review(_name, games):
    seconds = [game["seconds"] for game in games]
    choices = fmean(game["choices"] for game in games)
    print(f"  {choices:.0f} choices a game: mean {fmean(seconds):.1f} s, most {max(seconds):.1f}")
    return max(seconds) <= REVIEW_SECONDS


class Row(NamedTuple):
    preset: str
    play: Callable
    tell: Callable  # prints the figures, and says whether the targets are met
    size: int


ROWS = {
    **{f"{name}-drawn": Row(name, steady_hand, tell_drawn, 500) for name in MOST_DRAWN},
    **{name: Row(name, against_steady, tell_strength, 200) for name in MOST_DRAWN},
    "riichi": Row("riichi", against_jansou, tell_strength, 300),
    "riichi-review": Row("riichi", review, tell_review, 8),
    **{f"{name}-review": Row(name, review, tell_review, 2) for name in MOST_DRAWN},
}


def run(results, seed, name, size=None):
    row, key = ROWS[name], f"{name} {seed}"
    size = int(size or row.size)
    results.touch()
    done = [each for line in results.read_text().splitlines() if (each := json.loads(line))["row"] == key]
    while len(done) < size:
        done.append({"row": key, **row.play(row.preset, seed, len(done) + 1)})
        with results.open("a") as file:
            print(json.dumps(done[-1]), file=file)
    print(f"{name}, {size} of them")
    return row.tell(row.preset, done[:size])


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with TemporaryDirectory() as folder:
        parser = ArgumentParser()
        parser.add_argument("rows", nargs="*", default=ROWS)
        parser.add_argument("--results", type=Path, default=Path(folder, "results.jsonl"))
        parser.add_argument("--seed", default="planner-held-out")
        asked = parser.parse_args()
        met = [run(asked.results, asked.seed, *choice.split("=")) for choice in asked.rows]
    sys.exit(0 if all(met) else 1)
