"""Connect as the search of pairings sees it: a mask for each route between two places."""

from functools import lru_cache

from mahjongconnect.games.connect.routes import Grid


@lru_cache(maxsize=1024)
def route_masks(grid: Grid, stones: int, a: int, b: int) -> tuple[int, ...]:
    """The places that each route clear of stones passes over, the routes that pass over fewest first."""
    rows, columns = _lines(grid)
    (row_a, column_a), (row_b, column_b) = grid.cell(a), grid.cell(b)
    masks = _crossing(rows, row_a, row_b, columns, column_a, column_b)
    masks += _crossing(columns, column_a, column_b, rows, row_a, row_b)
    others = ~(1 << a | 1 << b)
    return tuple(
        sorted(dict.fromkeys([mask & others for mask in masks if not mask & stones]), key=int.bit_count)
    )


def _crossing(
    tracks: list[int], track_a: int, track_b: int, rails: list[int], rail_a: int, rail_b: int
) -> list[int]:
    """The routes that run along the two tiles' rails, and cross from one to the other in some track."""
    on_a, on_b = _band(rails, rail_a, rail_a), _band(rails, rail_b, rail_b)
    between = _band(rails, rail_a, rail_b)
    return [
        on_a & _band(tracks, track_a, track)
        | between & _band(tracks, track, track)
        | on_b & _band(tracks, track_b, track)
        for track in range(-1, len(tracks) - 2)
    ]


def _band(lines: list[int], first: int, last: int) -> int:
    return lines[last + 2] ^ lines[first + 1] if first <= last else lines[first + 2] ^ lines[last + 1]


@lru_cache(maxsize=8)
def _lines(grid: Grid) -> tuple[list[int], list[int]]:
    """For rows and for columns, the mask of all that come before each, from the ring to past the ring."""
    rows = [(1 << row * grid.width) - 1 for row in range(grid.height + 1)]
    first_column = sum(1 << row * grid.width for row in range(grid.height))
    columns = [first_column * ((1 << column) - 1) for column in range(grid.width + 1)]
    return [0, *rows, rows[-1]], [0, *columns, columns[-1]]
