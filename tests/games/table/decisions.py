"""Positions in which a seat has a choice."""

from functools import cache
from itertools import count, islice

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.state import Discard
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.tiles import Group, GroupShape
from tests.games.table.helpers import Table, lively_move

JUNK = "147m19p258s12346z"


@cache
def decisions(rules, how_many):
    """States from lively play, each with a seat that has more than one move."""

    def all_of_them():
        rng = Rng("decisions")
        for number in count():
            state, _ = deal(rules, shuffled_wall(rules, "decisions", number))
            while not state.result:
                move = lively_move(state, rng)
                if len(legal_moves(state, move.seat)) > 1:
                    yield state, move.seat
                state, _ = apply(state, move)

    return list(islice(all_of_them(), 0, 3 * how_many, 3))


def turn(rules, hand):
    """The dealer's view of a dealt hand."""
    return view_of(Table(rules, hand).state, 0)


def offered(rules, hand, discard):
    """The view of the next player, when the dealer has made this first discard."""
    return view_of(Table(rules, JUNK + discard, hand).discard(discard).state, 1)


def late(view, discards, turns=5, melds=0):
    """As if everybody had had some turns, and the others had made these discards and some melds of 5z to 7z."""
    others = range(1, view.rules.players)
    seats = [seat._replace(discards_made=turns) for seat in view.seats]
    for place, seat in enumerate(others):
        shown = (Group(GroupShape.PUNG, 31 + place), Group(GroupShape.CHOW, 9 * place + 1))
        seats[seat] = seats[seat]._replace(melds=shown[:melds])
    made = (Discard(others[at % len(others)], tile) for at, tile in enumerate(parse_tiles(discards)))
    win = view.win and view.win._replace(situations=())
    return view._replace(win=win, seats=tuple(seats), discards=(*view.discards, *made))
