"""Payments and the course of a game, from results alone."""

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.results import CALLED_OFF, WALL_RAN_OUT, Balance, HandResult, Winner
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.riichi.situations import FOUR_WINDS

RULES = preset("riichi")
EVEN = (25000,) * 4


def won(seat, giver, han=1, fu=30, dealer=0, **more):
    return Winner(seat, RULES.bare_score((han, fu), seat == dealer, giver is None), giver, **more)


def after(result, scores=EVEN, deal=0, rules=RULES, **more):
    return Ledger(rules, (Balance(scores, deal % 4, deals_done=deal, **more),)).record(result).now


def changes(result, **more):
    return tuple(score - 25000 for score in after(result, **more).scores)


def test_a_self_draw_is_shared_as_the_plain_formula_says():
    for han in range(2, 5):
        for fu in range(20, 111, 10):
            base = min(fu * 4 * 2**han, 2000)
            once, twice = (-(-base * times // 100) * 100 for times in (1, 2))
            assert changes(HandResult((won(0, None, han, fu),))) == (3 * twice, -twice, -twice, -twice)
            assert changes(HandResult((won(1, None, han, fu),))) == (-twice, twice + 2 * once, -once, -once)


def test_counters_and_deposits_go_to_the_first_of_two_winners():
    result = HandResult((won(3, 2), won(1, 2)), declared=(1,))
    assert changes(result, counters=2, deposits=1) == (0, 0, -2600, 3600)
    assert after(result, counters=2, deposits=1)[1:] == (1, 2, 1, 0, 0, False)


def test_the_liable_player_pays_the_counters():
    assert changes(HandResult((won(1, 2, 13, liable=3),)), counters=1) == (0, 32300, -16000, -16300)


def test_a_hand_called_off_for_a_penalty_changes_nothing_else():
    result = HandResult(no_win=CALLED_OFF, declared=(1,), penalties=(4000, 2000, 2000, -8000))
    assert after(result, counters=1) == Balance((29000, 27000, 27000, 17000), 0, 2, 0, 1, 0)


AHEAD, BEHIND = (20000, 20000, 25000, 35000), (40000, 10000, 19000, 31000)
DEALER_WINS, OTHER_WINS = HandResult((won(3, 1, dealer=3),)), HandResult((won(2, 1),))


@pytest.mark.parametrize(
    ("result", "scores", "deal", "over"),
    [
        (OTHER_WINS, (1000, 1000, 49000, 49000), 0, False),
        (OTHER_WINS, (1000, 900, 49000, 49100), 0, True),
        (OTHER_WINS, AHEAD, 6, False),
        (OTHER_WINS, AHEAD, 7, True),
        (OTHER_WINS, EVEN, 7, False),
        (OTHER_WINS, (23000, 24000, 29000, 24000), 8, True),
        (OTHER_WINS, EVEN, 10, False),
        (OTHER_WINS, EVEN, 11, True),
        (DEALER_WINS, AHEAD, 3, False),
        (DEALER_WINS, AHEAD, 7, True),
        (DEALER_WINS, BEHIND, 7, False),
        (DEALER_WINS, EVEN, 7, False),
        (
            DEALER_WINS,
            (31500, 20000, 18500, 30000),
            7,
            False,
        ),  # level, and the first dealer is ahead on a tie
        (HandResult(no_win=WALL_RAN_OUT, ready=(3,)), AHEAD, 7, True),
        (HandResult(no_win=WALL_RAN_OUT, ready=(3,)), BEHIND, 7, False),
        (HandResult(no_win=FOUR_WINDS), AHEAD, 7, False),
    ],
)
def test_the_end_of_a_game(result, scores, deal, over):
    assert after(result, scores, deal).over is over


def test_options_shorten_a_game_or_let_it_go_below_zero():
    assert after(OTHER_WINS, AHEAD, 3, preset("riichi", wind_rounds=1)).over
    assert not after(OTHER_WINS, (0, 0, 50000, 50000), 0, preset("riichi", bankruptcy=False)).over


def test_first_place_takes_the_deposits_that_are_left():
    last = after(HandResult(no_win=WALL_RAN_OUT), (15000, 34000, 34000, 15000), 7, deposits=2)
    assert (last.scores, last.deposits) == ((15000, 36000, 34000, 15000), 0)
    assert RULES.places(EVEN, first_dealer=2) == [3, 4, 1, 2]


@pytest.mark.parametrize("figures", [(1, 20), (2, 20), (1, 25)])
def test_figures_that_no_hand_has_are_refused(figures):
    with pytest.raises(InputError, match=" fu"):
        RULES.bare_score(figures, dealer=False, self_drawn=False)
