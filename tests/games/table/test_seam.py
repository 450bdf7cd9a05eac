"""What the released rules never use, through the tiny rule set."""

import subprocess
import sys

import pytest

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.games.table.hand.events import KongDeclared, seen_by
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, MoveRefusal
from mahjongconnect.games.table.hand.play import apply
from mahjongconnect.games.table.hand.state import Discard, Pass
from mahjongconnect.games.table.hand.view import Feed, view_of
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.results import CALLED_OFF
from mahjongconnect.games.table.rules import preset, rules_from_json
from mahjongconnect.games.table.scoring.win import FIRST_TURN, LAST_TILE
from mahjongconnect.games.table.tiles import NO_TILE, Group, GroupShape
from tests.games.table.helpers import Table, add_tiny_rules, move, tile
from tests.games.table.tiny_rules import PROMISED, TOO_MANY_PROMISES, TinyRefusal

JUNK = "147m19p258s12345z"
READY = "123m789m789s34p66z"  # for 2p or 5p


@pytest.fixture
def tiny(monkeypatch):
    return add_tiny_rules(monkeypatch)


def refusal(table, *arguments):
    with pytest.raises(IllegalMove) as caught:
        table.do(*arguments)
    return caught.value.reason


def test_a_rule_set_is_loaded_on_first_use():
    code = "import sys, mahjongconnect.games.table.rules; print([m for m in sys.modules if 'rules.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_two_win_on_one_discard_and_the_losers_score_too(tiny):
    table = Table(tiny, JUNK + "2p", READY, "111s33s2468m3457z", "456m456s789p34p77z").discard("2p")
    result = table.do(3, "win").do(1, "win").others_pass().state.result
    assert [(winner.seat, winner.giver) for winner in result.winners] == [(1, 0), (3, 0)]
    assert result.changes == (
        -sum(result.changes[1:]),
        result.winners[0].score.total,
        0,
        result.winners[1].score.total,
    )
    assert [line.pattern.key for line in result.others[2].lines if line.tiles] == ["triplet", "pair"]
    seen = view_of(table.state, 3)
    assert [(winner.seat, winner.giver) for winner in seen.result.winners] == [(2, 1), (0, 1)]
    assert all(seat.tiles for seat in seen.seats)


def test_a_win_may_have_several_situations(tiny):
    table = Table(tiny, JUNK + "7z", READY, replacements="5p").discard("7z")
    table.state = table.state._replace(front_taken=len(table.wall.tiles) - 1, rear_taken=-tiny.reserve)
    assert view_of(table.others_pass().state, 1).win.situations == (FIRST_TURN, LAST_TILE)


def test_a_hand_under_the_minimum_cannot_win(tiny):
    def after_a_chow(rules):
        table = Table(rules, JUNK + "1s", "23s789m789s34p667z", draws="2p").discard("1s")
        table.do(1, "chow", "1s").others_pass().discard("7z").others_pass().discard("2p")
        table.state = table.state._replace(wall=table.wall._replace(tiles=(30,) * 136))  # nothing is lucky
        return table

    assert refusal(after_a_chow(tiny), 1, "win") is MoveRefusal.WORTH_TOO_LITTLE
    assert "win" in after_a_chow(tiny.changed(minimum=1)).actions(1)


def test_a_pass_is_remembered_until_the_seat_discards_again(tiny):
    table = (
        Table(tiny, JUNK + "2p", JUNK, READY, draws="5p7z7z2p").discard("2p").others_pass().discard_drawn()
    )
    assert refusal(table, 2, "win") is view_of(table.state, 2).barred is TinyRefusal.LET_IT_GO
    assert view_of(table.state, 2).passes == (Pass(2, tile("2p"), 1),)
    for _ in range(3):
        table.others_pass().discard_drawn()
    assert "win" in table.actions(2)


