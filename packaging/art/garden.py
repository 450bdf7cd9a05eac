"""The nine garden faces, cut like the traditional ones in a few solid inks: as pictures, and as numerals."""

from lettering import character
from palette import BLUE, GREEN, IVORY, NAVY, RED
from svg import (
    around,
    blade,
    circle,
    ellipse,
    line,
    mirrored,
    outlined,
    path,
    place,
    polar,
    rect,
    scallop,
    star,
    taper,
)

_GILT = "#c8901c"
_FRAME = line(
    "M42 18H258A24 24 0 0 0 282 42V358A24 24 0 0 0 258 382H42A24 24 0 0 0 18 358V42A24 24 0 0 0 42 18Z",
    "#cfa650",
    3.5,
)


def _cut(d: str, colour: str, gap: float = 4) -> str:
    """A shape that is parted from what lies under it by a line of bare ivory."""
    return path(d, colour, IVORY, gap)


def _cloud(colour: str) -> str:
    body = (
        "M-84 22C-62 20-54 14-50 6C-60-18-30-32-18-16C-16-48 34-48 34-14C60-26 76 8 54 22"
        "C44 30 30 28 22 24C0 36-50 34-84 22Z"
    )
    curls = "M-18-16C-10-4-18 10-30 6C-36 3-34-5-28-5M34-14C32 6 8 8 4-6C2-16 14-20 17-12M22 24Q40 18 44 4"
    return _cut(body, colour, 5) + line(curls, IVORY, 3.5)


def _ripples(y: float, colour: str) -> str:
    rows = ((-96, -8, 0), (8, 98, 4), (-54, 52, 19))
    return "".join(
        path(taper((a, y + dy, 0), ((a + b) / 2, y + dy + 3, 7), (b, y + dy, 0)), colour) for a, b, dy in rows
    )


def _lotus() -> str:
    def petal(length: float, width: float, turn: float) -> str:
        veins = line(f"M0-22V{-length * 0.72:g}", IVORY, 2.5)
        return place(_cut(blade(length, width), RED) + veins, turn=turn)

    head = mirrored(petal(108, 40, 88) + petal(122, 48, 58) + petal(134, 54, 28)) + petal(142, 64, 0)
    head += mirrored(place(_cut(blade(82, 50), RED), turn=36)) + _cut(blade(84, 50), _GILT)
    veins = "".join(
        f"M0 0L{x} {y}" for x, y in ((-44, -2), (-26, -13), (2, -15), (30, -12), (44, 2), (-24, 12))
    )
    pad = _cut("M0 0L8 20C-74 24-74-22 0-21C66-22 72 14 26 18Z", GREEN) + line(veins, IVORY, 2.5)
    stem = path(taper((0, 10, 10), (5, 54, 9), (0, 100, 8)), GREEN)
    return (
        stem
        + place(pad, -56, 70, 0.96, 6)
        + place(pad, 60, 66, 0.76, -10)
        + _ripples(104, NAVY)
        + place(head, 0, 18)
    )


def _leaf() -> str:
    edge = "M0 0C30-4 56-28 60-56L54-58L62-84L54-84L56-112L47-109L43-138L35-133L26-162C16-172 6-186 0-208Z"
    veins = "".join(
        f"M0 {y}Q{x * 0.6:g} {y - 10} {x} {y - 36}" for x, y in ((44, -18), (44, -52), (36, -86), (22, -120))
    )
    leaf = mirrored(path(edge, GREEN, GREEN, 2)) + mirrored(line(veins, IVORY, 3.5))
    leaf += path(taper((0, 0, 7), (0, -90, 5), (0, -180, 1)), IVORY)
    stalk = path(taper((-84, 124, 11), (-44, 100, 9), (-18, 66, 6)), NAVY)
    berries = line("M-50 104Q-74 80-84 48M-70 80L-98 80", NAVY, 4) + "".join(
        circle(x, y, 12, RED) + circle(x - 3, y - 3, 3, IVORY) for x, y in ((-86, 40), (-100, 78))
    )
    young = place(path(blade(92, 38), _GILT) + line("M0-6V-70", IVORY, 3), -30, 98, turn=92)
    return stalk + line("M-46 100L-26 98", NAVY, 5) + berries + young + place(leaf, -20, 70, turn=24)


