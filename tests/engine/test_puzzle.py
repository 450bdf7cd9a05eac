from dataclasses import replace

import pytest

from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Checked, Happened, Hinted
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.games.pairs.rules import UNKNOWN
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.places import Places
from tests.support import doomed_play

SETUP = ConnectSetup("small", 1)
HARD = ConnectSetup("medium", 1, level="hard")


def controller_on(services, setup=None, kind=ConnectSetup):
    controller = PuzzleController(kind.game, kind.from_record, services)
    controller.events = []
    controller.changed.connect(controller.events.append)
    if setup:
        controller.start(setup)
        services.analyst.answer_all()
    else:
        assert controller.resume()
    return controller


def take(controller, pairs):
    for pair in pairs:
        controller.choose(pair[0])
        controller.choose(pair[1])


def totals(services, game="connect"):
    return [(row.played, row.won) for row in services.statistics.summaries(game)]


@pytest.fixture(scope="module")
def doom():
    """Moves on the hard deal that lead to a dead end, and the index of the one that lost."""
    play, losing = doomed_play(HARD)
    return play.log, losing


def test_a_game_resumes_at_the_same_move_with_its_clock_waiting(make_services):
    first = controller_on(make_services(), SETUP)
    take(first, first.play.deal.line[:4])
    first.shuffle()
    first.undo()
    second = controller_on(make_services())
    assert second.play == first.play and second.play.can_redo
    assert second.clock.seconds == pytest.approx(first.keeper.current.seconds, abs=0.01)
    assert not second.clock.running


@pytest.mark.parametrize(("action", "counted"), [("hint", 1), ("shuffle", 1), ("clear_selection", 0)])
def test_leaving_is_a_loss_only_after_a_pair_hint_or_shuffle(services, action, counted):
    controller = controller_on(services, SETUP)
    controller.choose(0)
    getattr(controller, action)()
    controller.start(replace(SETUP, number=2))
    assert totals(services) == [(1, 0)] * counted
    assert len(services.store.playing("connect")) == 1


@pytest.mark.parametrize(("help", "best"), [("shuffle", True), ("hint", False), ("check", False)])
def test_a_best_time_needs_a_win_without_hint_undo_or_coach(services, help, best):
    controller = controller_on(services, SETUP)
    getattr(controller, help)()
    take(controller, controller.play.step.line)
    [summary] = services.statistics.summaries("connect")
    assert (summary.won, summary.best_seconds is not None) == (1, best)
    assert services.store.playing("connect") == []


def test_hints_win_from_wherever_the_player_has_wandered(services, doom):
    moves, losing = doom
    controller = controller_on(services, HARD)
    take(controller, moves[:losing])
    while controller.live and not controller.doomed:
        controller.take_hint()
        services.analyst.answer_all()
    assert controller.play.outcome is Outcome.WON


def test_a_hint_on_a_dead_board_says_so_and_shows_no_pair(services, doom):
    moves, losing = doom
    controller = controller_on(services, HARD)
    take(controller, moves[: losing + 1])
    controller.take_hint()
    services.analyst.answer_all()
    assert (controller.events[-1], controller.hinted, controller.play.cursor) == (
        Hinted(False),
        None,
        losing + 1,
    )


def test_the_warning_comes_at_the_losing_move_and_only_once(services, doom):
    moves, losing = doom
    services.preferences.change(warn_when_dead=True)
    controller = controller_on(services, HARD)
    for index, pair in enumerate(moves[:-1]):
        take(controller, [pair])
        services.analyst.answer_all()
        assert controller.events.count(Happened.WARNED) == (index >= losing)
        assert controller.play.unaided == (index < losing)


def test_rewinding_undoes_to_the_last_winnable_position(services, doom):
    moves, losing = doom
    controller = controller_on(services, HARD)
    take(controller, moves)
    assert Happened.WARNED not in controller.events
    controller.rewind()
    services.analyst.answer_all()
    assert (controller.play.cursor, controller.play.counters.undos) == (losing, len(moves) - losing)


