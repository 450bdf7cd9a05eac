import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Note, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record

SETUP = ConnectSetup("small", 1)
START = Play.start(SETUP, SETUP.deal())
LINE = START.deal.line


def reread(text):
    record = Record.from_json(text)
    return from_record(record, ConnectSetup.from_record(record))


def worth(play, pair):
    return {2: 20, 3: 30, 4: 40}[len(play.rules.route(play.board, pair))]


@given(st.lists(st.sampled_from([1, 900, 4999, 5000, 5001, 20_000]), min_size=30, max_size=30))
def test_the_score_is_bends_times_combo_plus_the_bonus_and_comes_again_from_the_record(gaps):
    play, now, times, expected = START, 0, 1, 0
    for index, (pair, gap) in enumerate(zip(LINE, gaps, strict=True)):
        assert play.score == expected
        now += gap
        times = min(times + 0.5, 3) if index and gap <= 5000 else 1
        expected += worth(play, pair) * times
        play = apply(play, pair, now / 1000)
    assert play.score == expected + 4 * max(0, (240_000 - now) // 1000) + 3 * 120
    assert reread(to_record(play, 0).to_json()) == play


def test_undo_takes_the_points_back_and_ends_the_combo_and_redo_starts_none():
    two = apply(apply(START, LINE[0], 1), LINE[1], 2)
    three = apply(two, LINE[2], 3)
    undone = apply(three, Note.UNDO, 3.5)
    assert (undone.score, undone.combo) == (two.score, None)
    assert apply(undone, LINE[2], 4).score == two.score + worth(two, LINE[2])
    redone = apply(undone, Note.REDO, 4)
    assert (redone.score, redone.combo) == (three.score, None)


def test_a_shuffle_keeps_the_points_and_costs_its_share_of_the_bonus():
    one = apply(START, LINE[0], 1)
    play = apply(one, one.next_shuffle(), 2)
    assert play.score == one.score
    for pair in play.step.line:
        play = apply(play, pair, 500)
    assert (play.bonus.time, play.bonus.shuffles) == (0, 2 * 120)


def test_a_game_from_the_first_release_never_gets_a_score():
    play = reread((Path(__file__).parents[2] / "samples" / "connect-v1.mjgame").read_text())
    play = apply(play, next(play.rules.pairs(play.board)), 90)
    assert reread(to_record(play, 90).to_json()).score is None


def test_a_save_that_spent_a_shuffle_on_the_last_pair_still_loads():
    play = START
    for pair in LINE[:-1]:
        play = apply(play, pair)
    assert play.needs_no_shuffle
    assert reread(to_record(apply(play, play.next_shuffle()), 9).to_json()).counters.shuffles == 1


@pytest.mark.parametrize("log", [[5, 4], [-1], [10**13], [1.5], [True]])
def test_a_clock_that_makes_no_sense_is_damage(log):
    with pytest.raises(InputError, match="log"):
        reread(json.dumps(json.loads(to_record(START, 0).to_json()) | {"log": log}))