def _sun() -> str:
    flame = path("M-11-70C-15-88 6-92 0-114C20-94 4-86 11-70Z", RED)
    rays = around(12, flame) + around(12, path("M-4-70L0-100L4-70Z", _GILT), 15)
    disc = circle(0, 0, 62, RED) + circle(0, 0, 51, "none", IVORY, 3.5)
    return place(rays + disc, 0, -12) + place(_cloud(NAVY), 34, 90, 1.08)


def _moon() -> str:
    crescent = path("M8-116A104 104 0 1 0 104 22A86 86 0 0 1 8-116Z", NAVY)
    crescent += line("M-38-96A90 90 0 0 0 58 60", IVORY, 3.5)
    stars = "".join(
        place(path(star(4, size, size * 0.3), _GILT), x, y)
        for x, y, size in ((48, -52, 30), (88, -96, 17), (92, -22, 13))
    )
    return crescent + stars + place(_cloud(_GILT), -16, 94, 1.08)


def _wave() -> str:
    swell = _cut(
        "M-108 96V44C-70 30-78-96 20-100C70-102 102-66 94-26C76-56 28-50 26-2C24 46 72 66 108 48V96Z", BLUE
    )
    grain = line(
        "M-96 64C-52 44-62-30-24-62M-70 76C-30 50-44-16-10-52M-38 78C-10 54-24-8 4-44M2-4C-2 40 24 70 62 76",
        IVORY,
        4,
    )
    claws = "".join(
        place(path("M-15-62C-16-92 22-98 30-70C20-80 12-74 14-62Z", NAVY), 22, -34, turn=turn)
        for turn in range(-56, 90, 24)
    )
    spray = "".join(circle(x, y, r, NAVY) for x, y, r in ((78, 0, 7), (58, -14, 5), (98, 18, 5), (66, 22, 4)))
    scale = _cut("M-36 0A36 36 0 0 1 36 0Z", NAVY) + line(
        "M-24 0A24 24 0 0 1 24 0M-12 0A12 12 0 0 1 12 0", IVORY, 3.5
    )
    sea = "".join(place(scale, x, 106) for x in (-36, 36)) + "".join(
        place(scale, x, 126) for x in (-72, 0, 72)
    )
    return place(claws + swell + grain + spray, 0, 4) + sea


def _mountain() -> str:
    def peak(colour: str) -> str:
        rock = "M-70 0C-52-30-52-70-38-88C-32-96-28-92-26-108C-18-176 14-184 24-128"
        rock += "C27-108 34-112 40-92C48-60 52-28 70 0Z"
        clefts = "M0-150C-10-120 4-104-8-76M-26-92C-32-66-26-50-38-24M24-108C16-80 30-60 24-30M-6-58C2-42-6-28 0-14"
        return _cut(rock, colour, 5) + line(clefts, IVORY, 3.5)

    return (
        circle(74, -88, 24, RED)
        + place(peak(NAVY), -14, 80, 1.2)
        + place(peak(GREEN), 60, 92, 0.76)
        + place(peak(GREEN), -68, 94, 0.6)
        + _ripples(105, NAVY)
    )


def _fish() -> str:
    def fin(length: float, width: float) -> str:
        rays = f"M0-8V{-length * 0.8:g}M0-8L{width * 0.28:g} {-length * 0.6:g}M0-8L{-width * 0.28:g} {-length * 0.6:g}"
        return path(blade(length, width), _GILT) + line(rays, IVORY, 2.5)

    fins = "".join(
        place(fin(length, width), x, y, turn=turn)
        for x, y, length, width, turn in (
            (14, -68, 66, 36, 84),
            (-46, -44, 62, 36, 238),
            (-34, 24, 40, 22, 212),
            (34, 82, 80, 38, 66),
            (34, 82, 78, 38, 124),
        )
    )
    body = _cut(
        "M20-122C44-108 38-66 24-36C10-6-4 40 48 78L42 90C-30 76-62 24-56-26C-50-80-10-126 20-122Z", RED
    )
    scales = "".join(
        place(line("M-8 0A8 9 0 0 0 8 0", IVORY, 2.8), x + 17 * step, y + slope * step, turn=slope * 3)
        for x, y, count, slope in (
            (-34, -54, 4, 5),
            (-33, -34, 3, 4),
            (-42, -16, 3, 1),
            (-33, 4, 2, -2),
            (-31, 26, 2, -6),
            (-14, 42, 1, -10),
            (2, 58, 1, -14),
        )
        for step in range(count)
    )
    head = line("M-28-78Q-4-56 26-62", IVORY, 3.5) + "".join(
        circle(x, y, 7.5, IVORY) + circle(x, y, 4.2, NAVY) for x, y in ((-5, -97), (22, -88))
    )
    whiskers = line("M12-121Q0-134-16-128M28-116Q46-120 50-104", RED, 3)
    water = "".join(circle(x, y, r, "none", NAVY, 4) for x, y, r in ((62, -8, 12), (86, -34, 7), (46, 24, 6)))
    water += path(taper((-98, 30, 0), (-74, 84, 8), (-16, 118, 0)), NAVY)
    water += path(taper((-104, 78, 0), (-86, 106, 6), (-56, 124, 0)), NAVY)
    return fins + body + scales + head + whiskers + water


