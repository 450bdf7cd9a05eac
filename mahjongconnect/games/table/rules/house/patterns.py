"""The named scoring rules, and what each is worth."""

from enum import Enum
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.rules.house.ruleset import RuleSet


class Rule(Enum):
    """One to a line of the score sheet. The value is its name on the command line."""

    WINNING = "Winning"
    MELDED_SIMPLE_PUNG = "Melded pung of simples"
    CONCEALED_SIMPLE_PUNG = "Concealed pung of simples"
    MELDED_MAJOR_PUNG = "Melded pung of majors"
    CONCEALED_MAJOR_PUNG = "Concealed pung of majors"
    MELDED_SIMPLE_KONG = "Melded kong of simples"
    CONCEALED_SIMPLE_KONG = "Concealed kong of simples"
    MELDED_MAJOR_KONG = "Melded kong of majors"
    CONCEALED_MAJOR_KONG = "Concealed kong of majors"
    DRAGON_PAIR = "Pair of dragons"
    SEAT_WIND_PAIR = "Pair of the seat wind"
    ROUND_WIND_PAIR = "Pair of the round wind"
    SELF_DRAWN = "Self-drawn winning tile"
    ONE_CHANCE = "One chance"
    CONCEALED_HAND = "Concealed hand"
    BONUS_TILE = "Bonus tile"

    DRAGON_TRIPLET = "Triplet of dragons"
    SEAT_WIND_TRIPLET = "Triplet of the seat wind"
    ROUND_WIND_TRIPLET = "Triplet of the round wind"
    LITTLE_THREE_DRAGONS = "Little three dragons"
    FOUR_TRIPLETS = "Four triplets"
    THREE_CONCEALED_TRIPLETS = "Three concealed triplets"
    LAST_TILE = "Out on the last tile of the wall"
    LAST_DISCARD = "Out on the last discard"
    ROBBED_KONG = "Out by robbing a kong"
    KONG_REPLACEMENT = "Out on a kong's replacement"
    STRAIGHT = "Straight from 1 to 9"
    BARE_TWENTY = "Exactly 20 points"
    ALL_SIMPLES = "All simples"
    MAJOR_IN_EVERY_GROUP = "A major in every group"
    ONE_SUIT_WITH_HONOURS = "One suit with honours"
    ONE_SUIT_ONLY = "One suit only"
    OWN_BONUS_TILES = "Own flower and season"
    ALL_FLOWERS = "All four flowers"
    ALL_SEASONS = "All four seasons"

    FOUR_CONCEALED_TRIPLETS = "Four concealed triplets"
    ALL_HONOURS = "Honours only"
    THREE_DRAGON_TRIPLETS = "Three dragon triplets"
    FOUR_WIND_TRIPLETS = "Four wind triplets"
    ALL_TERMINALS = "Only 1s and 9s"
    DEALT_HAND = "The dealer's dealt hand"
    FIRST_DISCARD = "Out on the dealer's first discard"
    FIRST_DRAW = "Out on the first draw"
    THIRTEEN_ORPHANS = "Thirteen orphans"


class ScoreLine(NamedTuple):
    """A rule with its worth, which is points, doubles or the limit, and any tiles that earned it."""

    rule: Rule
    points: int = 0
    doubles: int = 0
    limit: bool = False
    tiles: tuple[Face, ...] = ()


_POINTS = {
    Rule.WINNING: 20,
    Rule.MELDED_SIMPLE_PUNG: 2,
    Rule.CONCEALED_SIMPLE_PUNG: 4,
    Rule.MELDED_MAJOR_PUNG: 4,
    Rule.CONCEALED_MAJOR_PUNG: 8,
    Rule.MELDED_SIMPLE_KONG: 8,
    Rule.CONCEALED_SIMPLE_KONG: 16,
    Rule.MELDED_MAJOR_KONG: 16,
    Rule.CONCEALED_MAJOR_KONG: 32,
    Rule.DRAGON_PAIR: 2,
    Rule.SEAT_WIND_PAIR: 2,
    Rule.ROUND_WIND_PAIR: 2,
    Rule.SELF_DRAWN: 2,
    Rule.ONE_CHANCE: 2,
    Rule.CONCEALED_HAND: 10,
    Rule.BONUS_TILE: 4,
}
_LIMIT_HANDS = (
    Rule.FOUR_CONCEALED_TRIPLETS,
    Rule.ALL_HONOURS,
    Rule.THREE_DRAGON_TRIPLETS,
    Rule.FOUR_WIND_TRIPLETS,
    Rule.ALL_TERMINALS,
    Rule.DEALT_HAND,
    Rule.FIRST_DISCARD,
    Rule.FIRST_DRAW,
    Rule.THIRTEEN_ORPHANS,
)
_LINES = (
    {rule: ScoreLine(rule, doubles=4 if rule is Rule.ONE_SUIT_ONLY else 1) for rule in Rule}
    | {rule: ScoreLine(rule, points) for rule, points in _POINTS.items()}
    | {rule: ScoreLine(rule, limit=True) for rule in _LIMIT_HANDS}
)

# By 2 if the tile is a major, plus 1 if the set is concealed.
PUNG_RULES = (
    Rule.MELDED_SIMPLE_PUNG,
    Rule.CONCEALED_SIMPLE_PUNG,
    Rule.MELDED_MAJOR_PUNG,
    Rule.CONCEALED_MAJOR_PUNG,
)
KONG_RULES = (
    Rule.MELDED_SIMPLE_KONG,
    Rule.CONCEALED_SIMPLE_KONG,
    Rule.MELDED_MAJOR_KONG,
    Rule.CONCEALED_MAJOR_KONG,
)
_WIND_RULES = (Rule.SEAT_WIND_PAIR, Rule.ROUND_WIND_PAIR, Rule.SEAT_WIND_TRIPLET, Rule.ROUND_WIND_TRIPLET)
_BONUS_RULES = (Rule.BONUS_TILE, Rule.OWN_BONUS_TILES, Rule.ALL_FLOWERS, Rule.ALL_SEASONS)


def line_for(rule: Rule, rules: RuleSet, tiles: tuple[Face, ...] = ()) -> ScoreLine:
    _, points, doubles, limit, _ = _LINES[rule]
    if rule is Rule.THREE_CONCEALED_TRIPLETS:
        doubles = rules.concealed_triplet_doubles
    return ScoreLine(rule, points, doubles, limit, tiles)


def rules_in_force(rules: RuleSet) -> list[ScoreLine]:
    """The scoring table of a rule set: points, then doubles, then limit hands."""
    unused = {
        *(KONG_RULES if rules.kong_scores_as_pung else ()),
        *(() if rules.winds_score else _WIND_RULES),
        *(() if rules.bonus_tiles else _BONUS_RULES),
        *(() if rules.thirteen_orphans else (Rule.THIRTEEN_ORPHANS,)),
    }
    return [line_for(rule, rules) for rule in Rule if rule not in unused]
