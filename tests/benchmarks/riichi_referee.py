"""Our Riichi games, refereed move by move by jansou's engine and replayed from their mjai logs by both.

python -m tests.benchmarks.riichi_referee [GAMES]
"""

import sys
from collections import Counter

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.mjai.reading import read_log
from mahjongconnect.games.table.mjai.writing import mjai_text
from tests.games.table.riichi.jansou_bridge import check_export, play_beside_jansou, rash


def main(games=200):
    seen, differences = Counter(), Counter()
    for number in range(games):
        players = [rash] * 4
        if number % 2:
            players[number // 2 % 4] = BOTS["greedy"]
        game = play_beside_jansou(players, f"referee-{number}", differences)
        check_export(game)
        assert read_log(mjai_text(game, "ABCD").encode()).standings == game.ledger.standings
        seen.update(hands=len(game.hands), moves=sum(len(hand.moves) for hand in game.hands))
        seen.update(
            {
                "West rounds": game.hands[-1].start.balance.rounds_done > 1,
                "below zero": min(game.ledger.now.scores) < 0,
            }
        )
        for result in game.ledger.results:
            seen[result.no_win.key if result.no_win else f"{len(result.winners)} winning"] += 1
            seen.update("liability" for winner in result.winners if winner.liable is not None)
            seen.update(
                line.pattern.key for each in result.winners for line in each.score.lines if not line.points
            )
        print(f"{number + 1} of {games}", end="\r", file=sys.stderr)
    print(
        f"{games} games agree.\nWhat came up: {dict(seen.most_common())}\nKnown differences: {dict(differences)}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
