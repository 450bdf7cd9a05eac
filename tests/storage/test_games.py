import csv
import io
import sqlite3
from contextlib import closing
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.core.record import Record
from mahjongconnect.storage.games import GameStore, Result
from mahjongconnect.storage.statistics import Statistics, write_games_csv
from mahjongconnect.storage.trouble import Trouble


@pytest.fixture
def store(tmp_path):
    troubles = []
    made = GameStore(tmp_path / "games.sqlite3", lambda trouble, path: troubles.append((trouble, path)))
    made.troubles = troubles
    yield made
    made.database.close()


def record(key):
    return Record("connect", {}, "1", {}, id=str(key))


def finish(store, key, won=True, seconds=10.0, variant="small", seed="1", **figures):
    return store.finish(record(key), Result("connect", variant, seed, won, seconds, **figures), 1e9)


def test_summaries(store):
    for key, won in enumerate([True, True, True, False, True, True]):
        finish(store, key, won, 10.0 * (key + 1), unaided=key > 1, hints=key)
        finish(store, f"other {key}", False, variant="large")
    large, small = Statistics(store.database).summaries("connect")
    assert (small.played, small.won, small.lost, small.streak, small.best_streak) == (6, 5, 1, 2, 3)
    assert (small.best_seconds, small.average_seconds, small.hints) == (30, 34, 15)
    assert (large.streak, large.best_seconds, large.average_seconds) == (0, None, None)


def test_a_game_is_counted_once(store):
    assert finish(store, "same") and finish(store, "same")
    assert len(Statistics(store.database).entries("connect", None, 5)) == 1


def test_finishing_and_clearing_the_autosave_are_one_transaction(store):
    store.save(record("a"))
    broken = Result("connect", "small", "1", True, None)
    assert store.finish(record("a"), broken, 0) is False
    assert len(store.playing("connect")) == 1 and Statistics(store.database).summaries("connect") == []


def test_reading_creates_nothing(store):
    assert store.playing("connect") == [] and not store.database.path.exists()


def test_a_damaged_database_is_set_aside(store):
    store.database.path.write_bytes(junk := b"not a database" * 100)
    assert finish(store, 1)
    [(trouble, kept)] = store.troubles
    assert trouble is Trouble.DAMAGED and kept.read_bytes() == junk


def test_a_newer_database_is_left_alone(store):
    with closing(sqlite3.connect(store.database.path)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = store.database.path.read_bytes()
    assert not finish(store, 1)
    assert store.database.path.read_bytes() == before and store.troubles[0][0] is Trouble.NEWER


@pytest.mark.parametrize("seed", ["=1+1", "+1", "-1", "@a", " =1", "\t1", "\r=1"])
def test_csv_holds_no_formulas(store, seed):
    finish(store, 1, seed=seed, label='a,"b', score=-5)
    write_games_csv(Statistics(store.database).all_entries(), text := io.StringIO())
    [row] = csv.DictReader(io.StringIO(text.getvalue()))
    assert (row["seed"][0], row["label"], row["score"]) == ("'", 'a,"b', "-5")


def test_an_abandoned_game_is_played_but_has_no_score(store):
    finish(store, 1, won=False, score=-180)
    finish(store, 2, won=False, score=0, abandoned=True)
    [summary] = Statistics(store.database).summaries("connect")
    assert (summary.played, summary.best_score, summary.average_score) == (2, -180, -180)


def plain_summary(games):
    """From the definitions, one game at a time."""
    wins, whole = [each for each in games if each.won], [each for each in games if not each.abandoned]
    unaided = [each for each in wins if each.unaided]
    runs = "".join("w" if each.won else " " for each in games).split(" ")
    return {
        "played": len(games),
        "won": len(wins),
        "unaided_wins": len(unaided),
        "streak": len(runs[-1]),
        "best_streak": max(map(len, runs)),
        "best_seconds": min((each.seconds for each in unaided), default=None),
        "fewest_selections": min((each.selections for each in unaided), default=None),
        "average_seconds": fmean(each.seconds for each in wins) if wins else None,
        "average_score": fmean(each.score for each in whole) if whole else None,
        "best_score": max((each.score for each in whole), default=None),
        "best_hand": max(each.best_hand for each in games),
        **{name: sum(getattr(each, name) for each in games) for name in COUNTED},
    }


COUNTED = ("hints", "shuffles", "undos", "hands", "hands_won")
RESULTS = st.builds(
    Result,
    st.just("connect"),
    st.sampled_from(["small", "large"]),
    st.just("1"),
    seconds=st.integers(0, 99).map(float),
    score=st.integers(-9, 9),
    **dict.fromkeys(("won", "unaided", "abandoned"), st.booleans()),
    **dict.fromkeys((*COUNTED, "selections", "best_hand"), st.integers(0, 9)),
)


@given(games=st.lists(RESULTS, max_size=12))
def test_the_running_totals_are_those_of_the_games(store, games):
    store.forget_results("connect")
    for key, game in enumerate(games):
        store.finish(record(key), game, 0)
    summaries = Statistics(store.database).summaries("connect")
    assert [each.variant for each in summaries] == sorted({game.variant for game in games})
    for summary in summaries:
        expected = plain_summary([game for game in games if game.variant == summary.variant])
        assert {name: getattr(summary, name) for name in expected} == expected
