"""Where each seat's own tiles lie: the concealed ones along its side, and melds at its right-hand end."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.ui.board.art import ASPECT, BACK, WALL
from mahjongconnect.ui.table.scene.lanes import Lane, Side
from mahjongconnect.ui.table.scene.plan import RACK_TILE, TablePlan
from mahjongconnect.ui.table.scene.poses import Stance
from mahjongconnect.ui.table.scene.spots import (
    Held,
    Key,
    TileSpot,
    Tray,
    Zone,
    meld_faces,
    numbered,
    with_reds,
)

_STANDING, _SQUEEZED, _BONUS, _OWN_MELD = 0.8, 0.5, 0.72, 0.6  # tiles' widths, in units or in the hand's
_APART, _BUNCHED, _BETWEEN_TRAYS = 0.42, 0.2, 0.55
_BONUS_ROW = 4


class Rack(NamedTuple):
    tiles: list[TileSpot]
    trays: list[Tray]


class _Laid(NamedTuple):
    key: Key
    sideways: bool = False

    def length(self, width: float) -> float:
        return round(width * ASPECT) if self.sideways else width


def own_rack(view: View, plan: TablePlan, runs: Sequence[Sequence[Held]], drawn: Held | None) -> Rack:
    """The near seat's, in these runs. It keeps room for a drawn tile, so that nothing shifts under the pointer."""
    rack, lane, melds = Rack([], []), plan.places[ME].rack, _melds(view, ME)
    standing = [tile for run in runs for tile in run]
    slots = max(len(standing) + (drawn is not None), 14 - 3 * len(melds))
    concealed = slots + _APART + _BUNCHED * max(len(runs) - 1, 0) + WALL
    scale = min(plan.hand_tile, lane.length / (concealed + _OWN_MELD * _length(melds) + 0.3 * bool(melds)))
    width, keys = int(scale), iter(numbered(Zone.HAND, ME, [*standing, *([drawn] if drawn else [])]))
    along = 0.0 if melds else (lane.length - concealed * width) / 2
    for run in runs:
        along = _lay(rack, lane, [_Laid(next(keys)) for _ in run], along, width) + round(_BUNCHED * width)
    _lay(rack, lane, [_Laid(key) for key in keys], along + round((_APART - _BUNCHED) * width), width)
    _lay_melds(rack, lane, melds, int(_OWN_MELD * scale), plan)
    _lay_own_bonus(rack, view, plan)
    return rack


def other_rack(view: View, plan: TablePlan, seat: int) -> Rack:
    """Where room is short, the backs give way first."""
    rack, lane, info, melds = Rack([], []), plan.places[seat].rack, view.seats[seat], _melds(view, seat)
    held = with_reds(info.tiles or (BACK,) * info.concealed, info.red)
    keys = numbered(Zone.HAND, seat, held[:: -1 if lane.side is Side.FAR else 1])
    slots = max(len(keys), 14 - 3 * len(melds)) + _APART
    shown = RACK_TILE * _length(melds) + (_BONUS * len(info.bonus) + 1.2) * bool(info.bonus)
    room = lane.length / plan.unit
    size = RACK_TILE if info.tiles else min(max((room - shown) / slots, _SQUEEZED), _STANDING)
    scale = plan.unit * min(1, room / (shown + size * slots))
    width, along = max(int(size * scale), 3), 0.0
    if info.bonus:
        bonus = [_Laid(key) for key in numbered(Zone.BONUS, seat, map(Held, info.bonus))]
        along = _lay_on_tray(rack, lane, bonus, 0.5 * scale, int(_BONUS * scale), None, plan) + 0.7 * scale
    centred = (lane.length - (13 + _APART) * width) / 2
    along = round(max(along, min(centred, lane.length - RACK_TILE * _length(melds) * scale - slots * width)))
    apart = not info.tiles and seat == view.turn and view.phase is Phase.TURN and len(keys) % 3 == 2
    laid = [_Laid(key) for key in keys]
    along = _lay(rack, lane, laid[: len(laid) - apart], along, width, not info.tiles)
    _lay(rack, lane, laid[len(laid) - apart :], along + round(_APART * width), width, True)
    _lay_melds(rack, lane, melds, int(RACK_TILE * scale), plan)
    return rack


