from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.arcade import FLOW_ORDER, PACES, Run, first_board
from mahjongconnect.games.connect.arcade_record import read_run, write_run
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.pairs.play import Play, apply


def begin(pace="brisk", number=1):
    setup = first_board(pace, number)
    return Run.of(Play.start(setup, setup.deal()))


def cleared(run):
    for pair in run.deal.line:
        run = apply(run, pair, run.now / 1000 + 1)
    return run


def test_a_run_goes_through_every_flow_on_ever_less_time_for_each_tile():
    run, paces = begin(), []
    for number, flow in enumerate(FLOW_ORDER[:6]):
        assert (run.setup.flow, run.lives, run.hints_left, run.cleared) == (
            flow,
            3 + number,
            3 + number,
            number,
        )
        paces.append(run.setup.bar / run.setup.tile_count)
        run = cleared(run).next_board()
    assert sorted(FLOW_ORDER) == sorted(FLOWS) and paces == sorted(set(paces), reverse=True)


@settings(max_examples=12)
@given(st.sampled_from(list(PACES)), st.integers(1, 999), st.integers(300, 4000))
def test_the_bar_and_the_lives_follow_a_plain_count_and_survive_a_save(pace, number, step):
    run, rng = begin(pace, number), Rng("test", number)
    left, lives = run.setup.bar, 3
    while not run.over and run.cleared < 3:
        if run.between_boards:
            run = run.next_board()
            left, lives = run.setup.bar, lives + 1
        elif run.step.stuck:
            run, lives = apply(run, run.next_shuffle()), lives - 1
        elif step > left:
            run = run.ended((run.now + left) / 1000)
            assert run.out_of_time
        else:
            run = apply(run, rng.choice(list(run.rules.pairs(run.board))), (run.now + step) / 1000)
            left = min(left - step + PACES[pace].gain, run.setup.bar)
        assert run.over or (run.deadline - run.now, run.lives) == (left, lives)
    again = read_run(Record.from_json(write_run(run, run.now / 1000).to_json()))
    assert (again.score, again.lives, again.deadline, again.board) == (
        run.score,
        run.lives,
        run.deadline,
        run.board,
    )


def test_a_record_that_breaks_the_rules_of_a_run_is_refused():
    run = begin()
    late = apply(run, run.deal.line[0], run.deadline / 1000 + 1)
    two = write_run(cleared(run).next_board(), 30)
    for record in (
        write_run(late, late.now / 1000),
        write_run(apply(run, run.next_shuffle()), 0),
        replace(two, log=two.log[-2:]),
        replace(two, seconds=1),
        replace(two, options={**two.options, "pace": "glacial"}),
    ):
        with pytest.raises(InputError):
            read_run(record)
    assert read_run(two).setup.ordinal == 2
