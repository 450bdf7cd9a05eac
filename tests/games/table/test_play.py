from itertools import permutations

import pytest

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.games.table.hand.events import BonusLaid, Discarded, Drew, KongDeclared, RowTurnedDown
from mahjongconnect.games.table.hand.legal import PICK_UP_TURNS, legal_moves
from mahjongconnect.games.table.hand.moves import MoveRefusal
from mahjongconnect.games.table.hand.state import Call, Phase
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.hand.wall import shuffled_wall, wall_view
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.options import WallBreak
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.scoring.win import (
    DEALT_HAND,
    FIRST_DISCARD,
    FIRST_TURN,
    LAST_DISCARD,
    LAST_TILE,
    ROBBED_KONG,
    SUPPLEMENT,
)
from mahjongconnect.games.table.tiles import Group, GroupShape
from tests.games.table.helpers import Table, move, tile

QUICK, TRADITIONAL, FOUR_ROUNDS = preset("quick"), preset("traditional"), preset("four-rounds")
JUNK = "147m19p258s12345z"
READY = "123m789m789s34p66z"  # for 2p or 5p
FOUR_FIVES = "5555p147m258s1234z"
SOME_CLAIM = (Call(2, Group(GroupShape.PUNG, 0), 0, 1, 0),)


def refusal(table, *arguments):
    with pytest.raises(IllegalMove) as caught:
        table.do(*arguments)
    return caught.value.reason


def situation(table):
    [only] = table.state.result.winners[0].win.situations or [None]
    return only


def contested(rules=QUICK):
    """Seat 1 can chow the discard, seat 2 pung it, and seat 3 win with it."""
    return Table(rules, JUNK + "5p", "3467p147m369s123z", "55p258m147s12347z", READY).discard("5p")


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize(
    ("answers", "taker"), [(("pung", "win"), 3), (("pung", "pass"), 2), (("pass", "pass"), 1)]
)
def test_priority_does_not_depend_on_who_answers_first(order, answers, taker):
    table = contested()
    moves = [(1, "chow", "3p"), (2, answers[0], "5p" * (answers[0] == "pung")), (3, answers[1])]
    for index in order:
        assert (table.state.phase, table.state.turn) == (Phase.CLAIMS, 0)
        table.do(*moves[index])
    assert (table.state.turn, table.state.discards) == (taker, ())


def test_the_earlier_of_two_wins_takes_the_tile():
    table = Table(QUICK, JUNK + "7z", READY, JUNK, READY, draws="7z5p")
    table.discard("7z").others_pass().discard("7z").others_pass().discard("5p")
    assert table.do(1, "win").do(3, "win").others_pass().state.result.winning_seats == (3,)


def test_only_the_next_player_chows_and_has_every_chow_to_choose_from():
    table = contested()
    chows = [move(1, "chow", low) for low in ("3p", "4p", "5p")]
    assert legal_moves(table.state, 1) == (*chows, move(1, "pass"))
    assert refusal(table, 3, "chow", "3p") is MoveRefusal.NOT_NEXT_PLAYER
    assert refusal(table, 1, "pung", "5p") is MoveRefusal.NO_SUCH_SET
    assert refusal(table, 1, "win") is MoveRefusal.NOT_COMPLETE
    assert refusal(table, 1, "discard", "3p") is MoveRefusal.ANSWER_FIRST
    assert refusal(table.do(1, "pass"), 1, "pass") is MoveRefusal.NOT_YOUR_TURN


def test_after_a_pung_the_claimant_may_only_discard_and_play_goes_on_from_there():
    table = (
        Table(QUICK, JUNK + "5p", JUNK, "55p9999s123m789m7z").discard("5p").do(2, "pung", "5p").others_pass()
    )
    assert table.actions(2) == {"discard"}
    assert refusal(table, 2, "kong", "9s") is MoveRefusal.ONLY_DISCARD
    assert refusal(table, 2, "discard", "5p") is MoveRefusal.TILE_NOT_HELD
    assert refusal(table, 2, "pass") is MoveRefusal.NOTHING_TO_CLAIM
    assert table.discard("7z").others_pass().state.turn == 3


