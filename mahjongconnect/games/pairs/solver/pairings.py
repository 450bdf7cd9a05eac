"""Search which copies to pair. Where a removal never blocks anything, nothing else matters."""

from mahjongconnect.games.pairs.board import Board, Line, Pair, places_in
from mahjongconnect.games.pairs.rules import DEAD, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget
from mahjongconnect.games.pairs.solver.clauses import Clauses, Conflict
from mahjongconnect.games.pairs.solver.links import Blockers, Link, Model

FADING = 1.05  # each dead end counts this much more than the one before


def search_pairings(board: Board, blockers: Blockers, guide: Line, budget: Budget) -> Verdict:
    return _Search(Model(board, blockers, budget), guide).run()


class _Search:
    """Play greedily; at each dead end learn a clause that keeps every later try out of it."""

    def __init__(self, model: Model, guide: Line) -> None:
        self.model = model
        self.rivals = model.rivals()
        self.clauses = Clauses(self.rivals, model.budget)
        guided = set(guide)
        self.preferred = 0  # choices to keep to where possible: the guide's, then those of the last try
        for link in model.links:
            if link.pair in guided:
                self.prefer(link.choice.bit_length() - 1)
        self.blame: dict[int, float] = {}
        self.weight = 1.0

    def run(self) -> Verdict:
        options = self.model.options
        try:
            for clause in dict.fromkeys(options[tile] for tile in places_in(self.model.tiles)):
                self.clauses.add(clause)
        except Conflict:
            return DEAD
        learned = 0
        while True:
            try:
                if learned:
                    self.clauses.add(learned)
                self.guess_contested()
                return Verdict(True, self.play())
            except Conflict as conflict:
                learned = self.clauses.trace(conflict.clause)
                if not learned:
                    return DEAD
                self.weight *= FADING
                for choice in places_in(conflict.clause | learned):
                    self.blame[choice] = self.blame.get(choice, 0.0) + self.weight

    def prefer(self, choice: int) -> None:
        self.preferred = self.preferred & ~self.rivals[choice] | 1 << choice

    def guess_contested(self) -> None:
        clauses = self.clauses
        for choice in sorted(self.blame, key=self.blame.__getitem__, reverse=True):
            if clauses.allowed >> choice & 1 and not clauses.is_made(choice):
                usual = self.rivals[choice] & self.preferred & clauses.allowed
                clauses.guess(usual.bit_length() - 1 if usual else choice)

    def play(self) -> Line:
        model, clauses = self.model, self.clauses
        left, links = model.tiles, model.links
        line: list[Pair] = []
        while left:
            gone, allowed = model.everywhere ^ left, clauses.allowed
            model.budget.spend(2 * len(links))
            links = [link for link in links if link.choice & allowed and link.tiles & left]
            ready = [link for link in links if link.watched & gone and link.is_open(left)]
            if not ready:
                raise Conflict(model.ways_out(left, allowed, clauses.guessed_away()))
            for link in [link for link in ready if self.is_settled(link)] or ready[-1:]:
                if link.choice & clauses.allowed:
                    choice = link.choice.bit_length() - 1
                    self.prefer(choice)
                    clauses.guess(choice)
                    line.append(link.pair)
                    left ^= link.tiles
        return tuple(line)

    def is_settled(self, link: Link) -> bool:
        return bool(link.choice & self.preferred) or self.clauses.is_made(link.choice.bit_length() - 1)
