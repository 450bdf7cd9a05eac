"""The guide, the hint and the review."""

import pickle

import pytest

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.coach.reasons import Reason
from mahjongconnect.games.table.coach.review import costliest
from mahjongconnect.games.table.game import PlayedHand
from mahjongconnect.games.table.guide import WinningTile, guide, winning_total
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.play import apply
from mahjongconnect.games.table.hand.view import ME, view_of
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import MAJORS
from tests.games.table.decisions import JUNK, decisions, late, offered, turn
from tests.games.table.helpers import EVERY_TABLE, PRESETS, Table, move, table_name, tile
from tests.games.table.honest_hints import fault_in

QUICK, TRADITIONAL = preset("quick"), preset("traditional")


def test_the_guide_gives_each_discard_its_draws_and_scores():
    found = guide(late(turn(QUICK, "234m567m345s88s134p"), "5p"))
    assert (found.distance, found.waiting, len(found.discards)) == (1, None, 13)
    ready = found.discards[tile("1p")]
    assert ready.wins == (WinningTile(tile("2p"), 4, 60, 64), WinningTile(tile("5p"), 3, 60, 64))
    assert (ready.distance, ready.useful) == (1, 7)
    assert found.discards[tile("4p")].wins == (WinningTile(tile("2p"), 4, 32, 34),)
    assert (found.discards[tile("2m")].distance, found.discards[tile("2m")].wins) == (2, ())


def test_the_guide_out_of_turn_counts_orphans_only_where_the_rules_have_them():
    def waiting(rules):
        return guide(view_of(Table(rules, "", "19m19p19s1234567z").state, 1)).waiting

    assert {(win.tile, win.claimed) for win in waiting(TRADITIONAL).wins} == {
        (major, 500) for major in MAJORS
    }
    assert waiting(QUICK).distance == 9


@pytest.mark.parametrize("rules", PRESETS.values(), ids=table_name)
def test_the_scores_foretold_are_those_of_the_win(rules):
    wins = [
        (state, seat)
        for state, seat in decisions(rules, 600)
        if Move(ME, Action.WIN) in view_of(state, seat).legal
    ]
    assert wins
    for state, seat in wins:
        view = view_of(state, seat)
        state, _ = apply(state._replace(answers=()), Move(seat, Action.WIN))
        for other in state.waiting:
            state, _ = apply(state, Move(other, Action.PASS))
        assert winning_total(view) == state.result.winners[0].score.total
        if view.offered is not None and not state.result.winners[0].win.situations:
            assert {win.tile: win.claimed for win in guide(view).waiting.wins}[view.offered] == winning_total(
                view
            )


def test_a_win_on_a_kongs_replacement_is_foretold_with_its_double():
    table = Table(QUICK, "5555p123m789m789s6z", replacements="6z").do(0, "kong", "5p")
    foretold = winning_total(view_of(table.state, 0))
    score = table.do(0, "win").state.result.winners[0].score
    assert patterns.KONG_REPLACEMENT in [line.pattern for line in score.lines]
    assert foretold == score.total


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=table_name)
def test_advice_is_the_experts_move_with_a_true_reason(rules):
    for state, seat in decisions(rules, 50):
        view = view_of(state, seat)
        advice, shown = advise(view), guide(view)
        assert pickle.loads(pickle.dumps((advice, shown))) == (advice, shown)
        assert advice.move == BOTS["expert"](view, "any")
        assert advice.aim or advice.reason is not Reason.FOR_GOAL
        assert 20 <= advice.likely_score <= rules.limit or not advice.useful
        if advice.move.action is Action.DISCARD and advice.reason not in (Reason.HOLD_OUT, Reason.ONLY_MOVE):
            speeds = {face: (-after.distance, after.useful) for face, after in shown.discards.items()}
            assert speeds[advice.move.tile] == (-advice.distance, advice.useful)
            fastest = speeds[advice.move.tile] == max(speeds.values())
            assert fastest == (advice.reason in (Reason.READY, Reason.MOST_DRAWS))
        if advice.reason in (Reason.CLAIM_READY, Reason.CLAIM_SPEEDS):
            assert advice.distance < shown.distance


