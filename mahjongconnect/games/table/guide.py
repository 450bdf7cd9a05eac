"""How far a hand is from a win, what would help it, and what it would score."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import View, counts_after, moves_of
from mahjongconnect.games.table.tiles import Group, count_kinds


class Draw(NamedTuple):
    tile: Face
    unseen: int  # copies that this seat cannot see; may be 0


class WinningTile(NamedTuple):
    """The totals are those of an ordinary win: not on the last tile, a kong's replacement or the like."""

    tile: Face
    unseen: int
    claimed: int  # the hand's total if it is won on a discard
    self_drawn: int


class Outlook(NamedTuple):
    """Of a hand that is waiting for a tile."""

    distance: int  # tiles from a win; 1 is ready
    draws: tuple[Draw, ...]  # every kind that shortens the distance, in tile order
    wins: tuple[
        WinningTile, ...
    ]  # the same kinds with their scores when ready, but for any it holds all four of

    @property
    def useful(self) -> int:
        """How many unseen tiles would help."""
        return sum(draw.unseen for draw in self.draws)


class Guide(NamedTuple):
    distance: int  # of the hand as it is, with any drawn tile: 0 is complete, 1 is ready (after a discard)
    waiting: Outlook | None  # None while the hand holds a tile to discard, or has won
    discards: dict[Face, Outlook]  # after each discard that is legal now; otherwise empty


def guide(view: View) -> Guide:
    """For any view, in or out of turn."""
    counts, melds = count_kinds(view.hand), view.me.melds
    return Guide(
        view.rules.distance(counts),
        outlook(view, counts, melds) if len(view.hand) % 3 == 1 else None,
        {
            move.tile: outlook(view, counts_after(view, move), melds)
            for move in moves_of(view, Action.DISCARD)
        },
    )


def outlook(view: View, counts: Sequence[int], melds: tuple[Group, ...]) -> Outlook:
    """Of the seat's hand if it were these concealed tiles and melds."""
    rules, unseen = view.rules, view.unseen()
    away = rules.distance(counts)
    draws = tuple(Draw(tile, unseen[tile]) for tile in rules.useful_tiles(counts))
    if away > 1:
        return Outlook(away, draws, ())
    concealed = tuple(tile for tile, copies in enumerate(counts) for _ in range(copies))
    basis = view.basis._replace(concealed=concealed, melds=melds)
    wins = tuple(
        WinningTile(
            tile,
            left,
            *(rules.score(basis._replace(tile=tile, self_drawn=drawn)).total for drawn in (False, True)),
        )
        for tile, left in draws
        if basis.held.count(tile) < 4
    )
    return Outlook(away, draws, wins)


def winning_total(view: View) -> int:
    """Of the win that the seat may declare now."""
    assert view.win is not None
    return view.rules.score(view.win).total
