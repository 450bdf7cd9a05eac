"""Check the hint's aims and figures under the house rules: python -m tests.benchmarks.table_hints [POSITIONS]"""

import sys
from collections import Counter

from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.notation import format_tiles
from tests.games.table.decisions import decisions
from tests.games.table.helpers import PRESETS
from tests.games.table.honest_hints import fault_in


def main(positions: int) -> int:
    reasons, aims, faults = Counter(), Counter(), 0
    for rules in PRESETS.values():
        for state, seat in decisions(rules, positions // len(PRESETS)):
            advice = advise(view := view_of(state, seat))
            reasons[advice.reason.name] += 1
            aims.update([advice.aim.name.text] if advice.aim else [])
            if fault := fault_in(view, advice):
                faults += 1
                print(rules.preset, format_tiles(view.hand), view.me.melds, advice, fault, flush=True)
    print(f"{reasons.total()} hints, {aims.total()} with an aim, {faults} false", reasons, aims, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3000))