def test_a_claimed_kong_is_replaced_from_the_rear():
    table = Table(QUICK, JUNK + "5p", JUNK, "555p123m789m789s6z", replacements="6z").discard("5p")
    before = table.state.drawable
    table.do(2, "kong", "5p").others_pass()
    assert (table.events[-1], table.state.drawable) == (Drew(2, tile("6z"), True), before - 1)
    assert situation(table.do(2, "win")) is SUPPLEMENT
    assert refusal(table, 2, "win") is MoveRefusal.HAND_OVER


def added_kong(rules):
    table = Table(rules, JUNK + "5p", READY, JUNK, "55p258m147s12377z", draws="666s5p", replacements="7z")
    table.discard("5p").do(3, "pung", "5p").others_pass().discard("1z").others_pass()
    for _ in range(3):
        table.discard_drawn().others_pass()
    return table.do(3, "kong", "5p")


def test_an_added_kong_is_offered_before_it_is_replaced():
    table = added_kong(QUICK)
    assert (table.state.rear_taken, table.actions(1), table.actions(0)) == (0, {"win", "pass"}, {"pass"})
    assert refusal(table, 0, "chow", "3p") is MoveRefusal.ONLY_WIN
    assert table.others_pass().state.players[3].melds == (Group(GroupShape.KONG, tile("5p")),)
    assert table.state.drawn == tile("7z")


def test_a_robbed_kong_is_a_pung_again_and_its_owner_pays():
    table = added_kong(preset("quick", settlement=Settlement.DISCARDER_PAYS)).do(1, "win").others_pass()
    assert situation(table) is ROBBED_KONG
    assert table.state.players[3].melds == (Group(GroupShape.PUNG, tile("5p")),)
    assert table.state.scores == (0, 192, 0, -192)


def test_robbing_a_concealed_kong_is_an_option():
    assert Table(QUICK, FOUR_FIVES, READY).do(0, "kong", "5p").state.phase is Phase.TURN
    table = Table(preset("quick", rob_concealed_kongs=True), FOUR_FIVES, READY).do(0, "kong", "5p")
    robbed = table.do(1, "win").others_pass().state.players[0]
    assert (situation(table), robbed.melds, robbed.tiles.count(tile("5p"))) == (ROBBED_KONG, (), 3)


def test_forced_kongs_are_laid_out_with_the_deal():
    hands = (JUNK + "7z", FOUR_FIVES[:-2] + "z")
    assert not Table(QUICK, *hands).state.players[1].melds
    table = Table(TRADITIONAL, *hands)
    assert KongDeclared(1, Group(GroupShape.KONG, tile("5p"), True)) in table.events
    assert (len(table.state.players[1].tiles), table.state.turn, table.state.drawn) == (10, 0, tile("7z"))


@pytest.mark.parametrize(
    ("rules", "hand", "actions"),
    [
        (TRADITIONAL, "555p147m258s1234z", {"kong"}),
        (QUICK, "555p147m258s1234z", {"kong", "discard"}),
        (TRADITIONAL, "34555p123m789m66z", {"win", "kong", "discard"}),
    ],
)
def test_four_alike_must_be_laid_down_unless_the_hand_is_complete(rules, hand, actions):
    table = Table(rules, JUNK + "7z", hand, draws="5p").discard("7z").others_pass()
    assert table.actions(1) == actions
    if actions == {"kong"}:
        assert refusal(table, 1, "discard", "1z") is MoveRefusal.KONG_IS_FORCED
    table.leave(0)
    assert table.actions(1) == actions - {"kong"} | {"discard"}
    assert refusal(table, 1, "kong", "5p") is MoveRefusal.NO_REPLACEMENT


