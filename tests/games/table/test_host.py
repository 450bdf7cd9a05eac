"""The host and the ledger."""

import pytest

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.host import Host, run_errands
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.results import WALL_RAN_OUT, HandResult, Winner
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.seats import Role, Sitter
from tests.games.table.helpers import Table, move

BOT, PERSON, GUEST = Sitter(Role.BOT, "greedy"), Sitter(Role.PERSON), Sitter(Role.GUEST, "Far")


def played_out(host):
    """People play as the greedy bot would, from nothing but their views."""
    while not host.game.over:
        if host.game.state.result:
            host.next_hand()
        elif host.deciding:
            seat = host.deciding[0]
            host.play(seat, BOTS["greedy"](host.view(seat).hand, host.game.seed))
        else:
            host.apply(run_errands(host.errands()))
    return host


@pytest.mark.parametrize("sitters", [(BOT, BOT, PERSON, BOT), (PERSON, BOT, GUEST, PERSON)])
def test_who_sits_where_changes_nothing_in_the_play(sitters):
    rules = preset("four-rounds", wind_rounds=0, hands=2)
    host, bots = (played_out(Host(*new_game(rules, each, "seats"))) for each in (sitters, [BOT] * 4))
    assert host.game.ledger == bots.game.ledger
    scores, seen = host.game.ledger.now.scores, host.view(2)
    assert len(set(scores)) > 1
    assert seen.ledger.now.scores == tuple(seat.score for seat in seen.hand.seats) == scores[2:] + scores[:2]
    assert seen.sitters == sitters[2:] + sitters[:2]
    assert seen.ledger.results[-1] == seen.hand.result == host.news(2)[-1].result


def test_a_turned_view_is_the_view_of_a_turned_table():
    rules = preset("traditional")
    wall = shuffled_wall(rules, "turned", 1)
    first, third = (Host(*new_game(rules, [PERSON] * 4, "x", wall, dealer)) for dealer in (1, 3))
    rng = Rng("turned")
    while not first.game.state.result:
        one, other = first.view(0), third.view(2)
        assert one == other._replace(hand=other.hand._replace(chair=0))
        assert first.news(0) == third.news(2)
        seat = first.game.state.waiting[0]
        chosen = rng.choice(first.view(seat).hand.legal)
        first.play(seat, chosen)
        third.play((seat + 2) % 4, chosen)


def test_two_people_answer_one_discard_and_nobody_plays_for_another():
    rules = preset("quick")
    wall = Table(
        rules, "147m19p258s12345z5p", "3467p147m369s123z", "55p258m147s12347z", "258m19p369s12467z"
    ).wall
    host = Host(*new_game(rules, (PERSON, PERSON, GUEST, BOT), "x", wall, 0))
    with pytest.raises(IllegalMove):
        host.play(1, move(0, "discard", "5p"))
    host.play(0, move(0, "discard", "5p"))
    assert (host.deciding, [errand.view.chair for errand in host.errands()]) == ((1, 2), [3])
    host.play(2, move(0, "pung", "5p"))
    assert (host.view(2).answer, host.view(1).answer) == (move(0, "pung", "5p"), None)
    host.reseat(1, BOT)
    host.apply(run_errands(host.errands()))
    assert [(event.seat, event.discarder) for event in host.news(2)] == [(0, 2)]
    onlooker = host.view(None).hand
    assert not (onlooker.hand or onlooker.legal or any(seat.tiles for seat in onlooker.seats))


def won(seat, total, giver=None):
    return HandResult((Winner(seat, Score(total, 0, False, total), giver),))


def test_the_ledger_needs_no_tiles_and_a_penalty_between_hands_leaves_the_deal():
    ledger = Ledger.opened(preset("four-rounds", wind_rounds=1))
    for result in (
        won(0, 10),
        HandResult(no_win=WALL_RAN_OUT, penalties=(0, -5, 0, 0)),
        won(1, 20),
        won(2, 30),
    ):
        ledger = ledger.record(result)
    assert [balance.dealer for balance in ledger.balances] == [0, 0, 0, 1, 2]
    assert ledger.now.scores == (60 - 40 - 30, -20 - 5 + 80 - 60, -20 - 20 + 120, -20 - 20 - 30)
    assert ledger.penalised((-3, 1, 1, 1)).now == ledger.now._replace(scores=(-13, -4, 81, -69))
    ended = ledger.record(won(0, 1)).record(won(0, 1))
    assert (ledger.over, ended.over, [ended.won_by(seat) for seat in range(4)]) == (False, True, [0, 0, 1, 0])
    with pytest.raises(InputError, match="over"):
        ended.record(won(0, 1))