@pytest.mark.parametrize(
    "view",
    [
        turn(QUICK, "567m358p3457889s6z"),
        turn(QUICK, "111234567899m45p"),
        offered(QUICK, "55z234m68p2479s13z", "5z"),
        offered(QUICK, "11234567889m23p", "4p"),
        late(turn(QUICK, "123234456789m55p"), "", turns=2),
        *(view_of(*each) for each in decisions(PRESETS["four-rounds"], 50)),
    ],
)
def test_a_named_aim_is_served_and_its_figure_fits(view):
    assert fault_in(view, advise(view)) is None


def test_the_check_on_aims_finds_the_false_hints_that_were_once_given():
    view = turn(QUICK, "567m358p3457889s6z")
    assert advise(view).move.tile == tile("8p")
    assert fault_in(view, advise(view)._replace(aim=patterns.ALL_SIMPLES, aim_score=40))
    view = turn(QUICK, "111234567899m45p")
    assert advise(view).aim_score == 320
    assert fault_in(view, advise(view)._replace(aim_score=32))


@pytest.mark.parametrize(
    ("view", "reason", "aim"),
    [
        (turn(QUICK, "123m789m789s34p66z5p"), Reason.WIN, None),
        (turn(QUICK, "234m567m345s88s134p"), Reason.READY, None),
        (turn(QUICK, "5555p123m789m78s67z"), Reason.KONG, None),
        (turn(QUICK, "111234567899m45p"), Reason.FOR_GOAL, patterns.ONE_SUIT_ONLY),
        (offered(QUICK, "34p123m789m78s447z", "5p"), Reason.CLAIM_READY, None),
        (offered(QUICK, "55z234m68p2479s13z", "5z"), Reason.CLAIM_FOR_VALUE, patterns.DRAGON_TRIPLET),
        (offered(QUICK, "55z234m68p2477s13z", "5z"), Reason.CLAIM_SPEEDS, None),
        (offered(QUICK, "345p123m789m7s667z", "5p"), Reason.PASS_NO_GAIN, None),
        (offered(QUICK, "345p123m789m7s667z", "5z"), Reason.ONLY_MOVE, None),
        (offered(QUICK, "11234567889m23p", "4p"), Reason.PASS_FOR_VALUE, patterns.ONE_SUIT_ONLY),
        (late(turn(QUICK, "123234456789m55p"), "", turns=2), Reason.HOLD_OUT, patterns.ONE_SUIT_ONLY),
        (
            late(
                turn(preset("quick", settlement=Settlement.DISCARDER_PAYS), "123m78m11p46p5s99s22z"),
                "2z19m9p1s",
                10,
                2,
            ),
            Reason.SAFEST,
            None,
        ),
    ],
)
def test_reasons(view, reason, aim):
    advice = advise(view)
    assert (advice.reason, advice.aim) == (reason, aim)


def played(table, first):
    """Seat 0 makes these moves and then plays as the expert would; the others are greedy."""
    state, moves = table.state, []
    while not state.result:
        seat = state.waiting[0]
        own = first.pop(0) if first and seat == state.turn == 0 else None
        moves.append(own or bot_move(state, seat, BOTS["greedy" if seat else "expert"], "review"))
        state, _ = apply(state, moves[-1])
    return PlayedHand(table.state, state, tuple(moves))


def test_the_review_lists_blunders_costliest_first_and_nothing_else():
    table = Table(QUICK, "234m567m345s88s134p", JUNK, draws="1z2z3z4z")
    assert costliest(played(table, []), 0) == []
    hand = played(table, [move(0, "discard", "4p"), move(0, "discard", "6m")])
    first, second = costliest(hand, 0)
    assert first.cost > second.cost >= 0.5
    assert {hand.moves[first.index], hand.moves[second.index]} == {first.chosen, second.chosen}
    assert {decision.index: decision.advice.move for decision in (first, second)}[0] == move(
        0, "discard", "1p"
    )


def test_the_review_does_not_use_hindsight():
    def cost(draws):
        hand = played(Table(QUICK, "234m567m345s88s134p", draws=draws), [move(0, "discard", "4p")])
        return next(decision.cost for decision in costliest(hand, 0) if decision.index == 0)

    assert cost("2p2p2p") == cost("5p5p5p")


def test_a_mistake_costs_more_where_everybody_pays():
    def cost(rules):
        hand = played(Table(rules, "234m567m345s88s134p"), [move(0, "discard", "4p")])
        return next(decision.cost for decision in costliest(hand, 0) if decision.index == 0)

    assert cost(preset("quick", settlement=Settlement.ALL_PAY)) == pytest.approx(3 * cost(QUICK))
