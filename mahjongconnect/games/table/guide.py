"""How far a hand is from a win, what would help it, and what it would score."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.common import counts_after, moves_of
from mahjongconnect.games.table.distance import distance, useful_tiles
from mahjongconnect.games.table.moves import Action
from mahjongconnect.games.table.scoring import Score, Win, score
from mahjongconnect.games.table.tiles import count_kinds
from mahjongconnect.games.table.view import View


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
    wins: tuple[WinningTile, ...]  # the same kinds with their scores when ready; otherwise empty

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
    counts, unseen = count_kinds(view.hand), view.unseen()
    return Guide(
        distance(counts, view.rules.thirteen_orphans),
        _outlook(view, counts, unseen) if len(view.hand) % 3 == 1 else None,
        {
            move.tile: _outlook(view, counts_after(view, move), unseen)
            for move in moves_of(view, Action.DISCARD)
        },
    )


def _outlook(view: View, counts: Sequence[int], unseen: Sequence[int]) -> Outlook:
    orphans = view.rules.thirteen_orphans
    away = distance(counts, orphans)
    draws = tuple(Draw(tile, unseen[tile]) for tile in useful_tiles(counts, orphans))
    if away > 1:
        return Outlook(away, draws, ())
    concealed = tuple(tile for tile, copies in enumerate(counts) for _ in range(copies))
    wins = tuple(
        WinningTile(tile, left, *(_score(view, concealed, tile, drawn).total for drawn in (False, True)))
        for tile, left in draws
    )
    return Outlook(away, draws, wins)


def _score(view: View, concealed: tuple[Face, ...], tile: Face, self_drawn: bool) -> Score:
    seat_wind = (view.seat - view.dealer) % view.rules.players
    me = view.me
    return score(
        Win(concealed, me.melds, tile, self_drawn, None, seat_wind, view.round_wind, me.bonus), view.rules
    )
