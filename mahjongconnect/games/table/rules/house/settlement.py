"""Who gains and who pays when a hand is won."""

from mahjongconnect.games.table.rules.house.ruleset import RuleSet, Settlement


def settle(rules: RuleSet, total: int, winner: int, dealer: int, discarder: int | None) -> tuple[int, ...]:
    """The change in each seat's score. The owner of a robbed kong counts as the discarder."""
    changes = [0] * rules.players
    if rules.settlement is Settlement.TALLY:
        changes[winner] = total
        return tuple(changes)
    liable = discarder if rules.settlement is Settlement.DISCARDER_PAYS else None
    for loser in range(rules.players):
        if loser != winner:
            payment = 2 * total if rules.dealer_doubled and dealer in (winner, loser) else total
            changes[loser if liable is None else liable] -= payment
            changes[winner] += payment
    return tuple(changes)
