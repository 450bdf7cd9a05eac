"""What a challenge asks for, in place of an empty board."""

from dataclasses import dataclass

from mahjongconnect.games.pairs.board import Board


@dataclass(frozen=True)
class Goal:
    """Reached once every target has gone and few enough tiles are left. Only for tiles that stay put."""

    targets: int = 0  # a mask of places
    leave: int | None = None  # at most this many tiles
    keep: int = 0  # at least this many, which limits the pairs that may be taken

    def reached(self, board: Board) -> bool:
        return not board.mask & self.targets and (self.leave is None or len(board) <= self.leave)

    def pairs_allowed(self, board: Board) -> int:
        return (len(board) - self.keep) // 2
