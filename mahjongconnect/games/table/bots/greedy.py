"""The reference player: the shortest way to any win, with no thought for value or defence."""

from mahjongconnect.games.table.bots.common import decision_rng
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, counts_after, moves_of
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.tiles import count_kinds


def greedy(view: View, seed: str) -> Move:
    if view.rules.playbook:
        from mahjongconnect.games.table.bots.planner.steady import steady

        return steady(view, seed)
    if wins := moves_of(view, Action.WIN):
        return wins[0]
    rules = view.rules
    now = rules.distance(count_kinds(view.hand))
    after = {move: rules.distance(counts_after(view, move)) for move in view.legal}
    kongs = [move for move in moves_of(view, Action.KONG) if after[move] <= now]
    claims = [move for move in moves_of(view, Action.PUNG, Action.CHOW, Action.PICK_UP) if after[move] < now]
    choices = claims or kongs or moves_of(view, Action.DISCARD, Action.PASS) or list(view.legal)
    shortest = min(after[move] for move in choices)
    choices = [move for move in choices if after[move] == shortest]
    if len(choices) > 1:
        unseen = view.unseen()
        chances = [_chances(counts_after(view, move), unseen, rules) for move in choices]
        most = max(chances)
        choices = [move for move, chance in zip(choices, chances, strict=True) if chance == most]
    return decision_rng(view, seed).choice(choices)


def _chances(counts: bytearray, unseen: list[int], rules: Rulebook) -> int:
    """The unseen useful tiles; for a hand that has yet to discard, after its best discard."""
    if sum(counts) % 3 == 1:
        return sum([unseen[tile] for tile in rules.useful_tiles(counts)])
    now, most = rules.distance(counts), 0
    for tile in range(len(counts)):
        if counts[tile]:
            counts[tile] -= 1
            if rules.distance(counts) == now:
                most = max(most, _chances(counts, unseen, rules))
            counts[tile] += 1
    return most
