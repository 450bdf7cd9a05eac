"""The order of the player's tiles: sorted, grouped by the guide, or as the player has put them."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.table.scene.marks import Bunch
from mahjongconnect.ui.table.scene.spots import Held, with_reds


class Runs(NamedTuple):
    runs: list[list[Held]]  # with a gap between one and the next
    drawn: Held | None  # set apart, unless it has been put among the others
    captions: tuple[str, ...] = ()  # of the first runs


class HandOrder:
    def __init__(self) -> None:
        self.own: list[Held] = []  # empty until the player moves a tile
        self.bunches: tuple[Bunch, ...] = ()

    def runs(self, view: View) -> Runs:
        """The player's own order is brought up to date: tiles that have gone drop out, and new ones go last."""
        if not view.hand:
            tiles = with_reds(view.me.tiles or (BACK,) * view.me.concealed, view.me.red)
            apart = not view.me.tiles and view.turn == ME and view.phase is Phase.TURN and len(tiles) == 14
            return Runs([tiles[: len(tiles) - apart]], tiles[-1] if apart else None)
        left, drawn = with_reds(view.hand, view.me.red), None
        if view.drawn is not None:
            drawn = Held(view.drawn, view.latest_red)
            left.remove(drawn)
            left.append(drawn)
        if self.own:
            runs = [[left.pop(left.index(tile)) for tile in self.own if tile in left]]
        else:
            runs = [_take(left, bunch.faces) for bunch in self.bunches]
        drawn = left.pop() if left and left[-1] == drawn else None
        if self.own:
            self.own = runs[0] + left
            return Runs([list(self.own)], drawn)
        captions = tuple(bunch.caption for bunch, run in zip(self.bunches, runs, strict=True) if run)
        return Runs([run for run in (*runs, left) if run], drawn, captions)

    def move(self, tiles: Sequence[Held], index: int, to: int, apart: bool) -> None:
        """Of the tiles as they lie. A last one that is `apart` stays so, unless it is the one that moves."""
        last = len(tiles) - 1
        self.own = list(tiles[: last if apart and index != last else None])
        self.own.insert(to, self.own.pop(index))

    def giving_up(self, index: int) -> None:
        """So that of two alike it is this one that leaves."""
        if index < len(self.own):
            self.own.append(self.own.pop(index))


def _take(left: list[Held], faces: Sequence[int]) -> list[Held]:
    taken = []
    for face in faces:
        if tile := next((tile for tile in left if tile.face == face), None):
            left.remove(tile)
            taken.append(tile)
    return taken
