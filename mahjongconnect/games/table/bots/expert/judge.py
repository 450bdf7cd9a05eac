"""A first estimate of what each legal move is worth, from the sums over the winning hands within reach."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from mahjongconnect.core.tiles import DRAGONS, Face
from mahjongconnect.games.table.bots.expert.payoffs import USUAL_TOTAL, denial, house
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.guide import winning_total
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, counts_after, moves_of
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import Group, GroupShape, count_kinds

_TEMPO = 0.7  # what it is worth to draw at once and not a round later, as a share of a turn
_BREADTH, _FEW_TILES = 0.12, 4  # the power of the useful tiles, counted from a few
_STEP_BACK = 0.95  # for a discard that lengthens the distance
_IDLE_PICK_UP = 0.8  # it takes the place of a draw
# By distance from a win, the share of the hand's worth that goes when a discard is claimed. From far off it
# is little: such a tile has to go anyway, and only gets more dangerous.
_LOST_TO_WIN = (0.9, 0.9, 0.9, 0.1)
_LOST_TO_MELD = (0.08, 0.08, 0.0, 0.0)
_LOST_TO_DRAGONS = 0.22  # besides, since their pung doubles another's hand


class Option(NamedTuple):
    """A move, with the discard that would follow if it is a chow, a pung or a pick-up."""

    move: Move
    hand: float  # in points of a hand's total; none is what another player's win is worth
    counts: bytes  # the concealed tiles that are left
    melds: tuple[Group, ...]
    risk: float = 0.0  # of giving away a win
    payment: float = 0.0  # what that risk costs, where the discarder pays
    discard: Face | None = None
    waited: float = 0.0  # with no discard yet: how much of the round before this seat's draw has gone by
    correction: float = 1.0

    @property
    def worth(self) -> float:
        return self.hand * self.correction - self.payment


def summed(appraiser: Appraiser, option: Option) -> float:
    """The hand's prospects, with no thought for danger. All discards share a scale, as when they were chosen."""
    if option.discard is None:
        return appraiser.sums(option.counts, option.melds).whole
    counts = bytearray(option.counts)
    counts[option.discard] += 1
    return appraiser.sums(counts, option.melds).after[option.discard]


class Judge:
    def __init__(self, view: View, appraiser: Appraiser) -> None:
        self._view, self._appraiser, self._melds = view, appraiser, view.me.melds
        self._dangers = {tile: appraiser.reading.danger(tile) for tile in {*view.hand}}
        liable = house(view).settlement is Settlement.DISCARDER_PAYS
        self._loss = USUAL_TOTAL - denial(view.rules) if liable else 0.0

    def options(self) -> Iterator[Option]:
        view = self._view
        if discards := moves_of(view, Action.DISCARD):
            counts = count_kinds(view.hand)
            worths = self._worths(counts, self._melds)
            yield from (
                self._discard(move, counts, self._melds, move.tile, worths[move.tile]) for move in discards
            )
        for move in view.legal:
            if move.action is Action.WIN:
                worth = winning_total(view) + denial(view.rules)
                yield Option(move, worth, bytes(count_kinds(view.hand)), self._melds)
            elif move.action is Action.PASS:
                waited = view.turn / (view.rules.players - 1)
                yield self._await_draw(move, self._melds, waited)
            elif move.action is Action.KONG:
                yield self._kong(move)
            elif move.action is not Action.DISCARD:
                yield self._claim(move)

    def _worths(self, counts: bytearray, melds: tuple[Group, ...]) -> dict[Face, float]:
        """Of the hand after each discard. The sums make too little of having many useful tiles right now."""
        appraiser, rules = self._appraiser, self._view.rules
        after, away = appraiser.sums(counts, melds).after, max(1, rules.distance(counts))
        worths, useful = {}, {}
        for tile, held in enumerate(counts):
            if held:
                worths[tile] = appraiser.worth(after[tile])
                counts[tile] -= 1
                if rules.distance(counts) == away:
                    unseen = (appraiser.reading.unseen[kind] for kind in rules.useful_tiles(counts))
                    useful[tile] = sum(unseen, _FEW_TILES)
                counts[tile] += 1
        most = max(useful.values(), default=1)
        return {
            tile: worth * ((useful[tile] / most) ** _BREADTH if tile in useful else _STEP_BACK)
            for tile, worth in worths.items()
        }

    def _discard(
        self, move: Move, counts: bytearray, melds: tuple[Group, ...], tile: Face, hand: float
    ) -> Option:
        left = bytearray(counts)
        left[tile] -= 1
        risk = self._dangers[tile].win
        return Option(move, hand * self._kept(tile), bytes(left), melds, risk, risk * self._loss, tile)

    def _claim(self, move: Move) -> Option:
        appraiser, counts = self._appraiser, counts_after(self._view, move)
        picked = move.action is Action.PICK_UP
        melds = self._melds if picked else (*self._melds, move.meld)
        nearer = self._view.rules.distance(counts) < appraiser.distance
        factor = 1.0 if nearer else appraiser.style.idle_claim
        if picked and not nearer:
            factor = min(factor, _IDLE_PICK_UP)
        choices = (
            self._discard(move, counts, melds, tile, factor * hand)
            for tile, hand in self._worths(counts, melds).items()
            if not (picked and tile == move.tile)
        )
        return max(choices, key=lambda option: round(option.worth, 9))

    def _kong(self, move: Move) -> Option:
        view, pung = self._view, Group(GroupShape.PUNG, move.tile)
        added = pung in self._melds
        kong = Group(GroupShape.KONG, move.tile, concealed=view.offered is None and not added)
        option = self._await_draw(move, (*(meld for meld in self._melds if meld != pung), kong), 1.0)
        if added or (kong.concealed and view.rules.rob_concealed_kongs):
            risk = self._dangers[move.tile].win
            return option._replace(
                hand=option.hand * (1 - risk), risk=risk, payment=option.payment + risk * self._loss
            )
        return option

    def _await_draw(self, move: Move, melds: tuple[Group, ...], waited: float) -> Option:
        """A discard will follow the draw, so its danger counts too."""
        appraiser, counts = self._appraiser, counts_after(self._view, move)
        worth = appraiser.worth(appraiser.sums(counts, melds).whole)
        worth *= (1 + _TEMPO * waited / (appraiser.reading.turns + 1)) * fmean(map(self._kept, self._dangers))
        risk = min(danger.win for danger in self._dangers.values())
        return Option(move, worth, bytes(counts), melds, risk, risk * self._loss, waited=waited)

    def _kept(self, tile: Face) -> float:
        """The share of the hand's worth that outlasts this discard."""
        stage, (win, pung, chow) = min(self._appraiser.distance, len(_LOST_TO_WIN) - 1), self._dangers[tile]
        lost_to_meld = _LOST_TO_MELD[stage] + _LOST_TO_DRAGONS * (tile in DRAGONS)
        return max(0.0, 1 - win * _LOST_TO_WIN[stage] - (pung + chow) * lost_to_meld)
