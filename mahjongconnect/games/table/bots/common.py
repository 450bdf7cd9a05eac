"""What the bots share."""

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.tiles import count_kinds


def decision_rng(view: View, seed: str) -> Rng:
    """Random numbers that depend only on the seed and on how far the game has come."""
    return Rng("table", "bot", seed, view.seat, view.number, view.wall.drawable, view.me.discards_made)


def moves_of(view: View, *actions: Action) -> list[Move]:
    return [move for move in view.legal if move.action in actions]


def counts_after(view: View, move: Move) -> bytearray:
    """The concealed tiles after a move other than a win, before any draw."""
    counts = count_kinds(view.hand)
    if move.action is Action.DISCARD:
        counts[move.tile] -= 1
    elif move.action is Action.KONG:
        counts[move.tile] = 0
    elif move.action is not Action.PASS and view.offered is not None:
        counts[view.offered] += 1
        for tile in () if move.action is Action.PICK_UP else move.meld.tiles:
            counts[tile] -= 1
    return counts
