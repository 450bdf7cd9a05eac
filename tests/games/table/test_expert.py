from itertools import combinations_with_replacement, islice

import pytest

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.bots.expert.parts import PIECES, parts
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.bots.expert.reading import TableReading
from mahjongconnect.games.table.bots.expert.traits import (
    STRAIGHT,
    Winds,
    join,
    rules_met,
    straight_bit,
    traits_of,
)
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.match import play_match
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape, count_kinds
from tests.games.table.decisions import JUNK, decisions, late, offered, turn
from tests.games.table.helpers import EVERY_TABLE, move, table_name, tile

QUICK, TRADITIONAL = preset("quick"), preset("traditional")
expert = BOTS["expert"]


def with_hidden_tiles_shuffled(state, seat, rng, face_up=()):
    """The other hands and the rest of the wall change places. Face-down discards have been seen."""
    wall = list(state.wall.tiles)
    places = [at for at in range(state.front_taken, len(wall) - state.rear_taken) if wall[at] not in BONUS]
    places = [at for at in places if at - len(wall) not in face_up]
    others = [other for other in range(state.rules.players) if other != seat]
    hidden = [wall[at] for at in places]
    pool = iter(rng.shuffled(hidden + [held for other in others for held in state.players[other].tiles]))
    for at in places:
        wall[at] = next(pool)
    for other in others:
        player = state.players[other]
        state = state.with_player(
            other, player._replace(tiles=tuple(sorted(islice(pool, len(player.tiles)))))
        )
    return state._replace(wall=state.wall._replace(tiles=tuple(wall)))


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=table_name)
@pytest.mark.parametrize("name", BOTS)
def test_tiles_that_a_bot_cannot_see_never_change_its_move(name, rules):
    rng = Rng("hidden")
    for state, seat in decisions(rules, 50):
        other = with_hidden_tiles_shuffled(state, seat, rng)
        assert other.players != state.players
        chosen = BOTS[name](view_of(state, seat), "seed")
        assert chosen in view_of(state, seat).legal
        assert chosen == BOTS[name](view_of(other, seat), "seed")


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=table_name)
def test_each_legal_move_is_valued_once_and_within_reason(rules):
    for state, seat in decisions(rules, 50):
        view = view_of(state, seat)
        found = options(view)
        assert sorted(map(view.legal.index, (option.move for option in found))) == list(
            range(len(view.legal))
        )
        assert all(0 <= option.worth < 2 * rules.limit and 0 <= option.risk <= 1 for option in found)


@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        (QUICK, "123m789m789s34p66z5p", ("win",)),
        (QUICK, "123m789m789s134p66z", ("discard", "4p")),  # half the winning tiles, for a double
        (QUICK, "5555p123m789m78s67z", ("kong", "5p")),
        (QUICK, "234m567m345s88s134p", ("discard", "1p")),
        (QUICK, "234m567m345s88s468p", None),
        (TRADITIONAL, "19m19p19s123456z55m", ("discard", "5m")),
    ],
)
def test_in_its_turn(rules, hand, expected):
    chosen = expert(turn(rules, hand), "seed")
    assert chosen == move(0, *expected) if expected else chosen.tile in parse_tiles("48p")


def test_it_breaks_up_a_block_for_one_suit_where_greedy_would_not():
    view = turn(QUICK, "111234567899m45p")
    assert BOTS["greedy"](view, "seed").tile not in parse_tiles("45p")
    assert expert(view, "seed").tile in parse_tiles("45p")


def test_it_does_not_wait_for_tiles_that_are_gone():
    view = turn(QUICK, "123m789m789s66z468p")
    assert expert(late(view, "555p"), "seed") == move(0, "discard", "4p")
    assert expert(late(view, "777p"), "seed") == move(0, "discard", "8p")


def test_it_claims_dragons_but_no_chow_that_it_has_already():
    assert expert(offered(QUICK, "55z234m68p2479s13z", "5z"), "seed") == move(0, "pung", "5z")
    assert expert(offered(QUICK, "345p123m789m7s667z", "5p"), "seed") == move(0, "pass")


def test_it_knows_which_wind_scores():
    view = turn(TRADITIONAL, "234m567p789s45s1z3z9m")
    worth = {option.move.tile: option.worth for option in options(view)}
    assert worth[tile("3z")] > worth[tile("1z")]


