"""The coach under rules that come with no playbook: it knows the shortest way, and finds no fault."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.expert.reading import TableReading
from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.guide import winning_total
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, counts_after


def advise(view: View) -> Advice:
    """The shortest way to a complete hand, with no score foretold."""
    move = greedy(view, "hint")
    if move.action is Action.WIN:
        return Advice(move, Reason.WIN, 0, 0, winning_total(view))
    counts, unseen = counts_after(view, move), view.unseen()
    away = view.rules.distance(counts)
    useful = sum(unseen[tile] for tile in view.rules.useful_tiles(counts)) if sum(counts) % 3 == 1 else 0
    reasons = {
        Action.DISCARD: Reason.READY if away == 1 else Reason.MOST_DRAWS,
        Action.KONG: Reason.KONG,
        Action.PASS: Reason.PASS_NO_GAIN,
    }
    return Advice(move, reasons.get(move.action, Reason.CLAIM_SPEEDS), away, useful, 0)


def costs(view: View) -> dict[Move, float]:
    return dict.fromkeys(view.legal, 0.0)


def negligible(view: View) -> float:
    return 1.0


def dangers(view: View) -> dict[Face, float]:
    reading = TableReading(view)
    return {tile: reading.danger(tile).win for tile in view.hand}
