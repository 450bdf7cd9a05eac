"""What every rule set in the registry must do, and one that only the tests know."""

import json
import pickle

import pytest

from mahjongconnect.core.record import Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.cases import from_case, read_hand, to_case
from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.guide import guide
from mahjongconnect.games.table.hand.events import Drew, seen_by
from mahjongconnect.games.table.hand.view import ME, view_of
from mahjongconnect.games.table.hand.wall import full_set
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.options import stored_form
from mahjongconnect.games.table.rules import REGISTRY, preset, rules_from_json, typed_options
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.games.table.tiles import count_kinds
from tests.games.table.helpers import add_tiny_rules, lively_move, with_hidden_tiles_shuffled


@pytest.fixture(params=[*REGISTRY, "tiny"])
def rules(request, monkeypatch):
    add_tiny_rules(monkeypatch)
    return preset(request.param)


def games(rules, seed, hands):
    """The game after each move of its first hands, with people, a guest and a bot at the table."""
    sitters = [
        Sitter(Role.BOT, "greedy"),
        Sitter(Role.GUEST, "Gäst"),
        Sitter(Role.PERSON),
        Sitter(Role.PERSON, "B"),
    ]
    rng, (game, events) = Rng("contract", seed), new_game(rules, sitters, seed)
    while True:
        yield game, events
        if game.over or len(game.ledger.results) == hands:
            return
        game, events = game.next_hand() if game.state.result else game.play(lively_move(game.state, rng))


def reloaded(game):
    return from_record(Record.from_json(to_record(game).to_json()))


def test_a_game_saves_and_reloads_at_every_move(rules):
    for game, _ in games(rules, "saved", hands=1):
        assert reloaded(game) == game


def test_tiles_are_conserved_and_scores_add_up(rules):
    for seed in "abc":
        for game, _ in games(rules, seed, hands=2):
            state = game.state
            wall = range(state.front_taken, len(state.wall.tiles) - state.rear_taken)
            tiles = [*(state.wall.tiles[at] for at in wall), *(discard.tile for discard in state.discards)]
            red = [state.wall.tiles[at] for at in state.wall.red if at in wall]
            red += [discard.tile for discard in state.discards if discard.red]
            red += [tile for call in state.calls for tile in call.red]
            for player in state.players:
                tiles += [
                    *player.tiles,
                    *player.bonus,
                    *(tile for meld in player.melds for tile in meld.tiles),
                ]
                red += player.red
                assert {*player.red} <= {*player.tiles}
            assert (sorted(tiles), sorted(red)) == (full_set(rules), sorted(rules.red_tiles))
        assert reloaded(game) == game
        ledger = Ledger.opened(rules, game.hands[0].start.dealer)
        for result in game.ledger.results:
            ledger = ledger.record(result._replace(changes=()))
            for winner in result.winners:
                assert (
                    winner.score.legal and rules.score(from_case(to_case(winner.win), rules)) == winner.score
                )
        assert ledger == game.ledger
        wins = sum(winner.score.total for result in ledger.results for winner in result.winners)
        unpaid = wins if getattr(rules, "settlement", None) is Settlement.TALLY else 0
        assert (
            sum(ledger.now.scores) + rules.deposit * ledger.now.deposits == 4 * rules.starting_score + unpaid
        )


def test_views_hide_what_they_should(rules):
    rng = Rng("hidden")
    for game, events in games(rules, "hidden", hands=2):
        seat = rng.choice([0, 1, 2, 3, None])
        view = view_of(game.state, seat)
        assert view == view_of(with_hidden_tiles_shuffled(game.state, seat, rng), seat)
        assert not view.basis.ura and not (view.win and view.win.ura)
        for event in seen_by(events, seat, rules):
            if isinstance(event, Drew):
                assert (event.tile is not None) == (seat is not None and event.seat == ME)
    shown = game_view(game, 2)
    assert pickle.loads(pickle.dumps(shown)) == shown


def test_every_bot_and_the_hint_make_legal_moves(rules):
    states = (game.state for game, _ in games(rules, "bots", hands=1))
    views = [
        view for state in states for seat in state.waiting[:1] if (view := view_of(state, seat)).legal[1:]
    ]
    for view in views[::4]:
        assert {advise(view).move, *(bot(view, "bots") for bot in BOTS.values())} <= {*view.legal}
        assert guide(view).distance == rules.distance(count_kinds(view.hand))


def test_each_example_hand_scores_its_pattern(rules):
    assert rules.in_force
    for line in rules.in_force:
        scored = rules.score(read_hand(line.pattern.example, rules))
        assert line.pattern in [each.pattern for each in scored.lines], line.pattern


def test_patterns_are_named_once_and_exclude_only_what_exists(rules):
    names = [each.name.text for each in rules.patterns]
    assert len({each.key for each in rules.patterns}) == len(names)
    assert {name for each in rules.patterns for name in each.excludes} <= {*names}
    assert all(each.meaning.text.endswith(".") for each in rules.patterns)


def test_every_value_of_every_option_is_saved_and_can_be_typed(rules):
    for name, declared in rules.options().items():
        for value in (
            declared.choices or (declared.span and (declared.span[0], declared.span[-1])) or (False, True)
        ):
            changed = rules.changed(**{name: value})
            assert rules_from_json(json.loads(json.dumps(changed.to_json()))) == changed
            typed = ("off", "on")[value] if isinstance(value, bool) else stored_form(value)
            assert typed_options(rules.preset, [f"{name.replace('_', '-')}={typed}"]) == {name: value}
