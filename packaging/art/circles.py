"""The suit of Circles."""

from palette import GREEN, IVORY, NAVY, RED
from svg import around, blade, circle, path, place, scallop

_INKS = {"n": NAVY, "r": RED, "g": GREEN}
_COLOURS = ("gn", "nrg", "nggn", "ngrgn", "ggrrrr", "gggrrrr", "nnnnnnnn", "nnnrrrggg")

Points = list[tuple[float, float]]


def grid(columns: tuple[float, ...], rows: tuple[float, ...]) -> Points:
    return [(x, y) for y in rows for x in columns]


# The radius and centres for ranks 2 to 9.
_PLAIN: tuple[tuple[float, Points], ...] = (
    (80, grid((150,), (110, 290))),
    (58, [(80, 86), (150, 200), (220, 314)]),
    (60, grid((83, 217), (118, 282))),
    (54, [*grid((80, 220), (88,)), (150, 200), *grid((80, 220), (312,))]),
    (52, grid((90, 210), (76, 210, 324))),
    (42, [(62, 64), (150, 100), (238, 136), *grid((100, 200), (240, 336))]),
    (41, grid((98, 202), (62, 154, 246, 338))),
    (41, grid((60, 150, 240), (86, 200, 314))),
)
_INDEXED: tuple[tuple[float, Points], ...] = (
    (73, grid((162,), (140, 303))),
    (58, [(220, 86), (150, 200), (80, 314)]),
    (59, grid((84, 216), (177, 315))),
    (49, [*grid((72, 228), (165,)), (150, 247), *grid((72, 228), (329,))]),
    (44, grid((100, 200), (150, 245, 340))),
    (41, [(62, 156), (150, 116), (238, 76), *grid((102, 198), (246, 338))]),
    (41, grid((138, 232), (62, 154, 246, 338))),
    (41, grid((60, 150, 240), (155, 247, 339))),
)


def disc(x: float, y: float, radius: float, colour: str) -> str:
    """A ringed coin. Only the large ones have room for petals."""
    if radius < 56:
        heart = circle(0, 0, 65, IVORY) + circle(0, 0, 47, colour)
    else:
        heart = circle(0, 0, 72, IVORY) + path(scallop(8, 49, 20), colour)
        heart += circle(0, 0, 15, IVORY)
    return place(circle(0, 0, 100, colour) + heart, x, y, radius / 100)


def _rosette() -> str:
    return (
        path(scallop(16, 91, 22), GREEN)
        + around(16, circle(0, -86, 4.6, IVORY))
        + circle(0, 0, 74, IVORY)
        + circle(0, 0, 64, "none", NAVY, 8)
        + around(8, place(path(blade(44, 27), RED), 0, -13))
        + circle(0, 0, 17, NAVY, IVORY, 5)
    )


def circles(rank: int, indexed: bool) -> str:
    if rank == 1:
        return place(_rosette(), 150, 234 if indexed else 200, 1.3)
    radius, centres = (_INDEXED if indexed else _PLAIN)[rank - 2]
    inks = _COLOURS[rank - 2]
    return "".join(disc(x, y, radius, _INKS[ink]) for (x, y), ink in zip(centres, inks, strict=True))
