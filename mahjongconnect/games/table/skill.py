"""What a stored game shows of its player's skill."""

from typing import NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.games.table.coach.review import Replay
from mahjongconnect.games.table.saving import from_record
from mahjongconnect.games.table.seats import Role, seats_with

MIXED, PEOPLE = "mixed", "people"  # opponents, besides the keys of the bots


class Showing(NamedTuple):
    """One game's figures. The names are stored."""

    opponents: str
    place: int  # the last, for a game that was abandoned
    hands: int
    hands_won: int
    deal_ins: int
    cost: float | None = None  # of all its mistakes, once they have been weighed


def showing_in(stored: str) -> tuple[Showing, list[Replay]] | None:
    """With the finished hands, for weighing. None if the record cannot be read."""
    try:
        game = from_record(Record.from_json(stored))
    except InputError:
        return None
    seat, ledger = next(iter(seats_with(Role.PERSON, game.sitters)), 0), game.ledger
    others = {
        name if role is Role.BOT else PEOPLE for at, (role, name) in enumerate(game.sitters) if at != seat
    }
    showing = Showing(
        PEOPLE if PEOPLE in others else MIXED if len(others) > 1 else others.pop(),
        next(each.place for each in ledger.placings if each.seat == seat)
        if game.over
        else game.rules.players,
        len(ledger.results),
        sum(seat in result.winning_seats for result in ledger.results),
        sum(any(winner.giver == seat for winner in result.winners) for result in ledger.results),
    )
    return showing, [Replay(hand, seat) for hand in game.hands if hand.state.result]
