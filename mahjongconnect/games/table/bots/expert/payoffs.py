"""What a winning hand with given traits would bring."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from mahjongconnect.games.table.bots.expert.style import Style
from mahjongconnect.games.table.bots.expert.traits import POINTS, Winds, join, rules_met, traits_of
from mahjongconnect.games.table.bots.expert.ways import Payoff
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.rules.house.ruleset import HouseRules
from mahjongconnect.games.table.scoring.pattern import Pattern, ScoreLine
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape

USUAL_TOTAL = 37  # of a winning hand


class PayoffBasis(NamedTuple):
    """All that a payoff depends on, besides the groups."""

    rules: HouseRules
    winds: Winds
    bonus: tuple[ScoreLine, ...]
    style: Style
    power: float  # to which the payoff is raised
    ignored: Pattern | None  # taken to score nothing, to see what difference it makes


def can_judge(rules: Rulebook) -> bool:
    """This expert knows the house rules' scoring, and no other."""
    return isinstance(rules, HouseRules)


def house(view: View) -> HouseRules:
    assert isinstance(view.rules, HouseRules)
    return view.rules


def denial(rules: Rulebook) -> float:
    """What a win is worth beyond its total, since it keeps one of the others from winning."""
    return USUAL_TOTAL / (rules.players - 1)


def triplet_points(group: Group, rules: HouseRules) -> int:
    return patterns.TRIPLETS[group.shape][2 * (group.tile in MAJORS) + group.concealed].line(rules).points


def payoffs(terms: PayoffBasis, melds: tuple[Group, ...]) -> Callable[[int], Payoff]:
    """From the traits of the concealed groups, whose own points are counted with their ways."""
    traits = 0
    for meld in melds:
        traits = join(traits, traits_of(meld, terms.winds))
    points = sum(triplet_points(meld, terms.rules) for meld in melds if meld.shape is not GroupShape.CHOW)
    return _payoffs(terms, traits, points, all(meld.concealed for meld in melds))


@lru_cache(256)
def _payoffs(terms: PayoffBasis, melded: int, meld_points: int, concealed: bool) -> Callable[[int], Payoff]:
    rules, _, bonus, style, power, ignored = terms
    winning, hidden = (rule.line(rules).points for rule in (patterns.WINNING, patterns.CONCEALED_HAND))
    bonus_points = sum(line.points for line in bonus)
    # Most wins that are not a bare 20 are self-drawn, or have one chance.
    usual = winning + patterns.SELF_DRAWN.line(rules).points + meld_points + bonus_points

    @cache
    def payoff(own: int) -> Payoff:
        traits = join(own, melded)
        met = [rule for rule in rules_met(traits) if rule is not ignored]
        lines = [*bonus, *(rule.line(rules) for rule in met)]
        doubles, limit = sum(line.doubles for line in lines), any(line.limit for line in lines)
        liking = style.liking(met) if power else 1.0

        def weight(points: int) -> float:
            total = rules.limit if limit else min(rules.limit, points << doubles)
            return float(liking * (total + denial(rules)) ** power)

        plain, quiet, bare = weight(usual), 0.0, 0.0
        if concealed and ignored is not patterns.CONCEALED_HAND:
            quiet = (weight(usual + hidden) - plain) * style.concealed
        if not traits & POINTS and ignored is not patterns.BARE_TWENTY:
            bare = (weight(2 * (winning + bonus_points)) - plain) * style.bare_twenty
        return plain, quiet, bare, -bare if concealed else 0.0

    return payoff
