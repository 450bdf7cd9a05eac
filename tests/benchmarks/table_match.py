"""Pace and speed of `greedy` against itself, and the speed of what a stronger bot is built from.

Usage: python -m tests.benchmarks.table_match [HANDS]
Times are CPU time; the first row starts with cold caches.
"""

import sys
from statistics import mean
from time import process_time

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.distance import distance, useful_tiles
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.match import bot_move, play_wall
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.games.table.tiles import count_kinds

REFERENCE_TURNS = {4: 9.8, 2: 15.2, 6: 8.0}


def per_second(work, items):
    start = process_time()
    for item in items:
        work(item)
    return len(items) / (process_time() - start)


def greedy_row(players, hands):
    """Prints the row; gives the wins, and whether the targets are met."""
    rules, bots = preset("quick", players=players), [BOTS["greedy"]] * players
    start = process_time()
    results = [play_wall(rules, shuffled_wall(rules, "benchmark", n), bots, str(n)) for n in range(hands)]
    speed = hands / (process_time() - start)
    won = [winner for result in results for winner in result.winners]
    turns = mean(result.turns for result in won)
    error = turns / REFERENCE_TURNS[players] - 1
    print(
        f"{players} players: {turns:.2f} turns ({error:+.1%} on the reference),",
        f"{1 - len(won) / hands:.1%} drawn,",
        f"mean total {mean(result.score.total for result in won):.1f},",
        f"{mean(result.win.self_drawn for result in won):.0%} self-drawn,",
        f"{mean(not result.score.doubles for result in won):.0%} with no double, {speed:.0f} hands a second",
    )
    return [result.win for result in won], abs(error) <= 0.08 and speed >= 50


def saving_row():
    game, _ = new_game(preset("four-rounds"), alone_against(["greedy"] * 3), "benchmark")
    while not game.over:
        if game.state.result:
            game, _ = game.next_hand()
        move = bot_move(game.state, game.state.waiting[0], BOTS["greedy"], game.seed)
        before, (game, _) = game, game.play(move)
    saving = 1000 / per_second(lambda last: to_record(before.play(last)[0]).to_json(), [move] * 500)
    loading = 1000 / per_second(from_record, [to_record(game)] * 5)
    print(f"{len(game.hands)} hands: last move and its JSON {saving:.2f} ms, loading {loading:.0f} ms")


def main(hands=2000):
    rows = [greedy_row(players, hands) for players in REFERENCE_TURNS]
    wins, rules = rows[0][0] * 20, preset("quick")
    counts = [count_kinds(win.concealed) for win in wins]
    print(
        f"A second, warm: {per_second(distance, counts):.0f} distances,",
        f"{per_second(useful_tiles, counts):.0f} lists of useful tiles,",
        f"{per_second(rules.score, wins):.0f} scores",
    )
    saving_row()
    return 0 if all(met for _, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
