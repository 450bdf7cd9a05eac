import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from mahjongconnect.core.record import Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure

KEYS = {
    Measure.SCORE: lambda result: -result.score,
    Measure.TIME: lambda result: result.seconds,
    Measure.SELECTIONS: lambda result: (result.selections, result.seconds),
}


def test_a_top_ten_is_the_best_unaided_first_wins_of_its_kind(services):
    rng, results = Rng("top ten"), []
    for number in range(120):
        won, unaided, first = (rng.below(4) > 0 for _ in range(3))
        figures = {
            "score": 50 * rng.below(3),
            "selections": rng.below(5),
            "unaided": unaided,
            "replay": not first,
        }
        results.append(
            Result("connect", rng.choice(["small", "large"]), str(number), won, rng.below(9), **figures)
        )
        services.store.finish(Record("connect", {}, "", {}, id=str(number)), results[-1], 0)
    for measure, key in KEYS.items():
        fit = [r for r in results if r.variant == "small" and r.won and r.unaided and not r.replay]
        fit = [r for r in fit if r.score or measure is not Measure.SCORE]
        found = services.statistics.top_ten("connect", "small", measure)
        assert len(fit) > 10 and [game.result for game in found] == sorted(fit, key=key)[:10]


def test_the_upgrade_marks_a_second_playing_of_a_deal_as_a_replay(places, make_services):
    places.games.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "games-v1.sqlite3", places.games)
    with closing(sqlite3.connect(places.games)) as old, old:
        for row in old.execute("SELECT * FROM results WHERE game = 'connect'").fetchall():
            old.execute(f"INSERT INTO results VALUES (NULL, 'again'{', ?' * len(row[2:])})", row[2:])
    services = make_services()
    again, first = (game.result for game in services.statistics.entries("connect", None, 5))
    assert (first.replay, again.replay) == (False, True)
    assert services.store.has_seen("connect", first.variant, first.seed)
    services.store.see("connect", "small", "77")
    services.store.forget_results("connect")
    assert not services.store.has_seen("connect", "small", "77")
