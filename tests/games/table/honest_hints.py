"""Whether a hint's aim and figures are true, by trying every winning hand within reach on the real scorer."""

from collections import Counter

from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.coach.reasons import Reason
from mahjongconnect.games.table.guide import guide, winning_total
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import lines_met
from mahjongconnect.games.table.scoring.reading import readings
from mahjongconnect.games.table.tiles import HONOURS, KINDS, MAJORS, without

CHOWS = [(low, low + 1, low + 2) for low in range(27) if low % 9 < 7]
PUNGS = [(tile,) * 3 for tile in range(KINDS)]
PAIRS = [(tile,) * 2 for tile in range(KINDS)]
SUITS = [set(range(start, start + 9)) for start in (0, 9, 18)]
# The kinds that each way to an aim may hold. It only spares the search: the scorer decides.
KINDS_FOR = {
    patterns.ALL_SIMPLES: [set(range(KINDS)) - MAJORS],
    patterns.ONE_SUIT_ONLY: SUITS,
    patterns.ONE_SUIT_WITH_HONOURS: [suit | set(HONOURS) for suit in SUITS],
    patterns.ALL_HONOURS: [set(HONOURS)],
}


def complete_hands(counts, groups, sets, budget, taken=()):
    """Every way to add so many sets and then a pair, lacking no more than the budget."""
    for index, group in enumerate(groups if sets else PAIRS):
        left, lacking = list(counts), 0
        for tile in group:
            lacking += left[tile] <= 0
            left[tile] -= 1
        if lacking <= budget and sets:
            yield from complete_hands(left, groups[index:], sets - 1, budget - lacking, taken + group)
        elif lacking <= budget:
            yield taken + group


def totals_with(view, aim, option, budget):
    """Of the winning hands that have the aim, and lack no more than the budget."""
    if aim is patterns.ORPHANS:
        hands = [(*MAJORS, pair) for pair in MAJORS] * (not option.melds)
        hands = [
            hand for hand in hands if sum(max(0, hand.count(t) - option.counts[t]) for t in MAJORS) <= budget
        ]
    else:
        hands = (
            hand
            for kinds in KINDS_FOR.get(aim, [set(range(KINDS))])
            for groups in [[group for group in CHOWS + PUNGS if kinds.issuperset(group)]]
            for hand in complete_hands(option.counts, groups, 4 - len(option.melds), budget)
        )
    for hand in hands:
        win = view.basis._replace(
            concealed=without(sorted(hand), hand[-1]), melds=option.melds, tile=hand[-1], self_drawn=True
        )
        if max(Counter(win.tiles).values()) <= 4:
            wanted = 1 + (aim is patterns.DRAGON_TRIPLET) * dragon_triplets(view)
            for reading in readings(win, view.rules.special_forms):
                if len(lines_met(reading, [aim.line(view.rules)])) >= wanted:
                    yield view.rules.score(win).total


def dragon_triplets(view):
    return sum(view.basis.held.count(tile) > 2 for tile in HONOURS[4:])


def rival_of(view, best, others):
    """The plain move that the hint turns down."""
    if best.move.action is Action.DISCARD:
        after = guide(view).discards
        discards = [option for option in others if option.move.action is Action.DISCARD]
        return min(discards, key=lambda each: (after[each.move.tile].distance, -after[each.move.tile].useful))
    if best.move.action is Action.PASS:
        now = view.rules.distance(best.counts)
        return next(option for option in others if view.rules.distance(option.counts) < now)
    return next(option for option in others if option.move.action is Action.PASS)


def fault_in(view, advice):
    """None if the hint is true."""
    if advice.reason is Reason.HOLD_OUT and max(advice.aim_score, advice.likely_score) <= winning_total(view):
        return "it holds out for no more than the win in hand"
    if (aim := advice.aim) is None:
        return None
    best, *others = options(view)
    for lacking in range(advice.distance, advice.distance + 4):
        if totals := [
            total for total, _ in zip(totals_with(view, aim, best, lacking), range(30), strict=False)
        ]:
            break
    else:
        return "the aim is out of reach"
    if min(totals) < advice.aim_score or advice.aim_score < min(
        view.rules.limit, 20 << aim.line(view.rules).doubles
    ):
        return "the figure does not fit the aim"
    held = {tile for tile in range(KINDS) if best.counts[tile]}
    if aim in KINDS_FOR and all(best.discard in kinds and held - kinds for kinds in KINDS_FOR[aim]):
        return "it discards a tile that the aim can use, and keeps one that it cannot"
    if advice.reason is not Reason.HOLD_OUT and any(
        totals_with(view, aim, rival_of(view, best, others), lacking)
    ):
        return "the plain move leaves the aim as near"
    return None
