import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.moves import MoveRefusal
from mahjongconnect.games.table.ledger import Ledger, Placing
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.options import DealerStays
from mahjongconnect.games.table.results import MAX_HANDS, HandResult, Winner
from mahjongconnect.games.table.rules import preset, rules_from_json
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.seats import alone_against
from tests.games.table.helpers import EVERY_TABLE, Table, lively_games, move, table_name

SAMPLE = Path(__file__).parents[2] / "samples" / "table-game-1.json"


def start(rules, seed="game", **more):
    return new_game(rules, alone_against(["greedy"] * (rules.players - 1)), seed, **more)[0]


def reloaded(game):
    return from_record(Record.from_json(to_record(game).to_json()))


def course(rules, winner_of):
    """Each hand's dealer and round wind, when seat 2 deals first and the winners are as given."""
    ledger = Ledger.opened(rules, dealer=2)
    while not ledger.over:
        seat = winner_of(ledger.now)
        ledger = ledger.record(HandResult(() if seat is None else (Winner(seat, Score(20, 0, False, 20)),)))
    return [(balance.dealer, balance.round_wind) for balance in ledger.balances[:-1]]


@pytest.mark.parametrize(
    ("stays", "dealers"),
    [
        ("never", [2, 3, 0, 1]),
        ("on-win", [2, 2, 3, 0]),
        ("on-win-or-draw", [2, 2, 2, 3]),
        ("always", [2] * 4),
    ],
)
def test_when_the_dealer_stays(stays, dealers):
    rules = preset("quick", hands=4, dealer_stays=DealerStays(stays))
    assert [dealer for dealer, _ in course(rules, lambda state: {1: 2, 3: 1}.get(state.number))] == dealers


def test_four_rounds_are_sixteen_hands_and_one_for_each_repeat():
    hands = course(preset("traditional"), lambda state: state.dealer if state.number in (4, 17) else None)
    assert [wind for _, wind in hands] == [0] * 5 + [1] * 4 + [2] * 4 + [3] * 5
    always = course(preset("traditional", dealer_stays=DealerStays.ALWAYS), lambda state: 1)
    assert always == [(2, number // 4) for number in range(16)]
    assert len(course(preset("four-rounds"), lambda state: None)) == MAX_HANDS


def test_the_highest_die_deals_first_and_ties_throw_again():
    games = [start(preset("traditional"), str(seed)) for seed in range(30)]
    for game in games:
        last = game.throws[-1]
        assert [seat for seat in range(4) if last[seat] == max(last)] == [game.state.dealer]
        for before, after in zip(game.throws, game.throws[1:], strict=False):
            assert [die == max(before) for die in before] == [die > 0 for die in after]
    assert any(len(game.throws) > 1 for game in games)
    random = [start(preset("quick"), str(seed)) for seed in range(30)]
    assert {(game.state.dealer, game.throws) for game in random} == {(seat, ()) for seat in range(4)}


def test_a_seed_always_deals_the_same():
    state = start(preset("four-rounds"), " garden ").state
    assert (state.dealer, state.wall.dice, format_tiles(state.players[0].tiles)) == (
        3,
        (2, 6),
        "168m128p13347s26z",
    )


def test_a_given_wall_the_score_sheet_and_the_placings():
    rules = preset("quick", hands=2)
    wall = Table(rules, "123m789m789s345p66z").wall
    game = start(rules, wall=wall, dealer=0)
    with pytest.raises(IllegalMove) as early:
        game.next_hand()
    game, _ = game.play(move(0, "win"))
    assert (game.over, reloaded(game).state.result) == (False, game.ledger.results[0])
    game, _ = game.next_hand(wall)[0].play(move(1, "win"))
    assert game.ledger.standings == ((500, 0, 0, 0), (500, 500, 0, 0))
    assert game.ledger.placings == [
        Placing(1, 0, 500),
        Placing(1, 1, 500),
        Placing(3, 2, 0),
        Placing(3, 3, 0),
    ]
    with pytest.raises(IllegalMove) as late:
        game.next_hand()
    assert (early.value.reason, late.value.reason) == (MoveRefusal.HAND_NOT_OVER, MoveRefusal.GAME_OVER)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=table_name)
def test_every_game_ends_and_replays_to_the_same_result(rules):
    *_, game = lively_games(start(replace(rules, hands=3)), "whole")
    assert len(game.ledger.results) >= (16 if rules.wind_rounds else 3)
    assert reloaded(game) == game
    assert game.state.scores == tuple(
        map(sum, zip(*(result.changes for result in game.ledger.results), strict=True))
    )
    assert game.hands[1].states()[-1] == game.hands[1].state


@pytest.mark.parametrize("name", ["traditional", "four-rounds"])
def test_a_game_resumes_exactly_mid_claim_and_after_a_dealer_repeat(name):
    rules = preset(name)
    game, _ = start(rules, wall=Table(rules, "123m789m789s345p66z").wall, dealer=0).play(move(0, "win"))
    games = [step for step, _ in zip(lively_games(game, "resume"), range(70), strict=False)]
    assert (games[0].state.dealer, games[0].state.number) == (0, 2)
    assert any(step.state.answers for step in games)
    assert all(reloaded(step) == step for step in games)


@cache
def sample_text():
    return SAMPLE.read_text(encoding="utf-8")


def test_the_first_saved_format_still_opens():
    record = Record.from_json(sample_text())
    game = from_record(record)
    assert (game.state.number, game.state.scores, game.state.waiting) == (2, (0, 104, 0, 0), (0, 1))
    assert to_record(game, record.seconds, record.id) == record


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield from paths(value[key], (*path, key))


def load_with(path, value):
    data = parent = json.loads(sample_text())
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return from_record(Record.from_json(json.dumps(data)))


@pytest.mark.parametrize("junk", ["junk", -1, 1.5, [[7]], {"a": None}], ids=str)
def test_damage_anywhere_is_an_input_error(junk):
    for path in paths(json.loads(sample_text())):
        if path and path[0] in ("options", "deal", "log"):
            with pytest.raises(InputError):
                load_with(path, junk)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("log", 0), "0w", "hand 1 breaks the rules"),
        (("log",), [], '"log"'),
        (("deal", "walls"), [], '"walls"'),
        (("deal", "walls", 1, "tiles", 0), 41, "tiles and dice"),
        (("deal", "throws"), [[6, 6, 1, 1]], '"throws"'),
        (("options", "bots"), [None, "greedy"], "needs 3 computer players"),
        (("game",), "connect", '"game"'),
    ],
)
def test_damage_is_named(path, value, reason):
    with pytest.raises(InputError, match=reason):
        load_with(path, value)


def test_a_save_that_lacks_options_plays_as_release_1_did():
    record = Record.from_json(sample_text())
    whole = record.options["rules"]
    for name in whole.keys() - {"preset"}:
        lacking = {key: value for key, value in whole.items() if key != name}
        assert getattr(rules_from_json(lacking), name) == getattr(preset(whole["preset"]), name)
    bare = {"rules": {"preset": "traditional"}, "bots": [None, "greedy", "greedy", "greedy"]}
    game = start(preset("traditional"))
    assert from_record(replace(to_record(game), options=bare)) == game


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("options", "rules", "jokers"), True, "jokers"),
        (("options", "rules", "preset"), "american", "american"),
        (("options", "rules", "settlement"), "winner-pays", "winner-pays"),
        (("options", "bots", 1), "master", "master"),
        (("options", "handicap"), 3, "handicap"),
    ],
)
def test_what_is_unknown_is_from_a_newer_version(path, value, named):
    with pytest.raises(NewerVersionError, match=named):
        load_with(path, value)
