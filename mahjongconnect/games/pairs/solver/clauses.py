"""What is known about the choices: clauses, each a mask of choices of which at least one must be made.

Making a choice only excludes its rivals, so the whole state is the mask of the choices still allowed.
"""

from collections.abc import Sequence

from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.games.pairs.solver.budget import Budget


class Conflict(Exception):
    """Every choice of a clause has been excluded."""

    def __init__(self, clause: int) -> None:
        self.clause = clause


class Clauses:
    def __init__(self, rivals: Sequence[int], budget: Budget) -> None:
        self.allowed = (1 << len(rivals)) - 1
        self._rivals = rivals
        self._budget = budget
        self._containing: list[list[int]] = [[] for _ in rivals]
        # Each step holds the choices it excluded, and those whose exclusion forced it to.
        self._trail: list[tuple[int, int]] = []
        self._guesses: list[int] = []  # the steps that nothing forced

    def allows(self, choice: int) -> bool:
        return bool(self.allowed >> choice & 1)

    def is_made(self, choice: int) -> bool:
        return not self._rivals[choice] & self.allowed

    def add(self, clause: int) -> None:
        for choice in places_in(clause):
            self._containing[choice].append(clause)
        self._propagate([clause])

    def guess(self, choice: int) -> None:
        if rivals := self._rivals[choice] & self.allowed:
            self._guesses.append(len(self._trail))
            self._propagate(self._exclude(rivals, 0))

    def guessed_away(self) -> list[int]:
        """The choices that are excluded only because of guesses, the latest first."""
        steps = self._trail[self._guesses[0] :] if self._guesses else []
        return [choice for excluded, _ in reversed(steps) for choice in places_in(excluded)]

    def trace(self, clause: int) -> int:
        """Turn a failed clause into one that blames a single step since the last guess that matters.

        Takes back guesses until the result has something to say. It is empty if no guess was to blame.
        """
        while self._guesses:
            start = self._guesses[-1]
            since_guess = sum(excluded for excluded, _ in self._trail[start:])
            for excluded, causes in reversed(self._trail[start:]):
                if clause & excluded:
                    if not clause & since_guess & ~excluded:
                        return self._back_up(clause & ~self._ruled_out())
                    clause = clause & ~excluded | causes
            self._take_back()
        return 0

    def _ruled_out(self) -> int:
        return sum(excluded for excluded, _ in self._trail[: self._guesses[0]])

    def _back_up(self, clause: int) -> int:
        self._take_back()
        while self._guesses and not any(clause & step[0] for step in self._trail[self._guesses[-1] :]):
            self._take_back()
        return clause

    def _take_back(self) -> None:
        start = self._guesses.pop()
        for excluded, _ in self._trail[start:]:
            self.allowed |= excluded
        del self._trail[start:]

    def _exclude(self, choices: int, causes: int) -> list[int]:
        """Returns the clauses that this touches."""
        self.allowed ^= choices
        self._trail.append((choices, causes))
        return list({clause: None for choice in places_in(choices) for clause in self._containing[choice]})

    def _propagate(self, touched: list[int]) -> None:
        """Exclude whatever is a rival of all that remains of some clause."""
        rivals = self._rivals
        for clause in touched:
            remaining = clause & self.allowed
            if not remaining:
                raise Conflict(clause)
            doomed = self.allowed
            while remaining and doomed:
                choice = remaining.bit_length() - 1
                doomed &= rivals[choice]
                remaining ^= 1 << choice
            if doomed:
                touched += self._exclude(doomed, clause & ~self.allowed)
        self._budget.spend(4 * len(touched))
