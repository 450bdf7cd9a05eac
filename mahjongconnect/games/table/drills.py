"""Endless questions from seeds, under any rules. An answer is wrong only by an exact count or a clear margin."""

from collections.abc import Iterator
from enum import Enum
from itertools import count
from typing import NamedTuple, TypeAlias

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.coach.advice import costs, negligible
from mahjongconnect.games.table.coach.safety import Risk, risks
from mahjongconnect.games.table.guide import Outlook, guide
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.state import HandState, Phase
from mahjongconnect.games.table.hand.view import View, view_of
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.scoring.forms import Groups
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.reading import readings
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import KINDS, count_kinds, without

AS_QUICK = (
    0.85  # of the most useful tiles: a discard that leaves this share is as good, for all a count can tell
)
CLEAR_FACTOR, CLEAR_GAP = (
    3,
    0.02,
)  # a tile is wrong only if it is this much more dangerous than the safest, by both
_FEWEST_WRONG = 3  # kinds, for a position to be worth asking about
_LATE = 9  # discards, after which a player may well be ready


class Drill(Enum):
    """The values are stored."""

    DISCARD = "discard"
    WAITS = "waits"
    SCORE = "score"
    SAFE = "safe"


class DiscardQuestion(NamedTuple):
    view: View
    outlooks: dict[Face, Outlook]  # after each discard, the quickest first
    quick: frozenset[Face]  # the quickest, and those nearly so
    sound: frozenset[Face]  # in the coach's eyes, which also weigh value and safety

    def accepts(self, tile: Face) -> bool:
        return tile in self.quick | self.sound


class WaitsQuestion(NamedTuple):
    hand: tuple[Face, ...]
    waits: dict[Face, Groups]  # each with a way to read the hand that it finishes

    def accepts(self, tiles: frozenset[Face]) -> bool:
        return tiles == self.waits.keys()


class ScoreQuestion(NamedTuple):
    win: Win
    score: Score
    totals: tuple[int, ...]  # to choose from

    def accepts(self, total: int) -> bool:
        return total == self.score.total


class SafeQuestion(NamedTuple):
    view: View
    risks: dict[Face, Risk]  # the safest first
    waits: tuple[tuple[Face, ...], ...]  # by seat, as they really were

    def accepts(self, tile: Face) -> bool:
        least, risk = min(each.chance for each in self.risks.values()), self.risks[tile]
        return risk.certain or risk.chance < max(CLEAR_FACTOR * least, least + CLEAR_GAP)


Question: TypeAlias = DiscardQuestion | WaitsQuestion | ScoreQuestion | SafeQuestion


def pose(drill: Drill, rules: RuleSet, seed: str) -> Question:
    makers = {Drill.DISCARD: _discards, Drill.WAITS: _waits, Drill.SCORE: _scores, Drill.SAFE: _safe}
    return next(makers[drill](rules, Rng("table", "drill", drill.value, seed)))


def _states(rules: RuleSet, rng: Rng) -> Iterator[HandState]:
    """Of one hand after another among Steady players."""
    seed = str(rng.next64())
    for number in count(1):
        balance = rules.opening(0)._replace(
            deals_done=rng.below(max(1, min(2, rules.wind_rounds) * rules.players))
        )
        state, _ = deal(rules, shuffled_wall(rules, seed, number), balance)
        while state.result is None:
            state, _ = apply(state, bot_move(state, state.waiting[0], BOTS["greedy"], seed))
            yield state


def _plain_turns(rules: RuleSet, rng: Rng, earliest: int) -> Iterator[tuple[HandState, View]]:
    """Where a player has a hand of some size to discard from, and can neither win nor declare a kong."""
    for state in _states(rules, rng):
        player = state.players[state.turn]
        if state.phase is Phase.TURN and player.discards_made >= earliest and len(player.melds) < 2:
            view = view_of(state, state.turn)
            if all(move.discards for move in view.legal) and {move.tile for move in view.legal} == {
                *view.hand
            }:
                yield state, view


