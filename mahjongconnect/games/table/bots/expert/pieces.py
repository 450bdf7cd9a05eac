"""How likely each unfinished group is to get its tiles."""

from mahjongconnect.core.tiles import DRAGONS, Face
from mahjongconnect.games.table.bots.expert.parts import PIECES
from mahjongconnect.games.table.bots.expert.payoffs import PayoffBasis, triplet_points
from mahjongconnect.games.table.bots.expert.reading import TableReading, is_two_sided
from mahjongconnect.games.table.bots.expert.traits import pair_points
from mahjongconnect.games.table.bots.expert.ways import Ways
from mahjongconnect.games.table.tiles import HONOURS, Group, GroupShape

_USUAL_PAYOFF = 46  # a group's points count as a share of this, so that they can be multiplied in
_LATER = 0.8  # by the time of the win, the others' discards will be less lopsided


class PieceWays(dict[int, Ways]):
    """By index in PIECES, each worked out when first asked for. `unit` is the weight of an unseen copy."""

    def __init__(self, reading: TableReading, terms: PayoffBasis, unit: float) -> None:
        self._reading, self._terms, self._unit = reading, terms, unit
        self._supplies: dict[Face, tuple[float, float]] = {}

    def __missing__(self, index: int) -> Ways:
        self[index] = ways = self._weigh(*PIECES[index])
        return ways

    def _weigh(self, group: Group, missing: tuple[Face, ...], wide: bool) -> Ways:
        drawn, claimed = self._points(group)
        if not missing:
            return (drawn, drawn, 0.0, 0.0, 0.0, 0.0)
        shape, rules, style = group.shape, self._terms.rules, self._terms.style
        others = rules.players - 1
        chance = self._correction(group, missing)
        offered = last = bare = 0.0
        for tile in missing:
            weight, discarded = self._supplies.get(tile) or self._supply(tile)
            chance *= weight
            offered += discarded / len(missing)
            late = others * discarded**_LATER
            last += drawn + claimed * late
            bare += late * (wide or (shape is GroupShape.CHOW and is_two_sided(group.tile, tile)))
        if group.tile in HONOURS:
            offered *= style.honour_claims
        # Where a discard may be picked up, that is as good as a second draw, short of a third alike.
        picked = offered if rules.pick_up else 0.0
        chance *= (1 + picked) ** (len(missing) - 1)
        if shape is GroupShape.PUNG:
            quiet, melded = drawn, claimed * others * offered * style.pung_claims
        else:
            quiet, melded = (
                drawn * (1 + picked),
                (offered - picked) * style.chow_claims * (shape is GroupShape.CHOW),
            )
        last, bare = chance * last, chance * bare
        return (chance * (quiet + melded), chance * quiet, last, last, bare, bare)

    def _supply(self, tile: Face) -> tuple[float, float]:
        """The weight of drawing this kind, and how much likelier another player is to discard it."""
        wall, discards = self._reading.supply(tile)
        self._supplies[tile] = supply = (self._unit * self._reading.unseen[tile] * wall, discards / wall)
        return supply

    def _correction(self, group: Group, missing: tuple[Face, ...]) -> float:
        style, single = self._terms.style, len(missing) == 2
        if group.shape is GroupShape.PAIR:
            return style.pair_from_single
        if group.shape is GroupShape.CHOW:
            return (
                style.chow_from_single
                if single
                else 1.0
                if is_two_sided(group.tile, *missing)
                else style.one_sided
            )
        copies = self._reading.unseen[group.tile]
        twice = style.pung_from_single * max(0, copies - 1) / max(1, 2 * copies)
        return (twice if single else 1.0) * (style.dragons if group.tile in DRAGONS else 1.0)

    def _points(self, group: Group) -> tuple[float, float]:
        """The factor for the group's points if it is drawn, and if it is claimed."""
        if group.shape is GroupShape.CHOW:
            return 1.0, 1.0
        if group.shape is GroupShape.PAIR:
            drawn = claimed = pair_points(group.tile, self._terms.winds)
        else:
            claimed = triplet_points(Group(GroupShape.PUNG, group.tile), self._terms.rules)
            drawn = 2 * claimed
        power = self._terms.power
        return (1 + drawn / _USUAL_PAYOFF) ** power, (1 + claimed / _USUAL_PAYOFF) ** power
