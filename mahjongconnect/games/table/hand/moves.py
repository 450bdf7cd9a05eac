"""What a seat can do, and the reasons for which it may not."""

from enum import Enum, auto
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.tiles import NO_TILE, Group, GroupShape


class Action(Enum):
    """The values are the letters in a saved game."""

    DISCARD = "d"
    CHOW = "c"
    PUNG = "p"
    KONG = "k"  # claimed, concealed or added: the moment and the tiles tell which
    WIN = "w"
    PICK_UP = "u"
    DECLARE = "r"  # a discard that declares the hand ready, where the rules have that
    CALL_OFF = "x"  # ends the hand with no winner, where the rules allow it
    PASS = "-"  # for the next player, this also means drawing from the wall


_SHAPES = {Action.CHOW: GroupShape.CHOW, Action.PUNG: GroupShape.PUNG, Action.KONG: GroupShape.KONG}


class Move(NamedTuple):
    seat: int
    action: Action
    tile: Face = NO_TILE  # the lowest of a chow; none for a win or a pass
    red: bool = False  # it gives up the seat's own red copy

    def by(self, seat: int) -> "Move":
        """The same move under another number for its seat."""
        return Move(seat, self.action, self.tile, self.red)

    @property
    def discards(self) -> bool:
        return self.action is Action.DISCARD or self.action is Action.DECLARE

    @property
    def meld(self) -> Group:
        """The set that a chow, pung or kong makes."""
        return Group(_SHAPES[self.action], self.tile)


class MoveRefusal(Enum):
    HAND_OVER = auto()
    HAND_NOT_OVER = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    ANSWER_FIRST = auto()  # another player's tile is waiting to be claimed or passed
    NOTHING_TO_CLAIM = auto()
    TILE_NOT_HELD = auto()
    JUST_PICKED_UP = auto()
    KONG_IS_FORCED = auto()
    ONLY_DISCARD = auto()  # after a chow or pung
    ONLY_WIN = auto()  # on a kong, or on the last discard
    NOT_COMPLETE = auto()
    WORTH_TOO_LITTLE = auto()
    NOT_UNDER_THESE_RULES = auto()
    NO_SUCH_SET = auto()
    NOT_NEXT_PLAYER = auto()
    NO_REPLACEMENT = auto()
    CANNOT_PICK_UP = auto()
