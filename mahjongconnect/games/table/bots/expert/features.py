"""What the network is told about an option: numbers of about unit size, all from the seat's own view.

`packaging/training/features.h` gives the same numbers in the same order. A change here needs a newly taught network.
"""

from collections.abc import Iterator
from math import log, log1p, sqrt

from mahjongconnect.core.tiles import DRAGONS, Face
from mahjongconnect.games.table.bots.expert.aims import nearness_to_aims
from mahjongconnect.games.table.bots.expert.judge import Option, summed
from mahjongconnect.games.table.bots.expert.payoffs import denial, house, triplet_points
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.bots.expert.reading import CLASSES, near
from mahjongconnect.games.table.bots.expert.style import PLAIN
from mahjongconnect.games.table.distance import spare_tiles
from mahjongconnect.games.table.guide import Outlook, outlook
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.tiles import HONOURS, KINDS, MAJORS, GroupShape, starts_chow

_ACTIONS = (Action.PASS, Action.KONG, Action.PUNG, Action.CHOW)
_DISCARD_FEATURES = 21
_SORTS = _SIMPLE, _TERMINAL, _HONOUR, _DOUBLING = range(4)


class Describer:
    def __init__(self, view: View, appraiser: Appraiser) -> None:
        self._view, self._reading, self._distance = view, appraiser.reading, appraiser.distance
        self._plain = Appraiser(view, style=PLAIN)
        self._others = range(1, view.rules.players)
        doubling = {*DRAGONS, *appraiser.winds}
        self._sorts = [(tile in MAJORS) + (tile in HONOURS) + (tile in doubling) for tile in range(KINDS)]

    def features(self, option: Option, best: Option) -> list[float]:
        """`best` is the option with the highest first estimate."""
        after = outlook(self._view, option.counts, option.melds)
        return [
            *self._of_table(),
            *self._of_move(option, best, after.distance),
            *self._of_useful_tiles(option.counts, after),
            *self._of_winning_tiles(after),
            *self._of_groups(option),
            *nearness_to_aims(option.counts, option.melds, after.distance),
            *self._of_spare_tiles(option.counts),
            *([0.0] * _DISCARD_FEATURES if option.discard is None else self._of_discard(option.discard)),
        ]

    def _of_table(self) -> Iterator[float]:
        view, reading = self._view, self._reading
        yield from (log(reading.turns / 5), min(view.wall.drawable, 40) / 40 - 1)
        yield from (self._distance <= 1, self._distance == 2)
        for seat in self._others:
            yield min(view.seats[seat].discards_made, 15) / 5 - 1
            yield len(view.seats[seat].melds) / 2
            yield min(reading.middle_discards[seat], 6) / 3

    def _of_move(self, option: Option, best: Option, away: int) -> Iterator[float]:
        worth, best_worth = (log(each.hand + 0.1) for each in (option, best))
        chance, best_chance = (log(summed(self._plain, each) + 1e-6) for each in (option, best))
        yield from (option.move.action is action for action in _ACTIONS)
        yield from (option.waited, away - self._distance, worth - 2.5, chance / 2 + 1)
        yield max(-3.0, min(0.0, 4 * (worth - best_worth)))
        yield max(-3.0, min(3.0, 2 * (chance - best_chance)))
        yield from (away == 1, away == 2, away == 3, away == 4, max(0, away - 4))

    def _of_useful_tiles(self, counts: bytes, after: Outlook) -> Iterator[float]:
        kinds = drawn = offered = pungs = chows = 0.0
        for tile, left in after.draws:
            if left:
                wall, discards = self._reading.supply(tile)
                kinds += 1
                drawn += left * wall
                offered += left * discards
                pungs += left * discards * (counts[tile] >= 2)
                chows += left * discards * _makes_chow(counts, tile)
        yield from (log1p(after.useful) - 2.5, log1p(kinds) - 1.5, log1p(drawn) - 2.5, log1p(offered) - 2.5)
        yield from (log1p(pungs / 2), log1p(chows / 4))

    def _of_winning_tiles(self, after: Outlook) -> Iterator[float]:
        """The mean payoff of a drawn win, and of a claimed one."""
        for claimed in (False, True):
            chance = paid = 0.0
            for win in after.wins:
                weight = win.unseen * self._reading.supply(win.tile)[claimed]
                chance += weight
                paid += weight * ((win.claimed if claimed else win.self_drawn) + denial(self._view.rules))
            yield 2 * log(paid / chance / 40) if chance else 0.0

    def _of_groups(self, option: Option) -> Iterator[float]:
        melds, unseen = option.melds, self._reading.unseen
        melded = [meld for meld in melds if meld.shape is not GroupShape.CHOW]
        points = sum(triplet_points(meld, house(self._view)) for meld in melded)
        yield from (all(meld.concealed for meld in melds), len(melds) / 2, len(melded) < len(melds))
        yield from (bool(melded), log1p(points / 8))
        singles, pairs, thirds, triplets = ([0.0] * len(_SORTS) for _ in range(4))
        for sort, held, left in zip(self._sorts, option.counts, unseen, strict=True):
            if held == 1:
                singles[sort] += left * left / (36 if sort == _SIMPLE else 9)
            elif held == 2:
                pairs[sort] += 1
                thirds[sort] += left / 2
            elif held:
                triplets[sort] += 1
        triplets[_DOUBLING] += sum(self._sorts[meld.tile] == _DOUBLING for meld in melded)
        for sort in _SORTS:
            yield from (singles[sort], pairs[sort], thirds[sort], triplets[sort])

    def _of_spare_tiles(self, counts: bytes) -> Iterator[float]:
        """They may yet grow into groups, or else have to be discarded."""
        spare, unseen = spare_tiles(counts), self._reading.unseen
        dangers, kinds = [self._reading.danger(tile) for tile in spare], max(1, len(spare))
        yield len(spare) / 4
        yield 3 * sqrt(sum(danger.win for danger in dangers) / kinds)
        yield 4 * sum(danger.pung + danger.chow for danger in dangers) / kinds
        yield 3 * sqrt(min((danger.win for danger in dangers), default=0.0))
        yield (
            sum(unseen[other] for tile in spare for other in (tile, *near(tile, 1), *near(tile, 2)))
            / kinds
            / 8
        )

    def _of_discard(self, tile: Face) -> Iterator[float]:
        reading = self._reading
        win, pung, chow = reading.danger(tile)
        yield from (10 * win, 6 * pung, 6 * chow, reading.unseen[tile] / 2, tile in reading.passed_lately)
        yield from (CLASSES[tile] == 0, CLASSES[tile] == 1, tile in HONOURS, tile in DRAGONS)
        for seat in self._others:
            own = set(reading.discards[seat])
            yield tile in own
            yield from (not own.isdisjoint(near(tile, gap)) for gap in (1, 2, 3))


def _makes_chow(counts: bytes, tile: Face) -> bool:
    return any(
        starts_chow(low) and all(counts[other] or other == tile for other in range(low, low + 3))
        for low in range(tile - 2, tile + 1)
    )
