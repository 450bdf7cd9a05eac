"""Choose each level's deal, order the levels and set their pars: python packaging/levels/journey.py

This rewrites games/connect/journey_levels.py. Stars are kept by level, so released levels must stay as they are.
"""

import math
import random
import statistics
from dataclasses import dataclass
from pathlib import Path

from boards import chapters
from person import SHUFFLE, find_pair

from mahjongconnect.core.rng import Rng
from mahjongconnect.games import connect
from mahjongconnect.games.connect.journey import CHAPTER_COUNT
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Board, Push
from mahjongconnect.games.pairs.difficulty import random_win
from mahjongconnect.games.pairs.play import Outcome, Play, apply

CANDIDATES, TRIAL_GAMES = 8, 12  # for choosing a deal
MEASURED_GAMES = 100  # fresh ones, on the chosen deal
PAR_GAMES = 11
PAR_STEP = 5
SAMENESS = 12  # what two neighbours under the same rules cost, in squared places out of order
HEADER = '''"""The Journey's levels, as packaging/levels/journey.py wrote them."""

# Size, shape, stones, flow, pushing, game number, par in seconds, and how many in 100 random games clear it.
LEVELS: tuple[tuple[str, str, int, str, bool, int, int, int], ...] = (
'''


@dataclass(frozen=True)
class Measured:
    setup: ConnectSetup
    luck: int  # in per cent

    @property
    def effort(self) -> int:
        return self.setup.tile_count * (200 - self.luck)

    def may_follow(self, last: "Measured") -> bool:
        mine, theirs = self.setup, last.setup
        harder = mine.tile_count > theirs.tile_count or self.luck < last.luck
        return harder and mine.shape != theirs.shape

    def plays_like(self, other: "Measured") -> bool:
        mine, theirs = self.setup, other.setup
        return (mine.flow, mine.push, bool(mine.stones)) == (theirs.flow, theirs.push, bool(theirs.stones))


def luck(setup: ConnectSetup, games: int, purpose: str) -> float:
    board, rng = setup.deal().board, Rng("journey", purpose)
    return sum(random_win(setup.rules, board, rng) is not None for _ in range(games)) / games


def needs_a_push(setup: ConnectSetup, board: Board, seen: set[Board]) -> bool:
    seen.add(board)
    after = (
        setup.rules.remove(board, pair) for pair in setup.rules.pairs(board) if not isinstance(pair, Push)
    )
    return bool(board.mask) and all(each in seen or needs_a_push(setup, each, seen) for each in after)


def teaches(setup: ConnectSetup) -> bool:
    """A lesson is hard to lose, and one on pushing cannot be cleared without it."""
    return luck(setup, 50, "trial") >= 0.9 and (
        not setup.push or needs_a_push(setup, setup.deal().board, set())
    )


def choose(kind: Parameters, chapter: int, index: int, length: int, attempt: int = 0) -> Measured:
    """The deal nearest to a share of lucky clears that falls through each chapter and through the Journey."""
    first = 1_000_000 * (chapter * length + index + 1) + CANDIDATES * attempt
    if index == 0:
        setup = next(filter(teaches, (ConnectSetup.of(kind, first + n) for n in range(5000))))
    else:
        wanted = 1 - (0.2 + 0.4 * chapter / (CHAPTER_COUNT - 1)) * (0.5 + index / (length - 1))
        setups = (ConnectSetup.of(kind, first + n) for n in range(CANDIDATES))
        setup = min(setups, key=lambda each: abs(luck(each, TRIAL_GAMES, "trial") - wanted))
    return Measured(setup, round(100 * luck(setup, MEASURED_GAMES, "measure")))


def ordered(levels: list[Measured]) -> list[Measured]:
    """As near to the order of effort as `may_follow` allows; empty if it allows no order."""
    ranked = [levels[0], *sorted(levels[1:], key=lambda level: level.effort)]
    followers = [[index for index, level in enumerate(ranked) if level.may_follow(last)] for last in ranked]
    # By the levels used and the last of them: how far they strayed, and their order.
    best = {(1, 0): (0, (0,))}
    for place in range(1, len(ranked)):
        longer: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}
        for (used, last), (strayed, order) in best.items():
            for index in (index for index in followers[last] if not used >> index & 1):
                cost = (index - place) ** 2 + SAMENESS * ranked[index].plays_like(ranked[last])
                key, found = (used | 1 << index, index), (strayed + cost, (*order, index))
                longer[key] = min(longer.get(key, found), found)
        best = longer
    return [ranked[index] for index in min(best.values())[1]] if best else []


def chapter_levels(kinds: list[Parameters], chapter: int) -> list[Measured]:
    """Until they can be ordered, the level that luck clears most often gets other deals to choose from."""
    levels = [choose(kind, chapter, index, len(kinds)) for index, kind in enumerate(kinds)]
    for attempt in range(1, 100):
        if found := ordered(levels):
            return found
        index = max(range(1, len(kinds)), key=lambda index: levels[index].luck)
        levels[index] = choose(kinds[index], chapter, index, len(kinds), attempt)
    raise SystemExit(f"No order keeps the neighbours of chapter {chapter + 1} unlike.")


def par(setup: ConnectSetup) -> int:
    """The median of a practised player's clears, rounded up."""
    chance, start = random.Random(setup.number), Play.start(setup, setup.deal())
    times: list[float] = []
    while len(times) < PAR_GAMES:
        play, seconds = start, 0.0
        while play.outcome is None:
            move, spent = (play.next_shuffle(), SHUFFLE) if play.step.stuck else find_pair(play, chance)
            play, seconds = apply(play, move), seconds + spent
        times += [seconds] * (play.outcome is Outcome.WON)
    return PAR_STEP * math.ceil(statistics.median(times) / PAR_STEP)


def main() -> None:
    lines = []
    print("| Chapter | Mean tiles | Cleared by random play | Pars, in seconds |\n|---|---|---|---|")
    for chapter, kinds in enumerate(chapters()):
        levels = chapter_levels(kinds, chapter)
        pars = [par(level.setup) for level in levels]
        lines.append(f"    # Chapter {chapter + 1}\n")
        for level, seconds in zip(levels, pars, strict=True):
            each = level.setup
            row = (each.size, each.shape, each.stones, each.flow, each.push, each.number, seconds, level.luck)
            lines.append(f"    {row},\n".replace("'", '"'))
        tiles = statistics.mean(level.setup.tile_count for level in levels)
        share = statistics.mean(level.luck for level in levels)
        print(f"| {chapter + 1} | {tiles:.0f} | {share:.0f}% | {min(pars)} to {max(pars)} |", flush=True)
    Path(connect.__file__).with_name("journey_levels.py").write_text(HEADER + "".join(lines) + ")\n")


if __name__ == "__main__":
    main()