def _discards(rules: RuleSet, rng: Rng) -> Iterator[Question]:
    for _, view in _plain_turns(rules, rng, 2 + rng.below(5)):
        after = guide(view).discards
        outlooks = dict(sorted(after.items(), key=lambda each: (each[1].distance, -each[1].useful)))
        best = next(iter(outlooks.values()))
        level = {tile for tile, outlook in after.items() if outlook.distance == best.distance}
        quick = frozenset(
            tile for tile in level if after[tile].useful >= min(AS_QUICK * best.useful, best.useful - 1)
        )
        if best.distance <= 3 and level - quick and not any(seat.declared for seat in view.seats):
            least = negligible(view)
            sound = frozenset(move.tile for move, cost in costs(view).items() if cost < least)
            if len(after.keys() - quick - sound) >= _FEWEST_WRONG:
                yield DiscardQuestion(view, outlooks, quick, sound)


def _safe(rules: RuleSet, rng: Rng) -> Iterator[Question]:
    for state, view in _plain_turns(rules, rng, 5 + rng.below(4)):
        if any(seat.declared or len(seat.melds) > 1 or seat.discards_made > _LATE for seat in view.seats[1:]):
            hands = (
                state.players[(state.turn + seat) % rules.players].tiles for seat in range(1, rules.players)
            )
            waits = tuple(tuple(rules.winning_tiles(count_kinds(hand))) for hand in hands)
            if any(waits):
                found = sorted(risks(view).items(), key=lambda each: each[1].chance)
                question = SafeQuestion(view, dict(found), ((), *waits))
                if sum(not question.accepts(tile) for tile in question.risks) >= _FEWEST_WRONG:
                    yield question


def _waits(rules: RuleSet, rng: Rng) -> Iterator[Question]:
    """Played hands mostly have plain waits, so these are built with two to five of their groups in one suit."""
    start, crowded = 9 * rng.below(3), 2 + rng.below(4)
    elsewhere = [tile for tile in range(KINDS) if tile // 9 != start // 9]
    while True:
        groups = []
        for index, size in enumerate(rng.shuffled((2, 3, 3, 3, 3))):
            tile = start + rng.below(9) if index < crowded else rng.choice(elsewhere)
            chow = size == 3 and tile < 27 and rng.below(4)
            low = tile - max(0, tile % 9 - 6)
            groups.append((low, low + 1, low + 2) if chow else (tile,) * size)
        tiles = sorted(tile for group in groups for tile in group)
        hand = without(tiles, rng.choice(rng.choice(groups[:crowded])))
        waits = rules.winning_tiles(count_kinds(hand))
        if max(count_kinds(tiles)) <= 4 and max(count_kinds(hand)) < 4 and len(waits) > (crowded > 3):
            read = (next(readings(Win(hand, (), tile), rules.special_forms)) for tile in waits)
            yield WaitsQuestion(hand, {reading.win.tile: reading.groups for reading in read})


def _scores(rules: RuleSet, rng: Rng) -> Iterator[Question]:
    for state in _states(rules, rng):
        if state.result and state.result.winners and (win := state.result.winners[0].win):
            score = state.result.winners[0].score
            near = rng.shuffled(_near(score.total))[:3]
            yield ScoreQuestion(win, score, tuple(sorted((score.total, *near))))


def _near(total: int) -> list[int]:
    """What a slip would give: a line too many or too few, or a double."""
    if total < 20:
        found = {total + step for step in (-3, -2, -1, 1, 2, 3)}
    elif total < 1000:
        found = {total * 2, total // 2, *(total + (total + 30) // 50 * step for step in (-4, -2, 2, 4, 8))}
    else:
        found = {round(int(total * factor), -2) for factor in (0.5, 2 / 3, 0.75, 4 / 3, 1.5, 2)}
    return sorted(each for each in found - {total} if each > 0)
