"""Nothing that is sent depends on what its seat may not see."""

from dataclasses import replace

import pytest

from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.together.visitor import Visitor
from mahjongconnect.games.pairs.board import Board
from mahjongconnect.games.table.hand.events import Drew
from mahjongconnect.games.table.host import Host
from mahjongconnect.games.table.rules import REGISTRY
from tests.games.table.helpers import with_hidden_tiles_shuffled
from tests.rooms import MOUND, House, race, table


class Ear(list):
    send = list.append


def sent_to(house, seat):
    """The bytes for a page with its guide on, and for a program."""
    ear = Ear()
    for program in (False, True):
        place = None if seat is None else house.room.seats[seat]
        house.room.hear(Visitor(ear, "", place, program=program, guided=True), None)
    assert len(ear) == 2
    return ear


def sent_in_another_world(house, seat, blind_to, rng):
    """With another seed, and all that the seat `blind_to` cannot see shuffled."""
    contest = house.room.contest
    real, game = contest.host, contest.host.game
    state = with_hidden_tiles_shuffled(game.state, blind_to, rng)
    events = [
        replace(each, tile=rng.below(34), red=not each.red)
        if isinstance(each, Drew) and each.seat != blind_to
        else each
        for each in real._events
    ]
    hands = (*game.hands[:-1], game.hands[-1]._replace(start=state, state=state))
    contest.host, contest._views = Host(replace(game, seed="another", hands=hands), events), {}
    sent = sent_to(house, seat)
    contest.host, contest._views = real, {}
    return sent


@pytest.mark.parametrize("rules", REGISTRY)
def test_shuffling_the_hidden_tiles_changes_no_byte(rules):
    house, rng, compared = House(table(rules), guests=2, program=True), Rng("secrecy"), 0
    idle = int(house.room.contest.host.game.state.turn == 0)
    assert sent_in_another_world(house, idle, None, rng) != sent_to(house, idle), "its own tiles do show"
    while (guest := house.next_to_move()) and not house.room.contest.host.game.state.result:
        seat = rng.choice([0, 1, None])
        assert sent_in_another_world(house, seat, seat, rng) == sent_to(house, seat)
        compared += 1
        guest.move()
    assert compared > 10


def test_nobody_hears_that_another_could_claim_a_discard_or_has_answered():
    house, claims = House(table(players=6), guests=6, program=True), 0
    contest = house.room.contest
    while claims < 6 and (guest := house.next_to_move()):
        others = [each for each in house.guests if each is not guest]
        step, heard = contest.step, [len(each.texts) for each in others]
        claims += contest.host.game.state.offered is not None
        guest.move()
        assert contest.step > step or [len(each.texts) for each in others] == heard
        for each in others:
            assert [fellow.keys() for fellow in each.view["people"]] == [{"name"}] * 6
    assert claims > 5


def test_the_table_sometimes_waits_when_nobody_could_claim():
    house, waits = House(table(players=2), program=True), set()
    while len(waits) < 3 and (guest := house.next_to_move()):
        guest.move()
        if house.room.contest.host.game.state.offered is not None and not house.room.contest.host.deciding:
            step, since = house.room.contest.step, house.clock.time
            while house.room.contest.step == step:
                house.clock.keep_next()
            waits.add(round(house.clock.time - since, 3))
    assert len(waits) > 2


def test_a_racer_is_not_sent_buried_tiles_nor_any_before_the_start():
    house = House(race("solitaire"))
    contest = house.room.contest

    def sent_with_faces_changed(places):
        real = contest.boards[-1][0]
        faces = [(face + 1) % 34 if at in places else face for at, face in enumerate(real.board.faces)]
        contest.boards[-1][0] = replace(real, steps=(replace(real.step, board=Board.of(faces)),))
        sent = sent_to(house, 0)
        contest.boards[-1][0] = real
        return sent

    house.clock.advance(1)
    assert sent_with_faces_changed(range(len(MOUND))) == sent_to(house, 0)
    house.clock.advance(3)
    spots = contest.boards[-1][0].setup.layout.shape.spots
    buried = [at for at, (x, y, z) in enumerate(spots) if (x, y, z + 1) in spots]
    assert len(buried) == 9 and sent_with_faces_changed(buried) == sent_to(house, 0)
    assert sent_with_faces_changed([len(spots) - 1]) != sent_to(house, 0)
    assert not any("rooms" in text for text in house.guests[0].texts), "the seed"