def test_it_gives_up_a_poor_hand_only_where_the_discarder_pays():
    def choice(settlement):
        view = turn(preset("quick", settlement=settlement), "123m78m11p46p5s99s22z")
        return options(late(view, "2z19m9p1s", turns=10, melds=2))[0]

    careless, careful = choice(Settlement.TALLY), choice(Settlement.DISCARDER_PAYS)
    assert careless.move.tile == tile("5s")
    assert careful.risk < careless.risk / 4


def test_reading_the_table():
    view = turn(QUICK, JUNK + "5p")
    early, later = TableReading(view), TableReading(late(view, "5s", turns=9, melds=1))
    assert later.turns < early.turns / 2
    assert later.danger(tile("5m")).win > 10 * early.danger(tile("5m")).win
    assert later.danger(tile("5s")).win < later.danger(tile("5m")).win / 3
    assert TableReading(late(view, "111z")).danger(tile("1z")) == (0, 0, 0)


def test_with_nothing_left_to_draw_it_still_moves():
    view = turn(QUICK, JUNK + "5p")
    assert expert(view._replace(wall=view.wall._replace(drawable=0)), "seed").action is Action.DISCARD


@pytest.mark.parametrize("suit", ["4m", "1357m", "22345m", "112378m"])
@pytest.mark.parametrize("goal", [1, 2, 3, 4, 5])
def test_parts_are_the_groups_within_reach(suit, goal):
    """Against a plain search, with so few tiles missing that every group must hold one."""
    held, budget = count_kinds(parse_tiles(suit))[:9], 1 if goal % 2 else 2
    sets = [Group(GroupShape.CHOW, low) for low in range(7)] + [
        Group(GroupShape.PUNG, low) for low in range(9)
    ]
    pairs = [[Group(GroupShape.PAIR, low)] for low in range(9)] if goal % 2 else [[]]
    targets = {
        tuple(sorted(face for group in (*chosen, *pair) for face in group.tiles))
        for chosen in combinations_with_replacement(sets, goal // 2)
        for pair in pairs
    }
    expected = [
        one for one in targets if sum(max(0, one.count(face) - held[face]) for face in range(9)) <= budget
    ]
    found = [
        tuple(sorted(face for piece in part.pieces for face in PIECES[piece].group.tiles))
        for part in parts(bytes(held), 0, goal, budget, 0, Winds())
    ]
    assert sorted(found) == sorted(expected)


def test_a_discard_is_worth_what_the_hand_that_it_leaves_is():
    """The first comes from credits passed back through the sums, the second straight from them."""
    for state, seat in decisions(QUICK, 60):
        view = view_of(state, seat)
        best = options(view)[0]
        appraiser = Appraiser(view)
        if best.move.action is Action.DISCARD and appraiser.distance == 1:
            credited = appraiser.sums(count_kinds(view.hand), best.melds).after[best.move.tile]
            assert credited == pytest.approx(appraiser.sums(best.counts, best.melds).whole, rel=0.15)


@pytest.mark.parametrize(
    "hand",
    [
        "234m567m345s88s456p", "123456789m111p22s", "11122233344455z", "555666z77z123m789m", "111z222z123789s99s",
        "111999m111p999s11s", "123234345567p88p", "555666777z123m99p", "222444m666p789s55s",
    ],
)  # fmt: skip
def test_traits_give_the_doubles_of_the_real_score(hand):
    *concealed, last = parse_tiles(hand)
    scored = TRADITIONAL.score(Win(tuple(sorted(concealed)), (), last, True, (), 1, 0))
    traits = STRAIGHT * any(
        sum({straight_bit(group) for group in scored.groups if group.tile // 9 == suit}) == 7
        for suit in range(3)
    )
    for group in scored.groups:
        traits = join(traits, traits_of(group, Winds(tile("2z"), tile("1z"))))
    lines = [rule.line(TRADITIONAL) for rule in rules_met(traits)]
    assert any(line.limit for line in lines) == scored.limit
    assert scored.limit or sum(line.doubles for line in lines) == scored.doubles


def test_it_outscores_a_beginner():
    points = [0, 0]
    for hand in play_match(preset("quick", players=2), [expert, BOTS["beginner"]], 15, "levels"):
        for index, change in zip(hand.seating, hand.result.changes, strict=True):
            points[index] += change
    assert points[0] > 1.3 * points[1]
