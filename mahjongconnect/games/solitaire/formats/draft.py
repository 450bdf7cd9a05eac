"""A board as a file describes it, before anyone knows whether it can be played."""

from dataclasses import dataclass, field

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import MAX_TILES, playable_shape, tidy, too_many_tiles
from mahjongconnect.games.solitaire.layout import Layout, Spot

MAX_BOARDS = 2_000
MAX_DESCRIPTION_LENGTH = 300
MAX_MENTIONS = 4 * MAX_TILES  # a file may name one spot several times, but not without end


@dataclass
class Draft:
    name: str = ""
    author: str = ""
    description: str = ""
    spots: set[Spot] = field(default_factory=set)
    fault: InputError | None = None  # kept, not raised, so that the file's other boards can still be read
    mentions: int = 0

    def add(self, x: int, y: int, z: int, across: int = 1, down: int = 1) -> None:
        """One tile, or a block of them."""
        self.mentions += across * down
        if across * down > MAX_TILES or self.mentions > MAX_MENTIONS:
            raise too_many_tiles()
        self.spots.update((x + 2 * column, y + 2 * row, z) for column in range(across) for row in range(down))

    def layout(self) -> Layout:
        if self.fault:
            raise self.fault
        shape = playable_shape(self.spots)
        description = tidy(self.description, MAX_DESCRIPTION_LENGTH)
        return Layout(shape.digest, tidy(self.name) or shape.digest, shape, tidy(self.author), description)


def check_board_count(count: int) -> None:
    if count > MAX_BOARDS:
        raise InputError("The file has more than {limit} boards.", limit=MAX_BOARDS)


def unsupported(version: str) -> InputError:
    return InputError(
        'Version "{version}" of this layout format is not supported.', version=tidy(version, 20)
    )


def bad_number(value: object) -> InputError:
    return InputError('"{value}" is not a valid position for a tile.', value=tidy(str(value), 20))
