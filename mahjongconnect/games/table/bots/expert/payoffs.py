"""What a winning hand with given traits would bring."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from mahjongconnect.games.table.bots.expert.style import Style
from mahjongconnect.games.table.bots.expert.traits import POINTS, Winds, join, rules_met, traits_of
from mahjongconnect.games.table.bots.expert.ways import Payoff
from mahjongconnect.games.table.rules.house.patterns import KONG_RULES, PUNG_RULES, Rule, ScoreLine, line_for
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape

USUAL_TOTAL = 37  # of a winning hand


class PayoffBasis(NamedTuple):
    """All that a payoff depends on, besides the groups."""

    rules: RuleSet
    winds: Winds
    bonus: tuple[ScoreLine, ...]
    style: Style
    power: float  # to which the payoff is raised
    ignored: Rule | None  # taken to score nothing, to see what difference it makes


def denial(rules: RuleSet) -> float:
    """What a win is worth beyond its total, since it keeps one of the others from winning."""
    return USUAL_TOTAL / (rules.players - 1)


def triplet_points(group: Group, rules: RuleSet) -> int:
    as_kong = group.shape is GroupShape.KONG and not rules.kong_scores_as_pung
    rule = (KONG_RULES if as_kong else PUNG_RULES)[2 * (group.tile in MAJORS) + group.concealed]
    return line_for(rule, rules).points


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
    winning, hidden = (line_for(rule, rules).points for rule in (Rule.WINNING, Rule.CONCEALED_HAND))
    bonus_points = sum(line.points for line in bonus)
    # Most wins that are not a bare 20 are self-drawn, or have one chance.
    usual = winning + line_for(Rule.SELF_DRAWN, rules).points + meld_points + bonus_points

    @cache
    def payoff(own: int) -> Payoff:
        traits = join(own, melded)
        met = [rule for rule in rules_met(traits) if rule is not ignored]
        lines = [*bonus, *(line_for(rule, rules) for rule in met)]
        doubles, limit = sum(line.doubles for line in lines), any(line.limit for line in lines)
        liking = style.liking(met) if power else 1.0

        def weight(points: int) -> float:
            total = rules.limit if limit else min(rules.limit, points << doubles)
            return float(liking * (total + denial(rules)) ** power)

        plain, quiet, bare = weight(usual), 0.0, 0.0
        if concealed and ignored is not Rule.CONCEALED_HAND:
            quiet = (weight(usual + hidden) - plain) * style.concealed
        if not traits & POINTS and ignored is not Rule.BARE_TWENTY:
            bare = (weight(2 * (winning + bonus_points)) - plain) * style.bare_twenty
        return plain, quiet, bare, -bare if concealed else 0.0

    return payoff
