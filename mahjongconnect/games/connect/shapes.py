"""Boards that start with empty cells."""

from functools import lru_cache

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.drawings import DRAWINGS
from mahjongconnect.games.connect.routes import Grid

SHAPES = tuple(DRAWINGS)


def shapes_for(grid: Grid) -> list[str]:
    return [shape for shape in SHAPES if _fitting(shape, grid)]


@lru_cache(maxsize=256)
def shape_mask(shape: str, grid: Grid) -> int:
    """The shape's largest drawing that fits the grid, in the middle of it."""
    if shape not in DRAWINGS:
        raise InputError('Connect has no shape "{shape}".', shape=shape[:40])
    if not (fitting := _fitting(shape, grid)):
        least = _drawings(shape)[0]
        raise InputError(
            "This shape needs a board of at least {columns} × {rows}.", columns=len(least[0]), rows=len(least)
        )
    rows = fitting[-1]
    top, left = (grid.height - len(rows)) // 2, (grid.width - len(rows[0])) // 2
    return sum(
        1 << row * grid.width + column
        for row, cells in enumerate(rows, top)
        for column, cell in enumerate(cells, left)
        if cell == "#"
    )


def _fitting(shape: str, grid: Grid) -> list[list[str]]:
    return [rows for rows in _drawings(shape) if len(rows) <= grid.height and len(rows[0]) <= grid.width]


def _drawings(shape: str) -> list[list[str]]:
    """The smallest first. They stand side by side, and are told apart by their widths."""
    drawings: dict[int, list[str]] = {}
    for row in DRAWINGS[shape].split():
        drawings.setdefault(len(row), []).append(row)
    return [drawings[width] for width in sorted(drawings)]