def test_picking_up_takes_the_place_of_a_draw_and_keeps_the_hand_concealed():
    hands = (JUNK + "7z", "123m789m789s34p67z")
    assert refusal(Table(QUICK, *hands).discard("7z"), 1, "pick_up", "7z") is MoveRefusal.CANNOT_PICK_UP
    table = Table(TRADITIONAL, *hands, draws="5p").discard("7z")
    before = table.state.drawable
    assert "pick_up" not in table.actions(2)
    table.do(1, "pick_up", "7z").others_pass()
    assert (table.state.drawable, table.state.discards) == (before, ())
    assert refusal(table, 1, "discard", "7z") is MoveRefusal.JUST_PICKED_UP
    table.discard("6z").others_pass().discard("5p").do(1, "win").others_pass()
    assert table.state.result.winners[0].score.total == 20 + 10 + 2


@pytest.mark.parametrize("hand", ["55p258m147s12347z", "555p258m147s1234z", READY])
def test_a_tile_that_must_be_claimed_cannot_be_picked_up(hand):
    assert "pick_up" not in Table(TRADITIONAL, JUNK + "5p", hand).discard("5p").actions(1)


def test_a_claim_beats_picking_up():
    assert contested(TRADITIONAL).do(1, "pick_up", "5p").do(2, "pung", "5p").others_pass().state.turn == 2


def test_picking_up_cannot_go_on_for_ever():
    table = Table(preset("quick", players=2, pick_up=True), JUNK + "7z", "258m258p369s1234z")
    for _ in range(4 * PICK_UP_TURNS):
        seat = table.state.turn
        other = table.state.players[1 - seat].tiles
        single = next(m for m in legal_moves(table.state, seat) if m.tile not in other)
        if "pick_up" not in table.discard(format_tiles([single.tile])).actions(1 - seat):
            break
        table.do(1 - seat, "pick_up", format_tiles([single.tile]))
    assert table.state.players[0].discards_made == PICK_UP_TURNS


@pytest.mark.parametrize(("rules", "hidden"), [(TRADITIONAL, 12), (QUICK, 0)])
def test_the_shared_row_is_turned_down_when_play_moves_on(rules, hidden):
    table = Table(rules, JUNK + "7z", draws="123456789m123s")
    for _ in range(11):
        table.discard_drawn().others_pass()
    assert len(view_of(table.discard_drawn().state, 0).discards) == 12
    view = view_of(table.others_pass().state, 0)
    assert (view.face_down, len(view.discards), RowTurnedDown() in table.events) == (
        hidden,
        12 - hidden,
        bool(hidden),
    )
    assert len(view.discards_of(1)) == (0 if hidden else 3)
    assert sum(view.unseen()) == 136 - len(view.hand) - 12, "what was seen is not forgotten"
    assert len(view_of(table.state, 0, face_up=True).discards) == 12


@pytest.mark.parametrize(("rules", "drawable"), [(QUICK, 83), (TRADITIONAL, 69), (FOUR_ROUNDS, 77)])
def test_a_hand_is_drawn_at_the_reserve(rules, drawable):
    table = Table(rules, JUNK + "7z")
    assert table.state.drawable == drawable
    table.leave(0).discard("7z").others_pass()
    assert (table.state.result.winners, table.state.scores) == ((), (0, 0, 0, 0))


def test_the_last_discard_can_be_claimed_only_to_win():
    table = contested(TRADITIONAL).leave(0)
    table.state = table.state._replace(calls=SOME_CLAIM)
    assert [table.actions(seat) for seat in (1, 2, 3)] == [{"pass"}, {"pass"}, {"win", "pass"}]
    assert situation(table.do(3, "win").others_pass()) is LAST_DISCARD


def test_a_win_on_the_last_tile():
    table = Table(QUICK, JUNK + "7z", READY, replacements="5p").discard("7z").leave(1)
    table.state = table.state._replace(calls=SOME_CLAIM)
    assert situation(table.others_pass().do(1, "win")) is LAST_TILE


