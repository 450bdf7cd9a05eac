"""What a rule set tells the computer players: which patterns can be played for, and with which groups.

Worth is counted in the rule set's own unit, such as faan or doubles. It guides a hand that is still far from
a win; a hand that is near one is put to the real scorer. Patterns are given by their English names.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import ClassVar, NamedTuple

from mahjongconnect.core.tiles import DRAGONS, WINDS, Face
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.forms import WinningForm
from mahjongconnect.games.table.scoring.pattern import Pattern, Score, ScoreLine, lines_met
from mahjongconnect.games.table.scoring.reading import readings
from mahjongconnect.games.table.scoring.win import Situation, Win
from mahjongconnect.games.table.tiles import HONOURS, KINDS, MAJORS, NO_TILE, Group, GroupShape, starts_chow

LIMIT_WORTH = 13  # what a limit hand counts as
SUITS = (range(9), range(9, 18), range(18, 27))


class Palette(NamedTuple):
    """The groups that a hand may be made of, by their lowest tile."""

    chows: frozenset[Face]
    triplets: frozenset[Face]
    pairs: frozenset[Face]
    one_each: bool = False  # no suit has two groups

    @classmethod
    def of(cls, kinds: Iterable[Face]) -> "Palette":
        """All that these kinds can make."""
        held = frozenset(kinds)
        chows = frozenset(low for low in held if starts_chow(low) and {low + 1, low + 2} <= held)
        return cls(chows, held, held)

    def within(self, other: "Palette") -> "Palette":
        return Palette(
            self.chows & other.chows,
            self.triplets & other.triplets,
            self.pairs & other.pairs,
            self.one_each or other.one_each,
        )

    def allows(self, group: Group) -> bool:
        if group.shape is GroupShape.KNITTED:
            return self == ANY_GROUPS
        if group.shape is GroupShape.CHOW:
            return group.tile in self.chows
        return group.tile in (self.pairs if group.shape is GroupShape.PAIR else self.triplets)


def of_ranks(*ranks: int) -> Palette:
    """In every suit, from 1 to 9."""
    return Palette.of(suit[rank - 1] for suit in SUITS for rank in ranks)


ANY_GROUPS = Palette.of(range(KINDS))
ONLY_CHOWS = ANY_GROUPS._replace(triplets=frozenset())
CHOWS_AND_SUITED_PAIR = ONLY_CHOWS._replace(pairs=frozenset(range(HONOURS.start)))
ONLY_TRIPLETS = ANY_GROUPS._replace(chows=frozenset())
ONLY_SIMPLES = of_ranks(*range(2, 9))
WITH_MAJORS = Palette(frozenset(suit[low] for suit in SUITS for low in (0, 6)), MAJORS, MAJORS)
ONE_SUIT = tuple(Palette.of(suit) for suit in SUITS)
ONE_SUIT_AND_HONOURS = tuple(Palette.of((*suit, *HONOURS)) for suit in SUITS)


DRAGON_TRIPLETS = tuple(Group(GroupShape.PUNG, tile) for tile in DRAGONS)
TWO_DRAGONS_AND_A_PAIR = [
    (*(each for each in DRAGON_TRIPLETS if each.tile != tile), Group(GroupShape.PAIR, tile))
    for tile in DRAGONS
]


def in_one_suit(shape: GroupShape, *steps: int) -> list[tuple[Group, ...]]:
    """Every way to have sets that start so many ranks above the lowest of them."""
    return [sets for suit in SUITS for sets in _stepped(shape, steps, [suit] * len(steps))]


def in_three_suits(shape: GroupShape, *steps: int) -> list[tuple[Group, ...]]:
    orders = permutations(SUITS) if any(steps) else [SUITS]
    return [sets for suits in orders for sets in _stepped(shape, steps, suits)]


def _stepped(shape: GroupShape, steps: Sequence[int], suits: Sequence[range]) -> Iterator[tuple[Group, ...]]:
    for low in range(9 - Group(shape, max(steps)).tiles[-1]):
        yield tuple(Group(shape, suit[low + step]) for suit, step in zip(suits, steps, strict=True))


@dataclass(frozen=True, eq=False)
class Aim:
    """One way to earn a pattern."""

    pattern: Pattern | None  # None for a hand with nothing in particular
    worth: float  # while the hand is concealed
    open_worth: float | None  # None if a claim rules it out
    palette: Palette = ANY_GROUPS
    needs: tuple[Group, ...] = ()
    form: WinningForm | None = None  # in place of four sets and a pair


class Holdings(NamedTuple):
    """What a hand will have whichever way it is finished."""

    worth: float = 0
    bonus: float = 0  # more worth, which does not count towards the minimum
    points: int = 0  # where the worth doubles them


def _worth(line: ScoreLine) -> float:
    return line.points or line.doubles or LIMIT_WORTH


class Playbook:
    """A rule set names a subclass of this. Only `main_aims` is required."""

    # Worth for how a hand is won: on a discard, and self-drawn.
    open_win: ClassVar[tuple[float, float]] = (0, 1)
    concealed_win: ClassVar[tuple[float, float]] = (1, 2)  # with a declaration, where the rules have that
    windfalls: ClassVar[tuple[float, ...]] = ()  # the chances of at least 1, 2... from patterns not aimed at
    declaration: ClassVar[Situation | None] = None  # what a declared hand is scored with
    declaration_luck: ClassVar[float] = 0  # the mean worth of what only a declared hand may turn up
    own_discards_bar: ClassVar[bool] = False  # nobody wins on a discard while waiting for a kind they let go
    usual_worth: ClassVar[float] = 4  # of a winning hand
    usual_points: ClassVar[int] = 0
    ready_turn: ClassVar[float] = 16  # by which half of the hands with no meld could win
    claiming: ClassVar[float] = (
        1  # the share of ready hands, other than declared ones, that may win on a discard
    )
    self_drawn: ClassVar[float] = 0.3  # the share of wins
    unread: ClassVar[float] = 1  # how often a hand counts by something that its melds do not show
    # For a triplet of each dragon, of the seat wind and of the round wind.
    honour_patterns: ClassVar[tuple[str, ...]] = (
        *["Triplet of dragons"] * 3,
        "Triplet of the seat wind",
        "Triplet of the round wind",
    )
    bonus_patterns: ClassVar[Collection[str]] = ()  # those that look at the bonus tiles alone

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self._declared = {pattern.name.text: pattern for pattern in rules.patterns}
        self._lines = {line.pattern: line for line in rules.in_force}
        self._bonus_lines = [line for name in self.bonus_patterns if (line := self._line(name))]
        self._bonus_worth = lru_cache(1 << 6)(self._reckon_bonus)
        self.least: float = rules.minimum

    def main_aims(self) -> Iterable[Aim]:
        """A hand goes for one of these, or for none."""
        raise NotImplementedError

    def side_aims(self) -> Iterable[Aim]:
        """Any of these can be added to a main aim, and to each other."""
        return ()

    def honour_aims(self, seat_wind: int, round_wind: int) -> Iterable[Aim]:
        """Side aims too. A wind that is both has two."""
        for name, tile in zip(
            self.honour_patterns, (*DRAGONS, WINDS[seat_wind], WINDS[round_wind]), strict=True
        ):
            yield from self.aims(name, needs=[(Group(GroupShape.PUNG, tile),)])

    def aims(
        self,
        name: str,
        *palettes: Palette,
        needs: Iterable[tuple[Group, ...]] = ((),),
        form: WinningForm | None = None,
        concealed: bool = False,
        more: float = 0,
        less_open: float = 0,
    ) -> list[Aim]:
        """One for each palette with each choice of needed groups; none if the pattern is not in force.

        `more` is what the patterns that come with it add, or those that it excludes take away.
        """
        if not (line := self._line(name)):
            return []
        worth = _worth(line) + more
        open_worth = None if concealed or form else worth - less_open
        return [
            Aim(line.pattern, worth, open_worth, palette, groups, form)
            for groups in needs
            for palette in palettes or (ANY_GROUPS,)
        ]

    def _line(self, name: str) -> ScoreLine | None:
        return self._lines.get(self._declared[name])

    def chance_to_count(self, worth: float) -> float:
        """That a hand with so much will reach the minimum."""
        short = round(self.least - worth)
        return 1.0 if short <= 0 else self.windfalls[short - 1] if short <= len(self.windfalls) else 0.0

    def holdings(self, hand: Win) -> Holdings:
        """Of a hand that has not won, and may have only some of its tiles."""
        return Holdings(self.bonus_worth(hand), 0, self.usual_points)

    def bonus_worth(self, hand: Win) -> float:
        return self._bonus_worth(hand.bonus, hand.seat_wind)

    def _reckon_bonus(self, bonus: tuple[Face, ...], seat_wind: int | None) -> float:
        bare = Win((0,), (), NO_TILE, seat_wind=seat_wind, bonus=bonus)
        return sum(map(_worth, lines_met(next(readings(bare, ())), self._bonus_lines)))

    def lucky_kinds(self, hand: Win) -> Sequence[Face]:
        """Each tile of these adds one to the bonus, as a red one does."""
        return ()

    def measure(self, score: Score) -> Holdings:
        """A real score as worth and points."""
        return Holdings(score.total)

    def likely_score(self, worth: int, points: int, dealer: bool, self_drawn: bool) -> Score:
        """One that the rules can settle. The worth includes the bonus."""
        return Score(worth, 0, False, worth)
