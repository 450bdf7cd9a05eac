"""The reference player: the shortest way to any win, with no thought for value or defence."""

from mahjongconnect.games.table.bots.common import counts_after, decision_rng, moves_of
from mahjongconnect.games.table.distance import distance, useful_tiles
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.tiles import count_kinds


def greedy(view: View, seed: str) -> Move:
    if wins := moves_of(view, Action.WIN):
        return wins[0]
    orphans = view.rules.thirteen_orphans
    now = distance(count_kinds(view.hand), orphans)
    after = {move: distance(counts_after(view, move), orphans) for move in view.legal}
    kongs = [move for move in moves_of(view, Action.KONG) if after[move] <= now]
    claims = [move for move in moves_of(view, Action.PUNG, Action.CHOW, Action.PICK_UP) if after[move] < now]
    choices = claims or kongs or moves_of(view, Action.DISCARD, Action.PASS) or list(view.legal)
    shortest = min(after[move] for move in choices)
    choices = [move for move in choices if after[move] == shortest]
    if len(choices) > 1:
        unseen = view.unseen()
        chances = [_chances(counts_after(view, move), unseen, orphans) for move in choices]
        most = max(chances)
        choices = [move for move, chance in zip(choices, chances, strict=True) if chance == most]
    return decision_rng(view, seed).choice(choices)


def _chances(counts: bytearray, unseen: list[int], orphans: bool) -> int:
    """The unseen useful tiles; for a hand that has yet to discard, after its best discard."""
    if sum(counts) % 3 == 1:
        return sum([unseen[tile] for tile in useful_tiles(counts, orphans)])
    now, most = distance(counts, orphans), 0
    for tile in range(len(counts)):
        if counts[tile]:
            counts[tile] -= 1
            if distance(counts, orphans) == now:
                most = max(most, _chances(counts, unseen, orphans))
            counts[tile] += 1
    return most
