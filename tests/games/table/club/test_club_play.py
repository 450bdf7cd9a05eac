"""Payments, the dealer and saved games under Hong Kong, Classical and Chinese Official rules."""

from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.record import Record
from mahjongconnect.games.table.guide import guide
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.lessons.course import all_lessons
from mahjongconnect.games.table.results import WALL_RAN_OUT, HandResult, Winner
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.hong_kong import DiscardPayment
from mahjongconnect.games.table.saving import from_record
from mahjongconnect.games.table.scoring.pattern import Score
from tests.games.table.helpers import Table
from tests.games.table.test_lessons import walked

SAMPLES = Path(__file__).parents[3] / "samples"
SEATS = st.integers(0, 3)


def worth(total):
    return Score(total, 0, False, total, (), (), None)


def won(seat, total, giver=None):
    return HandResult((Winner(seat, worth(total), giver),))


@pytest.mark.parametrize(
    ("rules", "result", "scores"),
    [
        (preset("hong-kong"), won(1, 3, giver=2), (0, 16, -16, 0)),
        (preset("hong-kong"), won(0, 5), (72, -24, -24, -24)),
        (preset("hong-kong"), won(3, 13, giver=0), (-768, 0, 0, 768)),
        (preset("hong-kong", discarder_pays=DiscardPayment.SHARED), won(1, 4, giver=2), (-8, 32, -16, -8)),
        (preset("chinese-official"), won(1, 10, giver=2), (-8, 34, -18, -8)),
        (preset("chinese-official"), won(0, 10), (54, -18, -18, -18)),
    ],
)
def test_payments(rules, result, scores):
    assert Ledger.opened(rules, 0).record(result).now.scores == scores


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 500), min_size=4, max_size=4), SEATS, SEATS, st.booleans())
def test_every_two_classical_players_settle_with_each_other(totals, winner, dealer, doubled):
    expected = [0] * 4
    for seat, other in permutations(range(4), 2):
        gain = {seat: totals[seat], other: -totals[other]}.get(winner, totals[seat] - totals[other])
        expected[seat] += gain * (2 if doubled and dealer in (seat, other) else 1)
    others = tuple(None if seat == winner else worth(total) for seat, total in enumerate(totals))
    ledger = Ledger.opened(preset("classical", dealer_doubled=doubled), dealer)
    assert [*ledger.record(won(winner, totals[winner])._replace(others=others)).now.scores] == expected


@pytest.mark.parametrize(("name", "hands"), [("hong-kong", 18), ("classical", 18), ("chinese-official", 16)])
def test_a_dealers_win_and_a_draw_lengthen_a_game_but_for_the_competition_rules(name, hands):
    ledger = Ledger.opened(preset(name), 0).record(won(0, 8)).record(HandResult(no_win=WALL_RAN_OUT))
    while not ledger.now.over:
        ledger = ledger.record(won((ledger.now.dealer + 1) % 4, 8))
    assert len(ledger.results) == hands


def test_a_complete_hand_under_the_minimum_cannot_win_and_is_told_why():
    for minimum in (3, 1):
        hands = "147m147p148s1256z7z", "258m258p25s34567z", "111m456p234789s9s"
        table = Table(preset("hong-kong", minimum=minimum), *hands, draws="9s")
        view = view_of(table.discard("7z").others_pass().discard("9s").state, 2)
        assert ("win" in table.actions(2)) == (minimum == 1)
        assert str(guide(view).lacks) == {3: "The hand is 1 faan short: a win needs 3.", 1: "None"}[minimum]


def test_a_win_on_the_second_kong_in_a_row_is_a_classical_limit_hand():
    table = Table(preset("classical"), "2222m7777s456p99s7p", replacements="8p9p")
    result = table.do(0, "kong", "2m").do(0, "kong", "7s").do(0, "win").state.result
    assert [line.pattern.key for line in result.winners[0].score.lines if line.limit] == ["kong-upon-kong"]


def test_the_fourth_tile_is_seen_on_the_table():
    table = Table(
        preset("chinese-official"),
        "147m148s1256z6p3p58s",
        "33p258m28s12567z9m",
        "123456789m12p77z",
        draws="3p",
    )
    table.discard("3p").do(1, "pung", "3p").others_pass().discard("1z").others_pass()
    lines = table.do(2, "win").state.result.winners[0].score.lines
    assert "last-tile" in [line.pattern.key for line in lines]


@pytest.mark.parametrize(("name", "total"), [("hong-kong", 6), ("classical", 28), ("chinese-official", 12)])
def test_a_lesson_ends_on_the_score_that_it_names(name, total):
    *_, (_, game) = walked(next(each for each in all_lessons() if each.key == name))
    result = game.state.result
    assert (result.others[0] if result.others else result.winners[0].score).total == total


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("hong-kong", (24, 8, -24, -8)),
        ("classical", (-46, 218, -56, -116)),
        ("chinese-official", (-28, -45, 45, 28)),
    ],
)
def test_a_saved_game_still_opens(name, scores):
    game = from_record(Record.from_json((SAMPLES / f"{name}-v2.mjgame").read_text("utf-8")))
    assert (game.rules, game.ledger.now.scores, len(game.hands)) == (preset(name), scores, 3)
