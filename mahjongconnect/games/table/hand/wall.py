"""The wall: its tiles in drawing order, the dice that break it, and how it stands on the table."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.options import WallBreak
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.tiles import BONUS, KINDS, without

DICE_THROWN = {WallBreak.NOT_SHOWN: 0, WallBreak.ONE_THROW: 2, WallBreak.TWO_THROWS: 4}


class Wall(NamedTuple):
    tiles: tuple[Face, ...]  # from the front, after the break; replacements come off the other end
    dice: tuple[int, ...]
    red: tuple[int, ...] = ()  # where among the tiles the red copies are


class WallView(NamedTuple):
    """The wall without its faces.

    Stacks are numbered clockwise, the way they are drawn, from the right-hand end of seat 0's side.
    So four sides belong to seats 0, 3, 2 and 1, in that order.
    """

    size: int  # in stacks, when whole
    sides: int  # 4, or 1 for a ring
    break_at: int  # the first stack drawn
    front_taken: int  # in tiles, like all that follow
    rear_taken: int
    loose: int  # lifted off the rear and lying on top of the wall
    drawable: int

    @property
    def stacks_per_side(self) -> int:
        return self.size // self.sides

    @property
    def heights(self) -> tuple[int, ...]:
        """The tiles left in each stack, without the loose ones."""
        heights = [0] * self.size
        for position in range(self.front_taken, self._end):
            heights[(self.break_at + position // 2) % self.size] += 1
        return tuple(heights)

    @property
    def rear_stack(self) -> int:
        """The last stack standing, on which loose tiles lie."""
        return (self.break_at + (self._end - 1) // 2) % self.size

    @property
    def _end(self) -> int:
        return 2 * self.size - self.rear_taken - self.loose


def full_set(rules: Rulebook) -> list[Face]:
    return [*(tile for tile in range(KINDS) for _ in range(4)), *(BONUS if rules.bonus_tiles else ())]


def throw_die(rng: Rng) -> int:
    return 1 + rng.below(6)


def shuffled_wall(rules: Rulebook, seed: str, number: int) -> Wall:
    rng = Rng("table", "wall", seed, number)
    tiles = tuple(rng.shuffled(full_set(rules)))
    dice = tuple(throw_die(rng) for _ in range(DICE_THROWN[rules.wall_break]))
    return Wall(tiles, dice, tuple(rng.choice(_copies(tiles, kind)) for kind in rules.red_tiles))


def _copies(tiles: Sequence[Face], kind: Face) -> list[int]:
    return [position for position, tile in enumerate(tiles) if tile == kind]


def is_whole(wall: Wall, rules: Rulebook) -> bool:
    """Whether these are exactly the tiles and dice that the rules call for."""
    return (
        sorted(wall.tiles) == full_set(rules)
        and len(wall.dice) == DICE_THROWN[rules.wall_break]
        and all(1 <= die <= 6 for die in wall.dice)
        and len(wall.red) == len(rules.red_tiles)
        and all(at in _copies(wall.tiles, kind) for at, kind in zip(wall.red, rules.red_tiles, strict=True))
    )


def dealing_order(players: int) -> list[int]:
    """Who gets each tile of the deal, counted from the dealer: three fours, a single, and the 14th."""
    fours = [place for place in range(players) for _ in range(4)]
    return [*fours * 3, *range(players), 0]


def arranged_wall(
    rules: Rulebook,
    hands: Sequence[Sequence[Face]],
    draws: Sequence[Face] = (),
    replacements: Sequence[Face] = (),
    seed: str = "arranged",
) -> Wall:
    """A wall that deals these hands, from the dealer on, and then gives these draws and replacements.

    Short or missing hands, and the rest of the wall, are filled from the seed, bonus tiles last. The first
    copy of a kind is the red one.
    """
    shuffled = shuffled_wall(rules, seed, 0)
    spare = without(shuffled.tiles, *chain(*hands, draws, replacements))
    filler = iter(sorted(spare, key=lambda tile: tile in BONUS))
    sources = [chain(hands[place] if place < len(hands) else (), filler) for place in range(rules.players)]
    dealt = [next(sources[place]) for place in dealing_order(rules.players)]
    tiles = (*dealt, *draws, *filler, *reversed(replacements))
    wall = Wall(tiles, shuffled.dice, tuple(map(tiles.index, rules.red_tiles)))
    if not is_whole(wall, rules):
        raise ValueError("more tiles are arranged than the deal gives out")
    return wall


def wall_view(wall: Wall, rules: Rulebook, dealer: int, front_taken: int, rear_taken: int) -> WallView:
    size = len(wall.tiles) // 2
    standing = len(wall.tiles) - front_taken - rear_taken
    break_at = loose = 0
    if wall.dice:
        owner = (dealer + sum(wall.dice[:2]) - 1) % 4  # counting to the right, the dealer being one
        break_at = -owner % 4 * (size // 4) + sum(wall.dice[-2:])
    if rules.wall_break is WallBreak.TWO_THROWS:
        loose = min(2 - rear_taken % 2, standing)
    sides = 4 if rules.players == 4 else 1
    return WallView(size, sides, break_at, front_taken, rear_taken, loose, standing - rules.reserve)
