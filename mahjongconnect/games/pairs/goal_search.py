"""Whether a goal can still be reached. Effort is counted in positions, so a verdict repeats everywhere."""

from itertools import combinations

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import match_group
from mahjongconnect.games.pairs.board import Board, Deal, Line, Pair, places_in
from mahjongconnect.games.pairs.goals import Goal
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Rules, Verdict

PLAYOUTS = 60
POSITIONS = 6000


def trimmed(rules: Rules, goal: Goal, board: Board, line: Line) -> Line:
    """A line that reaches the goal, without the pairs that it can do without."""
    boards, kept = [board], []
    for pair in line:
        if goal.reached(boards[-1]):
            break
        kept.append(pair)
        boards.append(boards[-1].without(pair))
    for index in reversed(range(len(kept) if goal.leave is None else 0)):
        if not _mask(kept[index]) & goal.targets and _legal(rules, boards[index], kept[index + 1 :]):
            del kept[index]
    return tuple(kept)


def solve_for(rules: Rules, goal: Goal, board: Board, guide: Deal | None = None) -> Verdict:
    """`guide`, a line to the goal from an earlier position, is only a lead."""
    if goal.reached(board):
        return Verdict(True)
    search = _Search(rules, goal)
    if search.hopeless(board):
        return DEAD
    if line := search.by_playouts(board, guide.line if guide else ()):
        return Verdict(True, line)
    if not goal.keep and (whole := rules.solve(board)).winnable:
        return Verdict(True, trimmed(rules, goal, board, whole.line))
    if line := search.by_every_order(board):
        return Verdict(True, trimmed(rules, goal, board, line))
    return DEAD if search.positions_left > 0 else UNKNOWN


class _Search:
    def __init__(self, rules: Rules, goal: Goal) -> None:
        self.rules = rules
        self.goal = goal
        self.rng = Rng("solver", "goal")
        self.dead: set[int] = set()
        self.positions_left = POSITIONS

    def by_playouts(self, board: Board, guide: Line) -> Line:
        """Head for the goal, trim the line, and let the shortest so far lead the next try."""
        best: Line = ()
        for attempt in range(PLAYOUTS):
            leads = {pair for pair in best or guide if not attempt or self.rng.below(6)}
            line = self._playout(board, leads)
            if line and (not best or len(line) <= len(best)):
                best = line
                if len(best) <= self.goal.pairs_allowed(board):
                    return best
        return ()

    def by_every_order(self, board: Board) -> Line:
        """No line means that there is none, unless the positions have run out."""
        if board.mask in self.dead or self.positions_left <= 0 or self._too_far(board):
            return ()
        self.positions_left -= 1
        pairs = list(self.rules.pairs(board))
        if forced := self._forced(board, pairs):
            pairs = [forced]
        elif not self.goal.keep:
            self.positions_left -= 8
            pairs = [] if self.hopeless(board) else pairs
        for pair in sorted(pairs, key=lambda pair: self._distance(board, pair)):
            after = board.without(pair)
            if self.goal.reached(after):
                return (pair,)
            if line := self.by_every_order(after):
                return (pair, *line)
        self.dead.add(board.mask)
        return ()

    def hopeless(self, board: Board) -> bool:
        """True if the goal is out of reach even when a tile may partner any number of its twins."""
        mask, before = board.mask, -1
        pairs = [pair for group in board.groups() for pair in combinations(group, 2)]
        while mask != before and not self.goal.reached(Board(board.faces, mask)):
            before = mask
            for pair in (pair for pair in pairs if mask & _mask(pair)):
                if self.rules.pair_obstacle(Board(board.faces, mask | _mask(pair)), pair) is None:
                    mask &= ~_mask(pair)
        return mask == before or self._too_far(board)

    def _too_far(self, board: Board) -> bool:
        faces = [match_group(board.faces[place]) for place in places_in(board.mask & self.goal.targets)]
        needed = sum((faces.count(face) + 1) // 2 for face in set(faces))
        return max(needed, 1) > self.goal.pairs_allowed(board)

    def _forced(self, board: Board, pairs: list[Pair]) -> Pair | None:
        """A pair that can do no harm: the rest of its face can go too, and under a limit all of them must."""
        for pair in pairs:
            twins = [place for place in places_in(board.mask) if board.matches(place, pair[0])]
            rest = tuple(place for place in twins if place not in pair)
            wanted = [self.goal.targets >> place & 1 for place in twins]
            needed = all(wanted) if rest else any(wanted)
            if (not rest or rest in pairs) and (needed or not self.goal.keep):
                return pair
        return None

    def _playout(self, start: Board, leads: set[Pair]) -> Line:
        board, line = start, []
        while not self.goal.reached(board):
            if not (pairs := list(self.rules.pairs(board))):
                return ()
            ranks = [(p not in leads, self._distance(board, p) * (4 + self.rng.below(8)), p) for p in pairs]
            line.append(min(ranks)[2])
            board = board.without(line[-1])
        return trimmed(self.rules, self.goal, start, tuple(line))

    def _distance(self, board: Board, pair: Pair) -> int:
        """From the nearest target, and one more unless both tiles are targets."""
        address, targets = self.rules.address, board.mask & self.goal.targets
        if _mask(pair) & targets:
            return int(_mask(pair) & targets != _mask(pair))
        spots = [address(place) for place in pair]
        steps = (abs(a[0] - b[0]) + abs(a[1] - b[1]) for b in map(address, places_in(targets)) for a in spots)
        return 1 + min(steps, default=0)


def _legal(rules: Rules, board: Board, line: list[Pair]) -> bool:
    for pair in line:
        if rules.pair_obstacle(board, pair):
            return False
        board = board.without(pair)
    return True


def _mask(places: tuple[int, ...]) -> int:
    return sum(1 << place for place in places)