def test_bonus_tiles_are_replaced_and_spoil_no_limit_hand():
    table = Table(FOUR_ROUNDS, JUNK + "1f", READY[:-3] + "6z2f", draws="6f", replacements="3f7z6z5p")
    assert [format_tiles(player.bonus) for player in table.state.players] == ["13f", "2f", "", ""]
    table.discard("7z").others_pass()
    assert table.events == (Drew(1, tile("6f"), False), BonusLaid(1, tile("6f")), Drew(1, tile("5p"), True))
    assert situation(table.do(1, "win")) is FIRST_TURN
    assert (table.state.result.winners[0].score.doubles, table.state.scores) == (1, (-1000, 2000, -500, -500))


def test_a_bonus_tile_that_cannot_be_replaced_draws_the_hand():
    table = Table(preset("four-rounds", reserve=0), JUNK + "7z", replacements="1f").discard("7z").leave(1)
    assert table.others_pass().state.result.winners == ()
    assert table.state.players[1].bonus == (tile("1f"),)


def test_the_opening_limit_hands_and_what_spoils_them():
    assert situation(Table(QUICK, READY + "5p").do(0, "win")) is DEALT_HAND
    assert situation(contested().do(3, "win").others_pass()) is FIRST_DISCARD
    after_kong = Table(QUICK, FOUR_FIVES, READY, replacements="2p").do(0, "kong", "5p").discard("2p")
    assert situation(after_kong.do(1, "win").others_pass()) is None
    after_pung = Table(QUICK, JUNK + "7z", "77z258m147s19p123z", READY, draws="5p").discard("7z")
    after_pung.do(1, "pung", "7z").others_pass().discard("1z").others_pass()
    assert situation(after_pung.do(2, "win")) is None


@pytest.mark.parametrize("rules", [TRADITIONAL, QUICK])
def test_thirteen_orphans_win_only_where_allowed(rules):
    table = Table(rules, JUNK + "7z", JUNK, "19m19p19s1234566z").discard("7z")
    assert ("win" in table.actions(2)) == rules.thirteen_orphans


def test_a_discard_looks_the_same_whether_or_not_anyone_can_claim_it():
    quiet, wanted = Table(QUICK, JUNK + "5p", JUNK, JUNK, JUNK).discard("5p"), contested()
    assert quiet.events == wanted.events == (Discarded(0, tile("5p")),)
    wanted.do(2, "pung", "5p")
    assert not wanted.events
    assert view_of(quiet.state, 0) == view_of(wanted.state, 0)


def test_winds_show_only_where_they_score():
    for rules, winds in ((TRADITIONAL, [0, 1, 2, 3]), (QUICK, [None] * 4)):
        view = view_of(Table(rules, JUNK + "7z").state, 0)
        assert ([seat.wind for seat in view.seats], view.round_wind) == (winds, winds[0])
        assert format_tiles(view.standing) == JUNK


def test_two_throws_choose_the_side_and_the_stack_that_becomes_the_loose_tiles():
    wall = shuffled_wall(TRADITIONAL, "break", 1)._replace(dice=(1, 1, 2, 3))
    views = [wall_view(wall, TRADITIONAL, 0, 3, taken) for taken in range(4)]
    assert [view.loose for view in views] == [2, 1, 2, 1]
    # Seat 1's side is the last of the four; its fifth stack is lifted, and drawing starts at the sixth.
    assert views[0].heights[51:59] == (2, 2, 2, 2, 0, 0, 1, 2)
    assert [view.rear_stack for view in views] == [54, 54, 53, 53]


def test_one_throw_or_none():
    wall = shuffled_wall(FOUR_ROUNDS, "break", 1)._replace(dice=(2, 3))
    view = wall_view(wall, FOUR_ROUNDS, 2, 0, 1)
    assert (view.stacks_per_side, view.break_at, view.loose, view.heights[40]) == (18, 41, 0, 1)
    ring = preset("quick", players=5, wall_break=WallBreak.NOT_SHOWN)
    assert wall_view(shuffled_wall(ring, "break", 1), ring, 0, 0, 0)[:3] == (68, 1, 0)
