"""The suit of Bamboo."""

from circles import Points, grid
from palette import (
    GOLD,
    GREEN,
    IVORY,
    NAVY,
    RED,
)
from svg import (
    blade,
    circle,
    line,
    mirrored,
    number,
    path,
    place,
)

# Which sticks are not green, by rank and then by position.
_ACCENTS = {
    2: {0: NAVY},
    3: {0: NAVY},
    4: {0: NAVY, 3: NAVY},
    5: {2: RED},
    6: {3: NAVY, 4: NAVY, 5: NAVY},
    7: {0: RED, 2: NAVY, 5: NAVY},
    9: {1: RED, 4: RED, 7: RED},
}
_THREE = (62, 150, 238)

# A stick's length and width, and the centres.
_PLAIN: dict[int, tuple[float, float, Points]] = {
    2: (164, 68, grid((150,), (109, 291))),
    3: (164, 64, [(150, 109), *grid((84, 216), (291,))]),
    4: (164, 64, grid((90, 210), (109, 291))),
    5: (162, 58, [*grid((62, 238), (109,)), (150, 200), *grid((62, 238), (291,))]),
    6: (162, 58, grid(_THREE, (109, 291))),
    7: (108, 56, [(150, 78), *grid(_THREE, (200, 322))]),
    9: (108, 56, grid(_THREE, (78, 200, 322))),
}
_INDEXED: dict[int, tuple[float, float, Points]] = {
    **_PLAIN,
    4: (124, 62, grid((94, 206), (178, 316))),
    5: (124, 58, [*grid((62, 238), (178,)), (150, 247), *grid((62, 238), (316,))]),
    6: (124, 58, grid(_THREE, (178, 316))),
    9: (80, 48, grid((68, 150, 232), (155, 247, 339))),
}


def stick(length: float, width: float, colour: str) -> str:
    """Two lengths of cane between three knuckles, centred on the origin."""
    knuckle = min(width * 0.36, length * 0.17)
    end, reach = (length - knuckle) / 2, (width - knuckle) / 2
    e, r, w, middle = (number(value) for value in (end, width * 0.44, width * 0.27, end / 2))
    cane = f"M{r} -{e}Q{w} -{middle} {r} 0Q{w} {middle} {r} {e}"
    cane += f"H-{r}Q-{w} {middle} -{r} 0Q-{w} -{middle} -{r} -{e}Z"
    knuckles = "".join(f"M-{number(reach)} {y}H{number(reach)}" for y in (f"-{e}", 0, e))
    inner, outer = number(knuckle * 0.8), number(end - knuckle * 0.8)
    grooves = line(f"M0 {inner}V{outer}M0 -{inner}V-{outer}", IVORY, width * 0.12)
    return path(cane, colour) + line(knuckles, colour, knuckle) + grooves


def shoot(colour: str) -> str:
    """The suit's emblem where sticks are not counted: one leafy cane, about 150 square."""
    joint = path("M-21 0H21Q14-20 21-40H-21Q-14-20-21 0Z", colour, colour, 5)
    cane = "".join(place(joint, 0, y) for y in (72, 20, -32))
    leaf = path(blade(74, 32), colour)
    return place(cane + place(leaf, 24, -24, turn=58) + place(leaf, -24, 28, turn=-50), turn=8)


def _eight(length: float) -> str:
    """A W above an M."""
    upright = place(stick(length, 46, GREEN), 108)
    leaning = place(stick(length, 41, GREEN), 41, 0, turn=-3100 / length)
    half, gap = mirrored(upright + leaning), length / 2 + 8
    return place(half, 0, -gap) + place(half, 0, gap, turn=180)


def _bird() -> str:
    plume = (
        path("M0 0C10-50 27-96 25-128C23-164-23-164-25-128C-27-96-10-50 0 0Z", GREEN, IVORY, 5)
        + circle(0, -126, 15, IVORY)
        + circle(0, -126, 9.5, RED)
    )
    tail = "".join(
        place(plume, 140, 222, scale, turn)
        for scale, turn in ((0.8, 253), (0.98, 180), (0.94, 230), (1.06, 205))
    )
    crest = "".join(place(path(blade(46, 15), RED), 196, 66, turn=turn) for turn in (-74, -42, -10))
    return (
        tail
        + line("M190 240L200 296M212 228L230 290", RED, 8)
        + place(stick(104, 30, NAVY), 228, 300, turn=80)
        + crest
        + path("M234 76L280 94L234 108Z", GOLD, RED, 5)
        + path(
            "M168 92C168 44 240 44 241 92C241 116 232 124 240 146"
            "C262 216 196 268 116 240C120 180 168 150 168 92Z",
            NAVY,
        )
        + path("M236 136C262 200 222 248 168 248C208 222 220 180 208 138Q222 144 236 136Z", RED, IVORY, 4)
        + path("M190 136C226 190 170 240 72 222C112 196 128 122 190 136Z", GREEN, IVORY, 6)
        + line("M178 164Q156 196 120 208M188 186Q176 204 158 212", IVORY, 5)
        + circle(213, 86, 11, IVORY)
        + circle(215, 86, 6, NAVY)
    )


def bamboo(rank: int, indexed: bool) -> str:
    if rank == 1:
        return _bird()
    if rank == 8:
        return place(_eight(124), 150, 247) if indexed else place(_eight(158), 150, 200)
    length, width, centres = (_INDEXED if indexed else _PLAIN)[rank]
    return "".join(
        place(stick(length, width, _ACCENTS[rank].get(position, GREEN)), x, y)
        for position, (x, y) in enumerate(centres)
    )