def test_a_declaration_costs_its_deposit_once_nobody_has_won_on_it(tiny):
    table = Table(tiny, READY + "7z", JUNK, draws="2p").do(0, "declare", "7z")
    assert table.state.scores == (100,) * 4
    view = view_of(table.others_pass().state, 1)
    assert (view.seats[3].declared, view.seats[3].score, view.deposits) == (True, 95, 1)
    assert view.discards == (Discard(3, tile("7z"), from_draw=True, declares=True),)
    assert refusal(table, 1, "declare", "1m") is MoveRefusal.NOT_UNDER_THESE_RULES
    result = table.discard("2p").do(0, "win").others_pass().state.result
    assert (result.winners[0].win.situations, sum(result.changes)) == ((PROMISED,), 0)


def test_an_abort_leaves_counters_and_deposits_to_the_next_hand(tiny):
    table = Table(tiny, READY + "7z", READY, "123p789p123s46s11z", draws="7z7z")
    for seat in range(3):
        table.do(seat, "declare", "7z").others_pass()
    assert table.state.result.no_win == TOO_MANY_PROMISES
    after = Ledger.opened(tiny).record(table.state.result).now
    assert (after.scores, after.dealer, after.counters, after.deposits) == ((95, 95, 95, 100), 0, 1, 3)
    assert Table(tiny, "19m19p19s123456z55m").do(0, "call_off").state.result.no_win == CALLED_OFF


def test_a_hidden_kong_shows_nothing_of_its_kind(tiny):
    table = Table(tiny, "5555p147m258s1234z").do(0, "kong", "5p")
    assert view_of(table.state, 0).me.feeds == (Feed(None, tile("5p"), red=(tile("5p"),)),)
    seen, hidden = view_of(table.state, 1), Group(GroupShape.KONG, NO_TILE, True)
    assert (seen.seats[3].melds, seen.seats[3].feeds) == ((hidden,), (Feed(None, NO_TILE),))
    assert (seen.unseen()[tile("5p")], sum(seen.unseen())) == (4, 136 - 13 - 1)
    assert seen_by(table.events, 1, tiny)[0] == KongDeclared(3, hidden)


def test_a_red_five_is_kept_or_given_up_by_choice(tiny):
    five = tile("5p")
    table = Table(tiny, JUNK + "4p", "556p147m369s1237z").discard("4p")
    plain, red = (each for each in legal_moves(table.state, 1) if each.action is Action.CHOW)
    assert red == plain._replace(red=True)
    for chow, in_meld, in_hand in ((plain, (), (five,)), (red, (five,), ())):
        state, _ = apply(table.state, chow)
        for seat in state.waiting:
            state, _ = apply(state, move(seat, "pass"))
        view = view_of(state, 1)
        assert (view.me.feeds[0].red, view.me.red, five in view.basis.red) == (in_meld, in_hand, True)
        assert [each.red for each in view.legal if each.tile == five] == [bool(in_hand)]


def test_a_view_remembers_who_fed_a_meld_and_where_the_discard_lay():
    table = Table(preset("quick"), JUNK + "5p", READY, JUNK, "55p258m147s12377z", draws="666s5p")
    table.discard("5p").do(3, "pung", "5p").others_pass().discard("1z").others_pass()
    for _ in range(3):
        table.discard_drawn().others_pass()
    view = view_of(table.do(3, "kong", "5p").others_pass().state, 2)
    assert view.seats[1].feeds == (Feed(2, tile("5p"), added=True),)
    assert [(each.seat, each.from_draw, each.taken_by) for each in view.thrown[:3]] == [
        (2, True, 1),
        (1, False, None),
        (2, True, None),
    ]
    assert view.discards == view.thrown[1:]
    assert view.passes[-1] == Pass(1, tile("5p"), 5)


def test_an_option_that_a_save_lacks_is_as_it_was_before(tiny):
    assert (tiny.several_win, rules_from_json({"preset": "tiny"}).several_win) == (True, False)