def _lantern() -> str:
    ribs = outlined(ellipse(0, -16, 76, 66, "none") + ellipse(0, -16, 50, 66, "none"), IVORY, 3)
    cap = rect((-38, -9, 76, 18), 4, NAVY, IVORY, 3) + "".join(
        circle(x, 0, 3, _GILT) for x in range(-24, 25, 12)
    )
    tassel = path("M-7 84H7L17 130H-17Z", RED) + line("M-3 96L-7 130M3 96L7 130", IVORY, 2.5)
    fringe = mirrored(line("M16 60V76M24 60V80M32 60V76", _GILT, 4))
    return (
        line("M0-92V-110M0 58V80", NAVY, 5)
        + circle(0, -119, 9, "none", NAVY, 5)
        + ellipse(0, -16, 100, 68, RED)
        + ribs
        + character("福", 0, -16, 68, 76, "#ffd772", 0.02)
        + fringe
        + place(cap, 0, -85)
        + place(cap, 0, 53)
        + tassel
        + circle(0, 80, 9, _GILT)
    )


def _fan() -> str:
    pleat = f"M{polar(66, -5.5)}L{polar(146, -5.5)}L0-152L{polar(146, 5.5)}L{polar(66, 5.5)}Z"
    turns = range(-44, 45, 11)
    ribs = "".join(place(line("M0 16V-68", _GILT, 4.5), turn=turn) for turn in turns)
    pleats = "".join(place(_cut(pleat, GREEN, 2), turn=turn) for turn in turns)
    guards = mirrored(place(line("M0 20V-146", NAVY, 7), turn=50))
    blossom = path(scallop(5, 11, 8), IVORY) + circle(0, 0, 5, RED)
    sprig = line("M-84-84Q-40-92-14-112T66-116M-14-112Q10-92 44-88", _GILT, 5) + "".join(
        place(blossom, x, y, size)
        for x, y, size in ((-52, -100, 1.1), (2, -122, 1.25), (42, -90, 0.9), (64, -114, 0.8))
    )
    tassel = line("M0 0C-4 30 18 30 22 44", RED, 4) + place(
        circle(0, 0, 7, RED) + path("M-5 6H5L13 42H-13Z", RED) + line("M-2 16L-5 42M2 16L5 42", IVORY, 2),
        23,
        46,
        turn=-24,
    )
    return place(tassel + ribs + pleats + sprig + guards + circle(0, 0, 7, NAVY), 0, 40, 1.03)


def symbol(rank: int) -> str:
    """The game writes the name above the picture."""
    picture = (_lotus, _leaf, _sun, _moon, _wave, _mountain, _fish, _lantern, _fan)[rank - 1]
    return _FRAME + place(picture(), 150, 234)


def numeral(rank: int) -> str:
    """A brushed digit in a medallion, over its Chinese numeral between two sprigs."""
    colour = (NAVY, RED, GREEN)[(rank - 1) % 3]
    medallion = path(scallop(12, 108, 36), colour) + circle(0, 0, 99, "none", "#f0cd7a", 3.5)
    digit = character(str(rank), -4 * (rank == 1), 0, 44 if rank == 1 else 108, 146, IVORY, 0.02)
    sprig = "".join(place(path(blade(50, 15), _GILT), 56, 0, turn=turn) for turn in (52, 90, 128))
    foot = mirrored(sprig) + character("一二三四五六七八九"[rank - 1], 0, 0, 84, 72, colour, 0.03)
    return _FRAME + place(medallion + digit, 150, 156) + place(foot, 150, 326)