def _melds(view: View, seat: int) -> list[list[_Laid]]:
    """From the owner's left. A claimed tile lies sideways, at the end that is toward whoever gave it."""
    info, players, melds = view.seats[seat], len(view.seats), []
    for index, (meld, feed) in enumerate(zip(info.melds, info.feeds, strict=True)):
        tiles, claimed = with_reds(meld_faces(meld, view.rules), feed.red), list[Held]()
        if feed.giver is not None:
            thrown = (each for each in view.thrown if (each.seat, each.taken_by) == (feed.giver, seat))
            red = any(each.red and each.tile == feed.tile for each in thrown)
            alike = sorted(
                (tile for tile in tiles if tile.face == feed.tile), key=lambda tile: tile.red != red
            )
            claimed = alike[: 1 + feed.added]
        for tile in claimed:
            tiles.remove(tile)
        if seat != ME and players != 3 and (players == 2 or 1 < seat < players - 1):
            tiles.reverse()  # across the table they lie upright, and read from our left
        to_right = ((feed.giver or 0) - seat) % players
        at = 1 if 2 * to_right == players else len(tiles) if 2 * to_right < players else 0
        parts = [(tile, False) for tile in tiles]
        parts[at:at] = [(tile, True) for tile in claimed]
        melds.append(
            [
                _Laid(Key(Zone.MELD, seat, tile.face, 4 * index + part, tile.red), sideways)
                for part, (tile, sideways) in enumerate(parts)
            ]
        )
    return melds


def _length(melds: Sequence[Sequence[_Laid]]) -> float:
    """In tiles' widths, with the gap before each."""
    return sum(_BETWEEN_TRAYS + sum(ASPECT if each.sideways else 1 for each in meld) for meld in melds)


def _lay(
    rack: Rack, lane: Lane, tiles: Sequence[_Laid], along: float, width: int, standing: bool = False
) -> float:
    """Side by side, against the owner's edge of the lane. Returns where they end."""
    side = lane.side
    for each in tiles:
        length, depth = each.length(width), width if each.sideways else round(width * ASPECT)
        turn = side.turn if not each.sideways else 0 if side.flank else -90
        box = lane.box(along, lane.depth - depth, length, depth)
        rack.tiles.append(TileSpot.at(each.key, box, width, Stance(turn, standing)))
        along += length
    return along


def _lay_melds(rack: Rack, lane: Lane, melds: Sequence[Sequence[_Laid]], width: int, plan: TablePlan) -> None:
    width = max(width, 3)
    end = lane.length - 0.2 * width
    for index, meld in enumerate(melds):
        start = round(end - sum(each.length(width) for each in meld))
        _lay_on_tray(rack, lane, meld, start, width, index, plan)
        end = start - _BETWEEN_TRAYS * width


def _lay_on_tray(
    rack: Rack,
    lane: Lane,
    tiles: Sequence[_Laid],
    along: float,
    width: int,
    meld: int | None,
    plan: TablePlan,
) -> float:
    """Its label lies on the rim; the near seat's is above the tiles."""
    end = _lay(rack, lane, tiles, along, max(width, 3))
    high, edge, wall = width * ASPECT, 0.1 * width, WALL * width
    band = max(plan.rim, 1.15 * plan.text) if lane.side is Side.NEAR else plan.rim - 1 - 0.2 * wall
    aside = edge if tiles[1:] else 0.5 * width  # room for a word over a single tile
    on_tiles = lane.box(along - aside, lane.depth - high - edge, end - along + 2 * aside, high + edge)
    out = (
        lane.depth - high - edge - band
        if lane.side is Side.NEAR
        else lane.depth + wall * (lane.side is Side.RIGHT)
    )
    label = lane.box(along - aside, out, end - along + 2 * aside, band)
    area = on_tiles.adjusted(0, 0, wall, wall).united(label)
    rack.trays.append(Tray(tiles[0].key.seat, meld, area, label, lane.side))
    return end


def _lay_own_bonus(rack: Rack, view: View, plan: TablePlan) -> None:
    """Above the player's plate, well away from the hand."""
    keys, room = numbered(Zone.BONUS, ME, map(Held, view.me.bonus)), plan.own_bonus
    if not keys:
        return
    width = max(int(min(room.width() / (_BONUS_ROW + 0.5), 0.8 * plan.unit)), 3)
    high, rows = round(width * ASPECT), math.ceil(len(keys) / _BONUS_ROW)
    band, span = 1.15 * plan.text, min(len(keys), _BONUS_ROW) * width
    area = QRectF(0, 0, max(span + 0.45 * width, 2.6 * width), rows * high + band + 0.3 * width)
    area.moveCenter(room.center())
    area.moveBottom(room.bottom())
    for index, key in enumerate(keys):
        row, column = divmod(index, _BONUS_ROW)
        left = round(area.center().x() - (span + WALL * width) / 2) + column * width
        rack.tiles.append(
            TileSpot.at(key, QRectF(left, round(area.top() + band) + row * high, 0, 0), width, Stance())
        )
    rack.trays.append(Tray(ME, None, area, QRectF(area.left(), area.top(), area.width(), band), Side.NEAR))