def test_unknown_is_never_passed_off_as_either(services, doom, monkeypatch):
    moves, losing = doom
    controller = controller_on(services, HARD)

    def solve(rules, board, guide=()):
        return UNKNOWN

    monkeypatch.setattr(ConnectRules, "solve", solve)
    take(controller, moves[: losing + 1])
    controller.check()
    services.analyst.answer_all()
    assert controller.events[-1] == Checked(None) and not controller.doomed
    controller.take_hint()
    assert controller.events[-1] == Hinted(None) and controller.play.cursor == losing + 1


def test_practice_changes_no_statistic_and_keeps_the_real_game(make_services):
    controller = controller_on(services := make_services(), SETUP)
    take(controller, controller.play.deal.line[:5])
    real = controller.play
    controller.practise(real, 2)
    resumed = controller_on(make_services())
    assert resumed.play.practice and resumed.keeper.parked.state == real
    take(controller, controller.play.step.line)
    assert controller.play.outcome is Outcome.WON and totals(services) == []
    controller.come_back()
    assert controller.play == real == controller_on(make_services()).play


def test_a_game_chosen_while_dealing_replaces_the_hard_deal(services):
    controller = controller_on(services, SETUP)
    controller.start(HARD)
    assert controller.live is None
    controller.start(replace(SETUP, number=3))
    services.analyst.answer_all()
    assert controller.play.setup.number == 3


def test_a_handed_deal_keeps_the_game_in_progress(make_services):
    controller = controller_on(services := make_services(), SETUP)
    take(controller, controller.play.deal.line[:2])
    own = controller.play
    controller.start(replace(SETUP, number=2), aside=True)
    take(controller, controller.play.deal.line[:3])
    handed, later = controller.play, controller_on(make_services())
    assert later.play == handed and totals(services) == []
    for expected in (own, handed, own):
        later.come_back()
        assert later.play == expected
    take(later, later.play.step.line)
    later.come_back()
    assert later.play == handed and totals(services) == [(1, 1)] and not later.keeper.can_come_back


def test_solitaire_counts_selections_and_limits_help(services):
    setup = SolitaireSetup(services.layouts.find("courtyard"), "garden-1")
    controller = controller_on(services, setup, SolitaireSetup)
    board, free = controller.play.board, setup.layout.shape.free(controller.play.board.mask)
    other = next(place for place in free if not board.matches(place, free[0]))
    blocked = next(place for place in range(36) if place not in free)
    for place, selected, count in (
        (free[0], free[0], 1),
        (blocked, free[0], 1),
        (other, other, 2),
        (other, None, 3),
    ):
        controller.choose(place)
        assert (controller.selected, controller.play.counters.selections) == (selected, count)
    controller.take_hint()
    controller.undo()
    assert controller.play.counters.selections == 5
    for _ in range(20):
        controller.hint()
        controller.shuffle()
    assert (controller.play.counters.hints, controller.play.counters.shuffles) == (12, 3)
    controller.end()
    assert totals(services, "solitaire") == [(1, 0)]


def test_an_earlier_save_refunds_no_help_and_no_game_counts_twice(services):
    controller = controller_on(services, SETUP)
    take(controller, controller.play.deal.line[:2])
    saved = controller.keeper.record(controller.keeper.current)
    controller.take_hint()
    assert not controller.keeper.would_abandon(saved)
    controller.open(saved)
    assert controller.play.practice and controller.keeper.parked.state.counters.hints == 1
    controller.come_back()
    for _ in range(2):
        take(controller, controller.play.step.line)
        controller.open(saved)
    controller.restart()
    assert totals(services) == [(1, 1)] and controller.play.practice


def test_a_save_from_elsewhere_counts_and_may_come_back_further_on(services, tmp_path):
    elsewhere = Services(Places.under(tmp_path / "elsewhere"))
    elsewhere.analyst = services.analyst
    away, home = controller_on(elsewhere, SETUP), controller_on(services, replace(SETUP, number=2))
    home.hint()
    for abandons in (True, False):
        away.take_hint()
        saved = away.keeper.record(away.keeper.current)
        assert home.keeper.would_abandon(saved) == abandons
        home.open(saved)
        assert home.play == away.play
    elsewhere.close()
    take(home, home.play.step.line)
    assert totals(services) == [(2, 1)]
