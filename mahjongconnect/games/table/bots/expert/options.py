"""What each legal move is worth."""

from typing import NamedTuple

from mahjongconnect.games.table.bots.common import counts_after
from mahjongconnect.games.table.distance import distance, useful_tiles
from mahjongconnect.games.table.moves import Action, Move
from mahjongconnect.games.table.score_rules import Rule
from mahjongconnect.games.table.view import View


class Option(NamedTuple):
    move: Move
    worth: float  # expected points
    likely_score: float
    risk: float = 0.0
    aim: Rule | None = None


def options(view: View) -> list[Option]:
    """The best first."""
    unseen, found = view.unseen(), []
    for move in view.legal:
        if move.action is Action.WIN:
            found.append(Option(move, 40, 40))
            continue
        counts = counts_after(view, move)
        useful = sum(unseen[tile] for tile in useful_tiles(counts)) if sum(counts) % 3 == 1 else 0
        worth = 40 * 0.6 ** (distance(counts) - useful / 150)
        found.append(Option(move, worth, 40))
    return sorted(found, key=lambda option: -option.worth)
