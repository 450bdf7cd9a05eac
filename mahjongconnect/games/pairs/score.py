"""What a pair and a clear are worth. Times are whole milliseconds on the game's clock."""

from dataclasses import dataclass

PAIR_POINTS = 20
BEND_POINTS = 10
COMBO_MS = 5000
TOP_LEVEL = 4  # each level adds a half, so this one is three times
PAR_MS_A_TILE = 4000
POINTS_A_SECOND = 4  # under par
SHUFFLE_POINTS_A_TILE = 2


@dataclass(frozen=True)
class Combo:
    """Pairs that have each come quickly after the last. The first of them is level 0."""

    level: int
    ends: int

    @property
    def multiplier(self) -> float:
        return 1 + self.level / 2


@dataclass(frozen=True)
class Bonus:
    time: int = 0
    shuffles: int = 0


def combo_after(combo: Combo | None, now: int) -> Combo:
    """The combo once a pair has been taken."""
    level = min(combo.level + 1, TOP_LEVEL) if combo and now <= combo.ends else 0
    return Combo(level, now + COMBO_MS)


def pair_points(bends: int, combo: Combo) -> int:
    return round((PAIR_POINTS + BEND_POINTS * bends) * combo.multiplier)


def clear_bonus(tiles: int, now: int, shuffles_left: int) -> Bonus:
    seconds_spared = max(0, PAR_MS_A_TILE * tiles - now) // 1000
    return Bonus(POINTS_A_SECOND * seconds_spared, SHUFFLE_POINTS_A_TILE * tiles * shuffles_left)
