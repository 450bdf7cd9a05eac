"""How far a hand is from a win, what would help it, and what it would score."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.common import counts_after, moves_of
from mahjongconnect.games.table.distance import distance, useful_tiles
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rules.house.scoring import Situation, Win, score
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
        distance(counts, view.rules.thirteen_orphans),
        outlook(view, counts, melds) if len(view.hand) % 3 == 1 else None,
        {
            move.tile: outlook(view, counts_after(view, move), melds)
            for move in moves_of(view, Action.DISCARD)
        },
    )


def outlook(view: View, counts: Sequence[int], melds: tuple[Group, ...]) -> Outlook:
    """Of the seat's hand if it were these concealed tiles and melds."""
    orphans, unseen = view.rules.thirteen_orphans, view.unseen()
    away = distance(counts, orphans)
    draws = tuple(Draw(tile, unseen[tile]) for tile in useful_tiles(counts, orphans))
    if away > 1:
        return Outlook(away, draws, ())
    concealed = tuple(tile for tile, copies in enumerate(counts) for _ in range(copies))
    wins = tuple(
        WinningTile(
            tile, left, *(_total(view, Win(concealed, melds, tile, drawn)) for drawn in (False, True))
        )
        for tile, left in draws
        if (*concealed, *(held for meld in melds for held in meld.tiles)).count(tile) < 4
    )
    return Outlook(away, draws, wins)


def winning_total(view: View) -> int:
    """Of the win that the seat may declare now."""
    drawn = view.offered is None
    tile = view.drawn if drawn else view.offered
    assert tile is not None
    return _total(view, Win(view.standing, view.me.melds, tile, drawn, _situation(view)))


def _situation(view: View) -> Situation | None:
    undisturbed = not any(seat.melds for seat in view.seats)
    if view.phase is Phase.ROBBING:
        return Situation.ROBBED_KONG
    if view.phase is Phase.CLAIMS:
        if undisturbed and sum(seat.discards_made for seat in view.seats) == 1:
            return Situation.FIRST_DISCARD
        return None if view.wall.drawable else Situation.LAST_DISCARD
    if undisturbed and not view.me.discards_made:
        return Situation.DEALT_HAND if view.seat == view.dealer else Situation.FIRST_TURN
    if view.after_kong:
        return Situation.SUPPLEMENT
    return None if view.wall.drawable else Situation.LAST_TILE


def _total(view: View, win: Win) -> int:
    seat_wind = (view.seat - view.dealer) % view.rules.players
    return score(
        win._replace(seat_wind=seat_wind, round_wind=view.round_wind, bonus=view.me.bonus), view.rules
    ).total
