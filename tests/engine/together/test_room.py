"""Seats, timers and the host's choices."""

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import checked
from mahjongconnect.engine.table.wire import unpacked
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rules import REGISTRY
from tests.rooms import House, race, table


@pytest.mark.parametrize("rules", REGISTRY)
def test_a_page_and_a_program_play_a_hand_under_every_rule_set(rules):
    house = House(table(rules), guests=1, seed=None)
    house.guests.append(house.call("Program", program=True))
    house.room.start("every rule set")
    (page, program), contest = house.guests, house.room.contest
    page.say(type="ask", what="guide")
    while (guest := house.next_to_move()) and not contest.host.game.state.result:
        assert page.view["view"]["hand"] == [format_tiles([tile]) for tile in contest.view(0).hand.hand]
        assert unpacked(program.view["view"]).game.hand == contest.view(1).hand
        guest.move()
    assert unpacked(program.view["view"]).game.ledger.now == contest.view(1).ledger.now
    assert len(page.view["view"]["sheet"]["standings"]) == 4
    if not contest.over:
        page.move("next")
        house.clock.advance(60)
        assert len(contest.host.game.hands) == 1, "the other is still reading"
        program.move("next")
        house.clock.advance(0)
        assert len(contest.host.game.hands) == 2


@pytest.mark.parametrize("players", [2, 6])
def test_each_program_gets_its_own_record_only_at_the_end(players):
    house = House(table(players=players), guests=players, program=True)
    house.play()
    for seat, guest in enumerate(house.guests):
        [record] = map(Record.from_json, guest.view["records"])
        assert checked(record).log == house.room.contest.records(seat)[0].log
        assert sum('"records":[]' not in text for text in guest.texts if '"view"' in text) == 1
        assert not any("rooms" in text for text in guest.texts), "the seed"


def test_shared_games_are_dealt_from_secret_seeds():
    house = House(table(), seed=None)
    seeds = set()
    for _ in range(3):
        house.room.start()
        seeds.add(house.room.contest.host.game.seed)
    assert len(seeds) == 3 and all(len(bytes.fromhex(seed)) == 16 for seed in seeds)
    assert len(bytes.fromhex(house.guests[0].joining["token"])) == 16


def test_the_room_locks_at_start_until_the_host_gives_a_seat_away():
    house = House(table())
    assert "already started" in house.call("Late").reason
    hand = house.guests[1].view["view"]["hand"]
    house.room.remove(house.room.seats[1], offered=True)
    assert house.guests[1].closed and house.guests[1].connect().last["refused"]["forget"]
    assert house.call("Late").view["view"]["hand"] == hand
    assert "already started" in house.call("Later").reason


def test_a_full_lobby_turns_a_newcomer_away_and_a_smaller_game_is_refused():
    house = House(table(), guests=4, seed=None)
    assert house.call("Fifth").reason == "Every seat is taken."
    with pytest.raises(InputError):
        house.room.arrange(table(players=3))
    assert house.room.arrangement == table() and len(house.room.seats.people) == 4


def test_another_game_keeps_the_people_and_the_chosen_computers_but_no_spare_seats():
    room = House(table(), guests=1, seed=None).room
    room.arrange(race("connect"))
    assert [seat.offered for seat in room.seats] == [False, True]
    room.add_computer("expert")
    room.add_computer("expert")
    room.arrange(race("solitaire"))
    assert [seat.name or seat.level for seat in room.seats] == ["Guest 0", "expert", "expert"]


def test_the_newest_connection_with_a_token_wins():
    house = House(table())
    first = house.guests[0]
    second = house.call("Other", token=first.joining["token"])
    assert first.closed and "another screen" in first.reason
    assert second.view == first.view


def test_the_game_waits_for_one_who_is_away_until_the_computer_covers():
    house = House(table(players=2))
    gone = house.guests.pop()
    gone.drop()
    house.play()
    assert house.guests[0].view["people"][1]["away"] and not house.room.contest.over
    house.room.cover(house.room.seats[1], True)
    discards = len(house.room.contest.host.game.state.thrown)
    house.play(until=lambda: len(house.room.contest.host.game.state.thrown) > discards + 4)
    house.guests.append(gone.connect())
    assert house.room.contest.people == [0, 1]
    house.play()
    assert gone.view["over"]


