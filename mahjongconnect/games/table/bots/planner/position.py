"""The seat's hand as it is or as a move would leave it, and the goals that are worth a closer look."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from operator import add, attrgetter
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.planner.bits import kinds_in, less_tile, packed, unpacked
from mahjongconnect.games.table.bots.planner.goals import HandGoal, repertoire_of
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import ME, View, counts_after
from mahjongconnect.games.table.playbook import Aim, Holdings
from mahjongconnect.games.table.scoring.forms import WinningForm, distance_to_any, useful_for_any
from mahjongconnect.games.table.scoring.pattern import Pattern, Score
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import Group, GroupShape, count_kinds, without

FURTHEST = 10  # distance
_NARROW = 6  # aims with needed groups that are measured
_NEAREST, _MOST_APPEALING = 2, 4  # main aims to which side aims are added
_STEP = 0.4  # what is left of a goal's appeal for each tile that it lacks
_FAINT = 0.14  # beside the best route's promise
_BY_DISTANCE, _BY_PROMISE = attrgetter("distance"), attrgetter("promise")


class Route(NamedTuple):
    goal: HandGoal
    distance: int
    promise: float  # a first guess, to choose which routes to look at


@lru_cache(1 << 12)
def scored(rules: RuleSet, win: Win) -> Score:
    """The same wins come up turn after turn."""
    return rules.score(win)


class Holding:
    def __init__(self, view: View, unseen: Sequence[int], move: Move | None = None) -> None:
        """After the move, if that is a claim or a kong."""
        self.view, self.unseen, self.move = view, unseen, move
        self.repertoire = repertoire_of(view.rules)
        self.playbook = self.repertoire.playbook
        self.counts = bytes(counts_after(view, move) if move else count_kinds(view.hand))
        self.tiles = packed(self.counts)
        self.melds = _melds_after(view, move) if move else view.me.melds
        self.concealed = all(meld.concealed for meld in self.melds)
        self.red = view.basis.red
        if move and view.offered is not None and view.latest_red:
            self.red = tuple(sorted((*self.red, view.offered)))

    @cached_property
    def hand(self) -> Win:
        return self.as_win(self.tiles)

    @cached_property
    def holdings(self) -> Holdings:
        return self.playbook.holdings(self.hand)

    @cached_property
    def let_go(self) -> set[Face]:
        """The kinds that bar a win on a discard if the hand waits for one of them."""
        thrown = self.view.thrown if self.playbook.own_discards_bar else ()
        return {discard.tile for discard in thrown if discard.seat == ME}

    @cached_property
    def _forms(self) -> list[WinningForm]:
        return [form for form in self.view.rules.special_forms if form.distance(self.counts) <= 2]

    def away(self, tiles: int) -> int:
        """From any complete hand, for these tiles or nearly the same ones. It is exact up to 2."""
        return distance_to_any(unpacked(tiles), self._forms)

    def nearing(self, tiles: int) -> list[Face]:
        """The kinds that would shorten that."""
        return useful_for_any(unpacked(tiles), self._forms)

    def readying(self, tiles: int) -> list[Face]:
        """The discards that leave these tiles, which are complete or one short, a ready hand."""
        kinds = kinds_in(tiles)
        if not self._forms:
            kinds = kinds_in(
                self.repertoire.after(self.melds).broad[0].spares(tiles) if self.away(tiles) else tiles
            )
        return [tile for tile in kinds if self.away(less_tile(tiles, tile)) == 1]

    def as_win(self, tiles: int) -> Win:
        """With no winning tile. A red tile is kept for as long as its kind is."""
        counts = unpacked(tiles)
        concealed = tuple([tile for tile, held in enumerate(counts) if held for _ in range(held)])
        red = tuple([tile for tile in self.red if counts[tile] or not self._red_in_hand(tile)])
        return self.view.basis._replace(concealed=concealed, melds=self.melds, red=red)

    def _red_in_hand(self, tile: Face) -> bool:
        return tile in self.view.me.red and bool(self.counts[tile])

    def hands(self) -> dict[Face | None, int]:
        """The concealed tiles after each discard, or under None if there is none to make."""
        if sum(self.counts) % 3 == 1:
            return {None: self.tiles}
        return {tile: less_tile(self.tiles, tile) for tile in self._discards()}

    def _discards(self) -> list[Face]:
        """After a claim, those that would not undo it."""
        view, move = self.view, self.move
        if move is None:
            return list(dict.fromkeys(each.tile for each in view.legal if each.discards))
        assert view.offered is not None
        swaps = {view.offered}
        if move.action is Action.CHOW:
            low, high = without(move.meld.tiles, view.offered)
            swaps |= {tile for tile in (low - 1, high + 1) if high == low + 1 and tile // 9 == low // 9}
        held = [tile for tile, copies in enumerate(self.counts) if copies]
        return [tile for tile in held if tile not in swaps] or held

    def chance_to_count(self, worth: float) -> float:
        """That a hand with so much from its aims, and from how it is won, will reach the minimum."""
        return self.playbook.chance_to_count(worth + self.holdings.worth)

    def ways_to(self, pattern: Pattern) -> list[Aim]:
        repertoire, basis = self.repertoire, self.view.basis
        honours = repertoire.honours(basis.seat_wind or 0, basis.round_wind or 0).values()
        aims = chain(repertoire.broad, [aim for aim, _ in repertoire.narrow], *repertoire.sides, *honours)
        return [aim for aim in aims if aim.pattern is pattern]

    def routes(self, appeal: Callable[[float, float | None], float], most: int) -> list[Route]:
        """The most promising first. `appeal` is given a goal's worth, concealed and open."""
        appeal = cache(appeal)

        def route_to(goal: HandGoal) -> Route:
            distance = goal.distance(tiles)
            return Route(goal, distance, appeal(goal.worth, goal.open_worth) * _STEP**distance)

        tiles, openings = self.tiles, self.repertoire.after(self.melds)
        gone = ~packed(list(map(add, self.counts, self.unseen)))
        mains = [
            route_to(goal)
            for goal in (*openings.broad, *openings.narrow(tiles, _NARROW))
            if not goal.needed & gone
        ]
        mains.sort(key=_BY_DISTANCE)
        mains = [each for each in mains if each.distance <= min(mains[0].distance + 4, FURTHEST - 2)]
        least = _FAINT * max([each.promise for each in mains], default=0)
        others = sorted(
            [each for each in mains[_NEAREST:] if each.promise > least], key=_BY_PROMISE, reverse=True
        )
        sure, possible = self._side_aims()
        found = []
        for main in mains[:_NEAREST] + others[:_MOST_APPEALING]:
            for aims in sure:
                if (goal := main.goal.joined(aims)) and (more := route_to(goal)).distance <= main.distance:
                    main = more
            own = [main]
            for aims in possible:
                for route in own[:]:
                    if route.distance <= main.distance + 1 and (goal := route.goal.joined(aims)):
                        more = route_to(goal)
                        if more.distance <= route.distance + 1:
                            own.append(more)
            found += own
        found.sort(key=_BY_PROMISE, reverse=True)
        return [each for each in found[:most] if each.promise > _FAINT * found[0].promise]

    def _side_aims(self) -> tuple[list[tuple[Aim, ...]], list[tuple[Aim, ...]]]:
        """Those that the hand has earned, and those that it might. Aims that come together are listed so."""
        basis, sure, possible = self.view.basis, [], list(self.repertoire.sides)
        melded = {meld.tile for meld in self.melds}
        for tile, aims in self.repertoire.honours(basis.seat_wind or 0, basis.round_wind or 0).items():
            held = self.counts[tile]
            if held > 2 or tile in melded:
                sure.append(aims)
            elif held and held + self.unseen[tile] > (2 if held == 2 else 3):
                possible.append(aims)
        return sure, possible


def _melds_after(view: View, move: Move) -> tuple[Group, ...]:
    melds, meld = view.me.melds, move.meld
    if view.offered is not None:
        return (*melds, meld)
    pung = Group(GroupShape.PUNG, move.tile)
    if pung in melds:
        return tuple(meld if each == pung else each for each in melds)
    return (*melds, meld._replace(concealed=True))
