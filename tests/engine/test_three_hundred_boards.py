"""Game numbers 1 to 100 in every size, played twice, and the Journey."""

import pytest

from mahjongconnect.engine.connect.controller import ConnectController
from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.games.connect.journey import journey_level
from mahjongconnect.games.connect.parameters import SIZES
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome
from tests.support import random_play

NUMBERS = range(1, 101)


@pytest.mark.parametrize("size", list(SIZES)[:3])
def test_hints_alone_clear_every_board(services, size):
    controller = PuzzleController("connect", ConnectSetup.from_record, services)
    for number in NUMBERS:
        controller.start(setup := ConnectSetup(size, number))
        for _ in range(setup.place_count // 2):
            controller.take_hint()
        assert controller.play.outcome is Outcome.WON
    [summary] = services.statistics.summaries("connect")
    assert (summary.won, summary.shuffles, summary.hints) == (100, 0, 50 * setup.place_count)


def test_hints_alone_clear_every_level_of_the_journey(services):
    controller = ConnectController(services)
    for level in map(journey_level, range(1, 121)):
        controller.start(level)
        services.analyst.answer_all()
        for _ in range(level.tile_count // 2):
            controller.take_hint()
    assert journey_progress(services.statistics).stars == dict.fromkeys(range(1, 121), 1)


@pytest.mark.parametrize("size", list(SIZES)[:3])
def test_random_play_always_ends_properly_and_nearly_always_clears(size):
    plays = [random_play(ConnectSetup(size, number), number, shuffle=True) for number in NUMBERS]
    for play in plays:
        won = play.outcome is Outcome.WON and len(play.board) == 0
        lost = play.outcome is Outcome.LOST and play.counters.shuffles == 3 and play.step.stuck
        assert won or lost
    assert sum(play.outcome is Outcome.WON for play in plays) >= 95
    print(f"{size}: {sum(play.counters.shuffles > 0 for play in plays)} of 100 needed a shuffle")
