from dataclasses import replace

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError
from mahjongconnect.engine.table import pacer as table_pacer
from mahjongconnect.engine.table.controller import Played, TableController
from mahjongconnect.engine.table.setup import (
    TableSetup,
    command_setup,
    next_setup,
    remembering,
    stored_setup,
    variant_of,
)
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.hand.events import Drew
from mahjongconnect.games.table.lessons.first_steps import FIRST_WIN
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.options import DealerStays
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.storage.settings import Settings


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setitem(table_pacer.BEAT_MS, 3, 0)


def started(services, rules, seed="engine"):
    controller = TableController(services)
    controller.start(TableSetup(rules, ("beginner",) * (rules.players - 1), seed))
    return controller


def step(qapp, controller):
    if controller.view.result:
        controller.next_hand()
    elif controller.choices:
        controller.play(BOTS["greedy"](controller.view, "person"))
    else:
        qapp.processEvents()


def test_a_game_resumes_exactly_from_any_point(qapp, make_services):
    rules = preset("traditional", wind_rounds=0, hands=2, dealer_stays=DealerStays.ALWAYS)
    controller, later, seen = started(make_services(), rules), make_services(), []

    def resume(change):
        game = controller.game
        if not game.over and (game.state.answers or game.state.result or len(game.hands[-1].moves) < 12):
            again = TableController(later)
            again.hold("test", True)
            assert again.resume() and again.game == game
            seen.append((len(game.hands), bool(game.state.answers)))

    controller.changed.connect(resume)
    while not controller.game.over:
        step(qapp, controller)
    assert {(1, True), (2, True), (2, False)} <= set(seen)
    last = TableController(later)
    assert last.resume() and last.game == controller.game and not last.keeper.current.id


def test_a_finished_game_is_counted_once_and_no_draw_of_another_seat_gets_out(qapp, services):
    controller, draws = started(services, preset("quick", players=3, hands=3)), []
    controller.changed.connect(
        lambda change: (
            isinstance(change, Played) and draws.extend(e for e in change.events if isinstance(e, Drew))
        )
    )
    while not controller.game.over:
        step(qapp, controller)
    controller.save()
    assert {(draw.seat, draw.tile is None) for draw in draws} == {(0, False), (1, True), (2, True)}
    [entry] = services.statistics.entries("table", None, 5)
    result, scores = entry.result, controller.game.state.scores
    totals = [w.score.total for each in controller.game.ledger.results for w in each.winners if w.seat == 0]
    assert (result.variant, result.hands, result.score) == ("quick-3-custom", 3, scores[0])
    assert (result.won, result.hands_won, result.best_hand) == (
        scores[0] == max(scores),
        len(totals),
        max(totals),
    )
    assert len(parse_tiles(result.best_hand_tiles)) >= 14


def test_hints_survive_a_restart_and_a_stale_one_is_dropped(qtbot, make_services):
    services = make_services()
    controller = started(services, preset("quick"))
    qtbot.waitUntil(lambda: bool(controller.choices))
    controller.hint()
    controller.play(controller.choices[-1])
    qtbot.waitUntil(lambda: bool(controller.choices))
    assert (controller.advice, controller.sitting.hints) == (None, 0)
    controller.hint()
    services.analyst.answer_all()
    again = TableController(make_services())
    assert again.resume() and again.sitting.hints == 1


@pytest.mark.parametrize("hints", [-1, True, "3", None, 10**30])
def test_a_hint_count_that_makes_no_sense_is_nought(services, hints):
    controller = started(services, preset("quick"))
    record = controller.keeper.record(controller.keeper.current)
    controller.open(replace(record, options={**record.options, "hints": hints}))
    assert controller.sitting.hints == 0


def test_a_lesson_is_never_saved(qtbot, make_services):
    controller = started(make_services(), preset("quick"))
    controller.start_lesson(FIRST_WIN)
    controller.take_hint()
    again = TableController(make_services())
    assert again.resume() and again.game.seed == "engine"


def test_the_real_worker_plays_the_other_seats(qtbot, make_services):
    services = make_services(real_worker=True)
    controller = started(services, preset("quick"))
    qtbot.waitUntil(
        lambda: controller.take_hint() or all(seat.discards_made for seat in controller.view.seats),
        timeout=30_000,
    )
    controller.hold("test", True)
    assert services.analyst.worker_pid


@pytest.mark.parametrize(
    "stored",
    [
        {},
        {"rules": 3},
        {"rules": {}, "opponents": []},
        {"rules": preset("quick").to_json(), "opponents": [{}]},
    ],
)
def test_remembered_choices_that_make_no_sense_give_a_newcomers(stored):
    setup = next_setup(Settings(others={"last_table": stored}))
    assert (setup.rules, setup.opponents) == (preset("quick"), ("beginner",) * 3)


def test_the_command_line_keeps_the_levels_and_refuses_a_bad_table():
    settings = Settings(
        others={"last_table": TableSetup(preset("quick", players=3), ("beginner", "greedy"), "x").choices()}
    )
    setup = command_setup("QUICK", 5, " seed ", settings)
    assert (variant_of(setup.rules), setup.seed) == ("quick-5", "seed")
    assert setup.opponents == ("beginner", "greedy", "greedy", "greedy")
    with pytest.raises(InputError, match="four players"):
        command_setup("traditional", 3, None, settings)


@pytest.mark.parametrize(
    "newer",
    [
        {"rules": {"preset": "american"}, "opponents": ["greedy"]},
        {"rules": {"preset": "quick", "jokers": 8}, "opponents": ["greedy"]},
        {"rules": {"preset": "quick"}, "opponents": ["master"]},
    ],
)
def test_a_newer_versions_choices_are_kept_beside_our_own(newer):
    with pytest.raises(NewerVersionError):
        stored_setup(newer)
    ours = TableSetup(preset("traditional"), ("expert",) * 3, "x")
    kept = remembering(ours, Settings(others={"last_table": newer}))
    assert newer.items() <= kept.items()
    assert replace(next_setup(Settings(others={"last_table": kept})), seed="x") == ours


def test_remembered_choices_that_lack_an_option_keep_the_rest():
    rules = preset("four-rounds", limit=300)
    stored = {name: value for name, value in rules.to_json().items() if name != "reserve"}
    assert (
        next_setup(Settings(others={"last_table": {"rules": stored, "opponents": ["greedy"]}})).rules == rules
    )


@pytest.mark.parametrize("people", [(2,), (1, 3)])
def test_people_may_sit_anywhere_and_each_sees_the_table_from_their_own_seat(qapp, services, people):
    seating = tuple(
        Sitter(Role.PERSON) if seat in people else Sitter(Role.BOT, "beginner") for seat in range(4)
    )
    controller, asked = TableController(services), set()
    controller.start(TableSetup(preset("quick", hands=2), (), "seats", seating))
    while not controller.game.over:
        if controller.choices:
            asked.add(controller.seat)
            assert controller.view.hand == controller.game.state.players[controller.seat].tiles
            assert [seat.tiles is not None for seat in controller.view.seats] == [True, False, False, False]
        step(qapp, controller)
    [entry] = services.statistics.entries("table", None, 5)
    assert (asked, entry.result.score) == (set(people), controller.game.state.scores[people[0]])
    assert entry.result.hands_won == sum(
        people[0] in each.winning_seats for each in controller.game.ledger.results
    )
    assert controller.setup.sitters == seating
