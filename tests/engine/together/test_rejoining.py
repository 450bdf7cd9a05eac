"""Whatever befalls a connection or the host, at whatever moment, the game goes as it would have."""

from functools import cache

import pytest

from tests.rooms import Caller, House, race, table

GAMES = {
    "table": table(players=6, hands=2),
    "connect": race("connect", size="6x4", best_of=3),
    "solitaire": race("solitaire"),
}


def undisturbed(house, guest):
    guest.move()


def double_send(house, guest):
    message = guest.move()
    saved, heard = house.saved, len(guest.texts)
    guest.say(**message)
    guest.say(type="move", turn=guest.view["turn"], id="no such move")
    assert house.saved is saved and len(guest.texts) == heard + 2


def reload_first(house, guest):
    for each in house.guests:
        before = each.view
        each.connect()
        assert [each.view[key] for key in ("turn", "view", "moves")] == [
            before[key] for key in ("turn", "view", "moves")
        ]
    guest.move()


def drop_before_the_answer(house, guest):
    guest.line.deaf = True
    message = guest.move()
    guest.drop()
    guest.connect().say(**message)


def crash_after_the_move(house, guest):
    message = guest.move()
    house.crash()
    guest.say(**message)


def outcome(game, trouble):
    house = House(GAMES[game], program=True)
    while guest := house.next_to_move():
        trouble(house, guest)
    house.crash()
    contest = house.room.contest
    assert all(guest.view["over"] for guest in house.guests)
    logs = [record.log for seat in (0, 1) for record in contest.records(seat)]
    return contest.scores, [
        [entry for entry in log if not isinstance(entry, int)] for log in logs
    ]  # no times


expected = cache(outcome)


@pytest.mark.parametrize("trouble", [double_send, reload_first, drop_before_the_answer, crash_after_the_move])
@pytest.mark.parametrize("game", GAMES)
def test_trouble_at_every_move_loses_nothing_and_plays_nothing_twice(game, trouble):
    assert outcome(game, trouble) == expected(game, undisturbed)


def test_a_guest_who_never_heard_its_token_finds_its_seat_by_its_ticket():
    house = House(table(), guests=0, seed=None)
    guest = Caller(house, "Anna", ticket="a" * 32).connect(join=False)
    guest.line.deaf = True
    guest.say(**guest.joining)
    guest.drop()
    house.room.start()
    assert guest.connect().view["seat"] == 0 and len(house.room.seats.people) == 1


@pytest.mark.parametrize("seconds", [None, 0, 1.5])
def test_a_crash_in_the_lobby_the_deal_or_the_countdown_keeps_the_seats(seconds):
    house = House(GAMES["connect"], seed=None if seconds is None else "1")
    if seconds:
        house.clock.advance(seconds)
    house.crash()
    if seconds is None:
        house.room.start("1")
    house.clock.advance(4)
    assert [(guest.view["seat"], bool(guest.moves)) for guest in house.guests] == [(0, True), (1, True)]
