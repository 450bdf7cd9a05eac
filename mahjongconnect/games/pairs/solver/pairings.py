"""Search which copies to pair. Where a removal never blocks anything, nothing else matters."""

from mahjongconnect.games.pairs.board import Line, Pair, places_in
from mahjongconnect.games.pairs.rules import DEAD, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget
from mahjongconnect.games.pairs.solver.clauses import Clauses, Conflict
from mahjongconnect.games.pairs.solver.links import Blockers, Link, Model

RECENCY = 1.1  # each dead end counts this much more than the one before


def search_pairings(groups: list[list[int]], blockers: Blockers, guide: Line, budget: Budget) -> Verdict:
    return _Search(Model(groups, blockers, budget), guide).run()


class _Search:
    """Play greedily; at each dead end learn a clause that keeps every later try out of it."""

    def __init__(self, model: Model, guide: Line) -> None:
        self.model = model
        self.rivals = model.rivals()
        self.clauses = Clauses(self.rivals, model.budget)
        self.preferred = 0  # choices to keep to where possible: the guide's, then those of the last try
        guided = set(guide)
        for link in model.links:
            if link.pair in guided:
                self.prefer(link.choice)
        self.blame: dict[int, float] = {}
        self.weight = 1.0

    def run(self) -> Verdict:
        lessons = list(dict.fromkeys(self.model.options[tile] for tile in places_in(self.model.tiles)))
        while True:
            try:
                for clause in lessons:
                    self.clauses.add(clause)
                self.guess_contested()
                return Verdict(True, self.play())
            except Conflict as conflict:
                learned = self.clauses.trace(conflict.clause)
                if not learned:
                    return DEAD
                lessons = [learned]
                self.accuse(conflict.clause | learned)

    def prefer(self, choice: int) -> None:
        self.preferred = self.preferred & ~self.rivals[choice] | 1 << choice

    def accuse(self, choices: int) -> None:
        if self.weight > 1e300:  # before it overflows
            self.weight *= 1e-300
            self.blame = {choice: blame * 1e-300 for choice, blame in self.blame.items()}
        self.weight *= RECENCY
        share = self.weight / choices.bit_count()
        for choice in places_in(choices):
            self.blame[choice] = self.blame.get(choice, 0.0) + share

    def guess_contested(self) -> None:
        """Settle first the tiles that caused most trouble: that keeps proofs of a dead board short."""
        clauses = self.clauses
        self.model.budget.spend(4 * len(self.blame))
        for choice in sorted(self.blame, key=self.blame.__getitem__, reverse=True):
            if clauses.allows(choice) and not clauses.is_made(choice):
                usual = self.rivals[choice] & self.preferred & clauses.allowed
                clauses.guess(usual.bit_length() - 1 if usual else choice)

    def play(self) -> Line:
        """Clear the board, guessing as late as possible, or raise the conflict that prevents it."""
        model, clauses = self.model, self.clauses
        left, links = model.tiles, model.within(model.links, model.tiles, clauses.allowed)
        # The scan fails more cheaply than play, and blames less. The first try is worth making without it.
        if self.blame and (stuck := model.scan(left, links)):
            self.fail(stuck)
        line: list[Pair] = []
        while left:
            links = model.within(links, left, clauses.allowed)
            gone = model.everywhere ^ left
            ready = [link for link in links if link.watched & gone and link.is_open(left)]
            if not ready:
                self.fail(left)
            model.budget.spend(4 * len(ready))
            for link in [link for link in ready if self.is_settled(link)] or ready[:1]:
                if clauses.allows(link.choice):
                    self.prefer(link.choice)
                    clauses.guess(link.choice)
                    line.append(link.pair)
                    left ^= link.tiles
        return tuple(line)

    def is_settled(self, link: Link) -> bool:
        return bool(link.bit & self.preferred) or self.clauses.is_made(link.choice)

    def fail(self, stuck: int) -> None:
        """Add a clause whose choices are all excluded, which raises its conflict."""
        self.clauses.add(self.model.ways_out(stuck, self.clauses.allowed, self.clauses.guessed_away()))
