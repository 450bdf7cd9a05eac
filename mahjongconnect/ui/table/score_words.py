"""The scoring rules and their worth, in the player's language."""

from mahjongconnect.games.table.rules.house.patterns import KONG_RULES, PUNG_RULES, Rule, ScoreLine
from mahjongconnect.games.table.rules.house.scoring import Score
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import number


def rule_name(rule: Rule) -> str:
    return {
        Rule.WINNING: tr("Winning"),
        Rule.MELDED_SIMPLE_PUNG: tr("Melded pung of simples"),
        Rule.CONCEALED_SIMPLE_PUNG: tr("Concealed pung of simples"),
        Rule.MELDED_MAJOR_PUNG: tr("Melded pung of majors"),
        Rule.CONCEALED_MAJOR_PUNG: tr("Concealed pung of majors"),
        Rule.MELDED_SIMPLE_KONG: tr("Melded kong of simples"),
        Rule.CONCEALED_SIMPLE_KONG: tr("Concealed kong of simples"),
        Rule.MELDED_MAJOR_KONG: tr("Melded kong of majors"),
        Rule.CONCEALED_MAJOR_KONG: tr("Concealed kong of majors"),
        Rule.DRAGON_PAIR: tr("Pair of dragons"),
        Rule.SEAT_WIND_PAIR: tr("Pair of the seat wind"),
        Rule.ROUND_WIND_PAIR: tr("Pair of the round wind"),
        Rule.SELF_DRAWN: tr("Self-drawn winning tile"),
        Rule.ONE_CHANCE: tr("One chance"),
        Rule.CONCEALED_HAND: tr("Concealed hand"),
        Rule.BONUS_TILE: tr("Bonus tile"),
        Rule.DRAGON_TRIPLET: tr("Triplet of dragons"),
        Rule.SEAT_WIND_TRIPLET: tr("Triplet of the seat wind"),
        Rule.ROUND_WIND_TRIPLET: tr("Triplet of the round wind"),
        Rule.LITTLE_THREE_DRAGONS: tr("Little three dragons"),
        Rule.FOUR_TRIPLETS: tr("Four triplets"),
        Rule.THREE_CONCEALED_TRIPLETS: tr("Three concealed triplets"),
        Rule.LAST_TILE: tr("Out on the last tile of the wall"),
        Rule.LAST_DISCARD: tr("Out on the last discard"),
        Rule.ROBBED_KONG: tr("Out by robbing a kong"),
        Rule.KONG_REPLACEMENT: tr("Out on a kong's replacement"),
        Rule.STRAIGHT: tr("Straight from 1 to 9"),
        Rule.BARE_TWENTY: tr("Exactly 20 points"),
        Rule.ALL_SIMPLES: tr("All simples"),
        Rule.MAJOR_IN_EVERY_GROUP: tr("A major in every group"),
        Rule.ONE_SUIT_WITH_HONOURS: tr("One suit with honours"),
        Rule.ONE_SUIT_ONLY: tr("One suit only"),
        Rule.OWN_BONUS_TILES: tr("Own flower and season"),
        Rule.ALL_FLOWERS: tr("All four flowers"),
        Rule.ALL_SEASONS: tr("All four seasons"),
        Rule.FOUR_CONCEALED_TRIPLETS: tr("Four concealed triplets"),
        Rule.ALL_HONOURS: tr("Honours only"),
        Rule.THREE_DRAGON_TRIPLETS: tr("Three dragon triplets"),
        Rule.FOUR_WIND_TRIPLETS: tr("Four wind triplets"),
        Rule.ALL_TERMINALS: tr("Only 1s and 9s"),
        Rule.DEALT_HAND: tr("The dealer's dealt hand"),
        Rule.FIRST_DISCARD: tr("Out on the dealer's first discard"),
        Rule.FIRST_DRAW: tr("Out on the first draw"),
        Rule.THIRTEEN_ORPHANS: tr("Thirteen orphans"),
    }[rule]


def rule_meaning(rule: Rule) -> str:
    """Empty where the name says it all."""
    if rule in (*PUNG_RULES, *KONG_RULES):
        major = (PUNG_RULES if rule in PUNG_RULES else KONG_RULES).index(rule) >= 2
        return tr("Majors are 1s, 9s, winds and dragons.") if major else tr("Simples are the 2s to 8s.")
    seat, round_ = tr("The wind on your badge; the dealer is East."), tr("The wind that names the round.")
    undisturbed = tr("A win before anybody has claimed a set or declared a kong.")
    return {
        Rule.WINNING: tr("For any complete hand."),
        Rule.SEAT_WIND_PAIR: seat,
        Rule.SEAT_WIND_TRIPLET: seat,
        Rule.ROUND_WIND_PAIR: round_,
        Rule.ROUND_WIND_TRIPLET: round_,
        Rule.SELF_DRAWN: tr("It came from the wall, not from another player."),
        Rule.ONE_CHANCE: tr("Only one kind of tile could finish the hand."),
        Rule.CONCEALED_HAND: tr("Nothing was claimed before the winning tile."),
        Rule.BONUS_TILE: tr("Each flower or season."),
        Rule.DRAGON_TRIPLET: tr("A triplet is a pung or a kong."),
        Rule.LITTLE_THREE_DRAGONS: tr("Triplets of two dragons, and a pair of the third."),
        Rule.FOUR_TRIPLETS: tr("Pungs and kongs only, with no chow."),
        Rule.THREE_CONCEALED_TRIPLETS: (unclaimed := tr("Pungs or kongs made without a claimed tile.")),
        Rule.FOUR_CONCEALED_TRIPLETS: unclaimed,
        Rule.ROBBED_KONG: tr("Won with the tile that another player was making a kong with."),
        Rule.KONG_REPLACEMENT: tr("Won with the tile drawn after a kong."),
        Rule.STRAIGHT: tr("The chows 123, 456 and 789 of one suit."),
        Rule.BARE_TWENTY: tr("No points but those for winning, bonus tiles aside."),
        Rule.ALL_SIMPLES: tr("No 1, 9, wind or dragon."),
        Rule.MAJOR_IN_EVERY_GROUP: tr("Each set and the pair has a 1, 9, wind or dragon."),
        Rule.ONE_SUIT_WITH_HONOURS: (honours := tr("Honours are the winds and dragons.")),
        Rule.ALL_HONOURS: honours,
        Rule.OWN_BONUS_TILES: tr("The first of each belongs to East, the second to South, and so on."),
        Rule.DEALT_HAND: undisturbed,
        Rule.FIRST_DISCARD: undisturbed,
        Rule.FIRST_DRAW: undisturbed,
        Rule.THIRTEEN_ORPHANS: tr("One of each 1, 9, wind and dragon, and a second of any of them."),
    }.get(rule, "")


def worth(line: ScoreLine) -> str:
    if line.limit:
        return tr("Limit")
    if line.points:
        return trn("{n} point", "{n} points", line.points)
    return trn("{n} double", "{n} doubles", line.doubles)


def reckoning(score: Score) -> str:
    """How the lines come to the total."""
    if score.limit:
        return tr("Limit hand")
    if not score.doubles:
        return tr("Total")
    figures = {"points": score.points, "factor": number(1 << score.doubles)}
    if score.total < score.uncapped:
        return tr("{points} points times {factor}, held to the limit").format(**figures)
    return tr("{points} points times {factor}").format(**figures)
