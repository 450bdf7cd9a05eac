"""The place of every tile that a seat can see."""

from typing import NamedTuple

from mahjongconnect.games.table.hand.view import View
from mahjongconnect.ui.table.scene.hand_order import Runs
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.racks import other_rack, own_rack
from mahjongconnect.ui.table.scene.rivers import discard_spots
from mahjongconnect.ui.table.scene.spots import TileSpot, Tray


class Staging(NamedTuple):
    tiles: list[TileSpot]
    taken: list[TileSpot]  # discards that have left a mark
    trays: list[Tray]


def lay_out(view: View, plan: TablePlan, hand: Runs) -> Staging:
    racks = [own_rack(view, plan, hand.runs, hand.drawn)]
    racks += [other_rack(view, plan, seat) for seat in range(1, len(view.seats))]
    found = Staging(
        [spot for rack in racks for spot in rack.tiles], [], [tray for rack in racks for tray in rack.trays]
    )
    for spot in discard_spots(view, plan):
        (found.tiles if view.thrown[spot.key.serial].taken_by is None else found.taken).append(spot)
    return found
