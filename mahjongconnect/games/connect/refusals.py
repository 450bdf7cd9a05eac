"""Why two twins cannot come off, and which tiles or stones are to blame."""

from itertools import dropwhile

from mahjongconnect.games.connect.field import Ground
from mahjongconnect.games.pairs.board import Push, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal


def why_no_route(ground: Ground, mask: int, a: int, b: int) -> Obstacle:
    """Blames the clearest route that no stone closes, if there is one."""
    grid, stones = ground.grid, ground.stones
    crossed = [grid.crossed(route) for route in grid.routes(a, b, 1 if ground.push else 2)]
    clearest = min(crossed, key=lambda places: ((places & stones).bit_count(), (places & mask).bit_count()))
    if clearest & stones:
        return Obstacle(Refusal.STONE_IN_THE_WAY, tuple(places_in(clearest & stones)))
    winding = Refusal.ONE_BEND_ONLY if ground.push else Refusal.TOO_MANY_BENDS
    reason = winding if grid.linked(mask | stones, a, b) else Refusal.WALLED_IN
    return Obstacle(reason, tuple(places_in(clearest & mask)))


def why_no_push(ground: Ground, mask: int, push: Push) -> Obstacle:
    grid, stones = ground.grid, ground.stones
    (row, column), twin = grid.cell(push.pusher), grid.cell(push.twin)
    if not ground.push or row == twin[0] or column == twin[1]:
        return Obstacle(Refusal.NOTHING_TO_PUSH)
    corner = (row, twin[1]) if push.along == "row" else (twin[0], column)
    distance = abs(corner[0] - row + corner[1] - column)
    ray = grid.ray((row, column), corner)
    beyond = list(dropwhile(lambda place: mask >> place & 1, ray))
    if len(ray) - len(beyond) < 2:
        return Obstacle(Refusal.NOTHING_TO_PUSH)
    in_gap = [place for place in beyond[:distance] if (mask | stones) >> place & 1]
    if in_gap or len(beyond) < distance:
        return Obstacle(Refusal.NO_ROOM_TO_PUSH, tuple(in_gap[:1]))
    crossed = grid.crossed((corner, twin))
    if crossed & stones:
        return Obstacle(Refusal.STONE_IN_THE_WAY, tuple(places_in(crossed & stones)))
    return Obstacle(Refusal.WALLED_IN, tuple(places_in(crossed & mask)))
