"""How far a hand is from a win, what would help it, and what it would score."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import ME, View, counts_after, moves_of
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Score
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
    claimed_lacks: Phrase | None = None  # why the hand could not win on a discard: it is worth too little
    self_drawn_lacks: Phrase | None = None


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

    @property
    def lacks(self) -> Phrase | None:
        """For a ready hand that no tile would make worth enough to win with: what its best one leaves lacking."""
        if not self.wins or not all(win.self_drawn_lacks and win.claimed_lacks for win in self.wins):
            return None
        return max(self.wins, key=lambda win: win.self_drawn).self_drawn_lacks


class Guide(NamedTuple):
    distance: int  # of the hand as it is, with any drawn tile: 0 is complete, 1 is ready (after a discard)
    waiting: Outlook | None  # None while the hand holds a tile to discard, or has won
    discards: dict[Face, Outlook]  # after each discard that is legal now; otherwise empty
    lacks: Phrase | None = None  # why the drawn or offered tile completes the hand and yet does not win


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
        why_not_enough(view),
    )


def why_not_enough(view: View) -> Phrase | None:
    """What the hand lacks, if the tile that it has drawn or is offered completes it below the minimum."""
    tile = view.offered if view.turn != ME else view.drawn
    if tile is None or view.win or not view.hand or view.rules.distance(count_kinds((*view.standing, tile))):
        return None
    win = view.basis._replace(concealed=view.standing, tile=tile, self_drawn=view.turn == ME)
    return _lacks(view.rules, view.rules.score(win))


def _lacks(rules: Rulebook, score: Score) -> Phrase | None:
    return None if score.legal else rules.what_it_lacks(score)


def outlook(view: View, counts: Sequence[int], melds: tuple[Group, ...]) -> Outlook:
    """Of the seat's hand if it were these concealed tiles and melds."""
    rules, unseen = view.rules, view.unseen()
    away = rules.distance(counts)
    draws = tuple(Draw(tile, unseen[tile]) for tile in rules.useful_tiles(counts))
    if away > 1:
        return Outlook(away, draws, ())
    concealed = tuple(tile for tile, copies in enumerate(counts) for _ in range(copies))
    basis = view.basis._replace(concealed=concealed, melds=melds)
    wins = []
    for tile, left in draws:
        if basis.held.count(tile) < 4:
            claimed, drawn = (rules.score(basis._replace(tile=tile, self_drawn=way)) for way in (False, True))
            wins.append(
                WinningTile(
                    tile, left, claimed.total, drawn.total, _lacks(rules, claimed), _lacks(rules, drawn)
                )
            )
    return Outlook(away, draws, tuple(wins))


def winning_total(view: View) -> int:
    """Of the win that the seat may declare now."""
    assert view.win is not None
    return view.rules.score(view.win).total
