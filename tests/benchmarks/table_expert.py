"""How strong and how quick `expert` is. The walls of the seeds used here were never used in tuning it.

Usage: python -m tests.benchmarks.table_expert [ROW[=WALLS] ...]; all rows take about an hour on two cores.
One bot plays each wall from every seat. Intervals are 95%, with the wall as the unit. Times are CPU time.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean, quantiles, stdev
from time import process_time

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.match import play_match
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement

TARGET_RATIO, MEAN_MS, P99_MS = 1.3, 20, 250
SHARE = 25  # walls for a process at a time
DISCARDER_PAYS = preset("quick", settlement=Settlement.DISCARDER_PAYS)


def careless(view, seed):
    """The expert, told that nobody pays: what it would do with no defence."""
    return BOTS["expert"](view._replace(rules=preset("quick")), seed)


# The rules, the bot, its opponents, the number of walls and their seed.
ROWS = {
    "quick": (preset("quick"), "expert", "greedy", 10_000, "held-out"),
    "traditional": (preset("traditional"), "expert", "greedy", 250, "held-out"),
    "four-rounds": (preset("four-rounds"), "expert", "greedy", 400, "held-out"),
    "two": (preset("quick", players=2), "expert", "greedy", 600, "measured-once"),
    "six": (preset("quick", players=6), "expert", "greedy", 300, "held-out"),
    "discarder-pays": (DISCARDER_PAYS, "expert", "greedy", 500, "measured-once"),
    "no-defence": (DISCARDER_PAYS, "careless", "greedy", 500, "measured-once"),
    "greedy": (preset("quick"), "greedy", "beginner", 100, "held-out"),
}


def margin(values):
    return 1.96 * stdev(values) / len(values) ** 0.5


def play(name, walls):
    """For each of these walls: the bot's points, an opponent's and the wins given away. Then its totals and times."""
    rules, player, opponent, _, seed = ROWS[name]
    bot, times, totals = careless if player == "careless" else BOTS[player], [], []

    def timed(view, seed):
        start = process_time()
        move = bot(view, seed)
        times.append(1000 * (process_time() - start))
        return move

    others = rules.players - 1
    own, theirs, given = (dict.fromkeys(walls, 0) for _ in range(3))
    bots = [timed, *[BOTS[opponent]] * others]
    for wall, seating, result in play_match(rules, bots, len(walls), seed, walls.start):
        seat = seating.index(0)
        own[wall] += result.changes[seat] / rules.players
        theirs[wall] += (sum(result.changes) - result.changes[seat]) / others / rules.players
        given[wall] += any(winner.giver == seat for winner in result.winners) / rules.players
        totals += [winner.score.total for winner in result.winners if winner.seat == seat]
    return [*own.values()], [*theirs.values()], [*given.values()], totals, times


def row(name, walls=None):
    """Prints the row, and tells whether its targets are met."""
    rules, player, opponent, usual_walls, _ = ROWS[name]
    walls = int(walls or usual_walls)
    shares = [range(1, walls + 1)[start : start + SHARE] for start in range(0, walls, SHARE)]
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play, name), shares)
        own, theirs, given, totals, times = (list(chain(*lists)) for lists in zip(*played, strict=True))

    leads = [one - other for one, other in zip(own, theirs, strict=True)]
    met = fmean(leads) > margin(leads)
    print(f"{name}: {player} against {opponent}, {walls} walls")
    print(
        f"  points a hand {fmean(own):.2f} to {fmean(theirs):.2f}, lead {fmean(leads):.2f} ± {margin(leads):.2f}"
    )
    if rules.settlement is Settlement.TALLY:
        ratio = fmean(own) / fmean(theirs)
        error = margin([one - ratio * other for one, other in zip(own, theirs, strict=True)]) / fmean(theirs)
        print(f"  ratio {ratio:.3f} ({ratio - error:.3f} to {ratio + error:.3f})")
        met = met and (name != "quick" or ratio >= TARGET_RATIO)
    print(
        f"  wins {len(totals) / walls / rules.players:.1%} of hands, mean total {fmean(totals):.1f};",
        f"gives away {fmean(given):.1%} ± {margin(given):.1%}",
    )
    p99 = quantiles(times, n=100)[-1]
    print(
        f"  {len(times)} decisions: mean {fmean(times):.1f} ms, p99 {p99:.1f}, most {max(times):.0f}",
        flush=True,
    )
    return player == "careless" or (met and fmean(times) <= MEAN_MS and p99 <= P99_MS)


if __name__ == "__main__":
    met = [row(*choice.split("=")) for choice in sys.argv[1:] or ROWS]
    sys.exit(0 if all(met) else 1)
