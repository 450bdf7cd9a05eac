"""How fast each rule set scores the hands that its tests hold: each hand once, with caches cold.

Usage: python -m tests.benchmarks.table_scoring
"""

import sys
from time import process_time

from mahjongconnect.games.table.cases import read_case
from mahjongconnect.games.table.rules import preset
from tests.games.table.club.samples import NAMES, cases

TARGET = 2000  # hands for each second of CPU time


def speed(name):
    rules = preset(name)
    wins = [read_case(case, rules) for case in cases(name)]
    start = process_time()
    for win in wins:
        rules.score(win)
    per_second = len(wins) / (process_time() - start)
    print(f"{name}: {len(wins)} hands, {per_second:.0f} a second")
    return per_second


if __name__ == "__main__":
    sys.exit(min(map(speed, NAMES)) < TARGET)