def test_a_late_player_passes_or_discards_the_drawn_tile():
    house = House(table(timer=10))
    assert house.next_to_move().view["seconds"] == 10
    house.clock.advance(3600)
    state = house.room.contest.host.game.state
    theirs = [discard for discard in state.thrown if discard.seat < 2]
    assert state.result and len(theirs) > 8 and all(discard.from_draw for discard in theirs)
    assert not state.players[0].melds + state.players[1].melds


@pytest.mark.parametrize("helped", [True, False])
def test_hint_and_guide_are_for_the_whole_table_or_nobody(helped):
    house = House(table(helped=helped))
    guest = house.next_to_move()
    for what in ("guide", "hint"):
        guest.say(type="ask", what=what)
    house.clock.advance(0)
    assert bool(guest.view["view"]["guide"]) == helped
    assert (guest.view["view"]["hint"] in [move["id"] for move in guest.moves]) == helped


def test_everybody_gets_a_review_and_a_rematch_keeps_the_seats():
    house = House(table(players=6))
    house.guests[0].say(type="ask", what="review")
    house.play()
    assert "review" not in house.guests[0].last, "not while the game is on"
    for guest in house.guests:
        guest.say(type="ask", what="review")
        house.clock.advance(1)
        assert guest.last["review"]["sections"][0]["items"][0]["tiles"]
    before = [guest.view for guest in house.guests]
    house.room.start()
    for guest, view in zip(house.guests, before, strict=True):
        assert (guest.view["seat"], guest.view["over"]) == (view["seat"], False)
        assert guest.view["playing"] != view["playing"]


def test_reactions_are_a_set_few_and_cannot_be_poured_out():
    house = House(table())
    talker, other = house.guests
    for _ in range(5):
        talker.say(type="react", reaction="oops")
    assert other.view["people"][0] == {"name": "Guest 0", "reaction": "oops", "reactions": 1}
    talker.say(type="react", reaction="Anything that I like")
    assert talker.closed and not any("Anything" in text for text in other.texts)


def test_each_page_is_told_things_in_its_own_language(qapp):
    house = House(table("traditional"), guests=1, seed=None)
    german = house.call("Gast", language="de-AT")
    house.room.start("languages")
    winds = [{seat["wind"] for seat in each.view["view"]["seats"]} for each in (house.guests[0], german)]
    assert "East" in winds[0] and "Ost" in winds[1]


@pytest.mark.parametrize("game", ["connect", "solitaire"])
def test_the_first_to_clear_wins_a_board_and_two_boards_win_the_best_of_three(game):
    house = House(race(game, "6x4", best_of=3, helped=True), guests=3)
    quick, slow, idle = house.guests
    for board in (1, 2):
        house.clock.advance(4)
        assert quick.view["view"]["board"] == idle.view["view"]["board"]
        slow.move()
        while not quick.view["view"]["sheet"]:
            quick.say(type="ask", what="hint")
            house.clock.advance(1)
            quick.move(quick.view["view"]["hint"])
        assert [each["place"] for each in idle.view["view"]["sheet"]["standings"]] == [1, 2, 3]
        assert house.room.contest.scores == [board, 0, 0] and idle.view["over"] == (board == 2)
        for guest in house.guests * (board == 1):
            guest.move("next")


def test_rivals_clear_the_board_at_their_own_paces_and_stop_when_the_room_is_held():
    house = House(race("connect"), guests=1, seed=None)
    for level in ("beginner", "expert"):
        house.room.add_computer(level)
    house.room.start("7")
    house.clock.advance(30)
    house.room.hold(True)
    racers = house.guests[0].view["view"]["racers"]
    house.clock.advance(600)
    assert house.guests[0].view["view"]["racers"] == racers
    assert 0 < racers[2]["left"] < racers[1]["left"] < racers[0]["left"]
    house.room.hold(False)
    house.clock.advance(600)
    assert house.room.contest.scores == [0, 0, 1] and 45 < house.room.state().seconds < 180
