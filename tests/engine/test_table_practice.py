"""Taking back, deal codes, the daily hand and the figures of skill."""

from dataclasses import replace
from datetime import date

import pytest

from mahjongconnect.core.daily import Medal
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.engine.opening import find_code
from mahjongconnect.engine.table.assessor import Assessor
from mahjongconnect.engine.table.codes import code_of, setup_from_code
from mahjongconnect.engine.table.controller import TableController
from mahjongconnect.engine.table.daily import daily_hand
from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.coach.review import weigh
from mahjongconnect.games.table.daily import TRIES
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.rewinding import Point
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.seats import Role
from tests.engine.test_table import no_waiting, started, step  # noqa: F401


def discard_once(qtbot, qapp, controller):
    while not controller.can_take_back:
        before = controller.game
        step(qapp, controller)
    qtbot.waitUntil(lambda: bool(controller.choices))
    return before


def finish(qapp, controller):
    while not controller.game.over:
        step(qapp, controller)


def test_taking_back_is_practice_while_the_real_game_waits_and_is_no_longer_unaided(
    qtbot, qapp, make_services
):
    controller = started(services := make_services(), preset("quick"))
    before = discard_once(qtbot, qapp, controller)
    real = controller.game
    controller.take_back()
    assert controller.game == before and controller.sitting.practice
    again = TableController(make_services())
    assert again.resume() and again.sitting.practice and again.keeper.parked.state.undos == 1
    again.hold("test", True)
    finish(qapp, controller)
    assert not services.statistics.summaries("table")
    controller.come_back()
    assert controller.game == real
    finish(qapp, controller)
    [entry] = services.statistics.entries("table", None, 5)
    assert (entry.result.undos, entry.result.unaided, entry.result.abandoned) == (1, False, False)


def test_practice_from_any_seat_of_a_counted_game_leaves_its_result(qapp, services):
    controller = started(services, preset("quick", hands=2))
    finish(qapp, controller)
    game, counted = controller.game, services.statistics.entries("table", None, 5)
    controller.practise(game, Point(1, 9, 2))
    assert controller.game.state == game.hands[1].states()[9] and controller.seat == 2
    assert controller.game.ledger.results == game.ledger.results[:1]
    assert [sitter.role is Role.PERSON for sitter in controller.game.sitters] == [False, False, True, False]
    finish(qapp, controller)
    assert services.statistics.entries("table", None, 5) == counted


def changed_rules():
    """Each preset as it is, and with each option changed in turn."""
    for rules in map(preset, REGISTRY):
        yield rules
        for name, declared in rules.options().items():
            values = declared.choices or declared.span or (False, True)
            value = next(each for each in reversed(list(values)) if each != getattr(rules, name))
            yield replace(rules, **{name: value})
    yield preset("quick", players=6)


def test_a_deal_code_in_a_message_deals_the_same_game(services):
    for rules in changed_rules():
        opponents = ("greedy", "expert", *["beginner"] * (rules.players - 3))
        setup = TableSetup(rules, opponents, "a:b é.").dealt_by(1)
        game, _ = new_game(rules, setup.sitters, setup.seed, dealer=setup.dealer)
        assert find_code(f"Try this ({code_of(game)})! Have fun", services).subject == setup


def test_a_plain_code_is_short(services):
    setup = setup_from_code("Table:Quick:Steady:garden-1")
    assert setup == TableSetup(preset("quick"), ("greedy",) * 3, "garden-1")
    assert code_of(new_game(setup.rules, setup.sitters, setup.seed)[0]) == "table:quick:steady:garden-1"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("table:quick", "looks like"),
        ("table:daily:2027-02-30", "looks like"),
        ("table:american:steady:1", "no rules called"),
        ("table:quick:master:1", "no computer player"),
        ("table:quick:steady+expert:1", "needs 3 computer players"),
        ("table:quick:steady:jokers=8:1", "no option"),
        ("table:quick:steady:dealer=5:1", "no seat 5"),
        ("table:riichi:steady:players=3:1", "four players"),
        ("table:quick:steady:", "empty"),
    ],
)
def test_a_bad_code_names_its_fault(code, cause):
    with pytest.raises(InputError, match=cause):
        setup_from_code(code)


@pytest.mark.parametrize("day", [date(2026, 3, day) for day in (1, 2, 3)])
@pytest.mark.parametrize("helped", [False, True])
def test_the_daily_hand_can_be_won_for_a_medal(qapp, services, day, helped):
    daily, controller = daily_hand(day), TableController(services)
    setup = setup_from_code(daily.code)
    assert ("beginner" in setup.opponents) == (day.day == 1)
    for attempt in range(TRIES):
        controller.start(setup)
        if helped:
            controller.note_help(controller.game)
        while not controller.game.over:
            if controller.choices:
                controller.play(greedy(controller.view, f"{daily.seed}/{attempt}"))
            qapp.processEvents()
        if controller.game.ledger.won_by(0):
            break
    assert MedalBook(services.statistics, day).medal(day) is (Medal.SILVER if helped else Medal.GOLD)


def test_skill_is_worked_out_once_from_first_tries(qtbot, qapp, services):
    controller = started(services, preset("quick"))
    finish(qapp, controller)
    game = controller.game
    controller.start(controller.setup)
    finish(qapp, controller)
    controller.start(replace(controller.setup, seed="left", opponents=("beginner", "greedy", "greedy")))
    discard_once(qtbot, qapp, controller)
    controller.start(replace(controller.setup, seed="next"))
    controller.hold("test", True)
    (assessor := Assessor(services, "quick")).start()
    qtbot.waitUntil(lambda: not assessor.to_do, timeout=60_000)
    [winner] = game.state.result.winners
    place = 1 if winner.seat == 0 else 2
    assert assessor.showings == [
        ("beginner", place, 1, winner.seat == 0, winner.giver == 0, weigh(game.hands[0], 0).cost),
        ("mixed", 4, 0, 0, 0, 0),
    ]
    assert Assessor(services, "quick").showings == assessor.showings
    services.store.forget_results("table")
    assert not services.store.database.rows("SELECT * FROM analyses")
