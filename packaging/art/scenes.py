"""The backgrounds. The tiles cover the middle of each, so what is worth seeing stands round the edge."""

import math
from random import Random

import scenery
from scenery import ALL, HEIGHT, WIDTH, ridge, stars
from svg import (
    circle,
    document,
    ellipse,
    faint,
    flipped,
    glow,
    gradient,
    line,
    mirrored,
    path,
    place,
    rect,
    taper,
    veil,
)


def _sky(*colours: str) -> str:
    return gradient("sky", (0, 0, 0, HEIGHT), *colours) + rect(ALL, 0, "url(#sky)")


def _glints(chance: Random, x: float, top: float, bottom: float, spread: float, colour: str) -> str:
    """A light's reflection in rippled water."""
    strokes = ""
    for y in range(round(top), round(bottom), 7):
        middle, half = x + chance.uniform(-spread, spread) / 2, chance.uniform(0.3, 1) * spread
        strokes += faint(ellipse(middle, y, half, 1.3, colour), 0.06 + 0.34 * (bottom - y) / (bottom - top))
    return strokes


def _peaks(chance: Random) -> str:
    night = "#06121c"
    scene = _sky("#0a1830", "#16334f", "#2a5468", "#1a3c4e") + stars(chance, 110, 380, "#cfe3f2")
    scene += glow("moonlight", "#a9cbd6") + faint(circle(1400, 170, 330, "url(#moonlight)"), 0.36)
    scene += circle(1400, 170, 54, "#93a7a4") + faint(
        "".join(
            circle(1400 + x, 170 + y, r, "#55707a")
            for x, y, r in ((-16, -14, 15), (14, 12, 19), (-20, 20, 8))
        ),
        0.16,
    )
    for depth, (foot, tallest, rock, mist) in enumerate(
        ((600, 330, "#1c3c55", "#2f596b"), (720, 400, "#132e44", "#284f61"), (850, 430, "#0c2132", "#1e4253"))
    ):
        peaks = [
            (
                at,
                tallest * chance.uniform(0.55, 1) * (0.42 + 0.58 * abs(at - 800) / 800),
                chance.uniform(52, 92),
            )
            for x in range(-30 + 45 * depth, WIDTH + 90, 118 + 14 * depth)
            for at in (x + chance.uniform(-36, 36),)
        ]
        scene += gradient(f"range{depth}", (0, foot - tallest * 0.72, 0, foot), rock, rock, mist)
        scene += ridge(chance, foot, peaks, f"url(#range{depth})", 3 + depth)
    scene += gradient("lake", (0, 850, 0, HEIGHT), "#1e4253", "#0b1f2d") + rect(
        (0, 850, WIDTH, 150), 0, "url(#lake)"
    )
    scene += _glints(chance, 1290, 872, 995, 46, "#a9c4c8")
    scene += ridge(
        chance,
        1010,
        [(1500, 330, 130), (1620, 250, 120), (1370, 110, 110), (20, 190, 170), (220, 70, 130)],
        night,
    )
    scene += place(scenery.pagoda(5, night, "#c99a4a"), 1500, 680, 1.05)
    boat = path(
        "M-60-8Q0 2 64-12Q40 10-40 8ZM-26-4Q-20-28 6-26Q20-24 22-4ZM36-6L38-32L32-34L41-42L50-34L44-32L46-6Z",
        night,
    )
    scene += place(boat + line("M30-44L66 14", night, 1.6) + circle(-36, -14, 3, "#e0ad58"), 470, 950)
    scene += "".join(
        place(scenery.crane("#8fa9b2"), x, y, size, -12)
        for x, y, size in ((1230, 96, 0.5), (1160, 62, 0.4), (1120, 104, 0.34))
    )
    boughs = taper((-20, 190, 40), (70, 150, 28), (150, 158, 20), (240, 104, 13), (380, 84, 4))
    boughs += taper((60, 154, 16), (92, 84, 11), (170, 44, 4)) + taper(
        (140, 158, 12), (190, 206, 8), (250, 214, 3)
    )
    cushions = (
        (350, 78, 170),
        (230, 100, 120),
        (160, 42, 190),
        (236, 210, 130),
        (30, 100, 150),
        (40, 244, 120),
    )
    scene += path(boughs, night) + line("M10 180Q20 220 44 240M40 160L30 100", night, 6)
    return scene + "".join(place(scenery.needles(chance, wide, night), x, y) for x, y, wide in cushions)


def _grove(chance: Random) -> str:
    scene = _sky("#0e3024", "#174433", "#133c31", "#0a241e")
    scene += glow("clearing", "#6fae7c") + faint(ellipse(860, 260, 900, 700, "url(#clearing)"), 0.3)
    for depth, (width, colour, lit, places) in enumerate(
        (
            (11, "#154030", "#1c4d38", range(10, WIDTH, 52)),
            (22, "#0e2f23", "#1b4833", (70, 190, 290, 420, 590, 1010, 1190, 1300, 1420, 1530)),
            (44, "#071c15", "#1b4630", (28, 136, 1470, 1578)),
        )
    ):
        for x in places:
            cane = scenery.bamboo_cane(chance, width * chance.uniform(0.75, 1.15), colour, lit)
            for _ in range((1, 2, 3)[depth]):
                leaves = scenery.bamboo_leaves(chance, (0.45, 0.7, 1.05)[depth], colour)
                side = mirrored(leaves) if depth == 0 else leaves if x < 800 else flipped(leaves)
                cane += place(side, 0, -chance.uniform((500, 400, 300)[depth], 1010))
            scene += place(
                cane, x + chance.uniform(-14, 14), HEIGHT, turn=chance.uniform(-2.5, 2.5) + (800 - x) / 500
            )
        if depth < 2:
            scene += veil(f"mist{depth}", (0, 520, 0, HEIGHT), "#184536", 0, 0.3, 0.75 - 0.35 * depth, 0.5)
            scene += rect((0, 520, WIDTH, 480), 0, f"url(#mist{depth})")
    scene += veil("beam", (0, 0, 0, 860), "#b7dc9a", 0.075, 0.04, 0)
    scene += path("M1010 0H1090L700 860H520ZM1150 0H1190L900 860H790ZM860 0H890L400 860H330Z", "url(#beam)")
    scene += ridge(chance, 990, [(60, 70, 300), (1540, 80, 320)], "#061812", 2)
    for x in range(0, WIDTH, 13):
        tall = chance.uniform(20, 60) + abs(x - 800) ** 2 / 6500
        lean = chance.uniform(-0.5, 0.5) * tall
        scene += path(
            f"M{x} 1000q0 {-tall * 0.7:.0f} {lean:.0f} {-tall:.0f}Q{x + 6} {1000 - tall * 0.6:.0f} {x + 7} 1000Z",
            "#061812",
        )
    scene += glow("firefly", "#d6e880")
    for _ in range(34):
        x, y = 800 + chance.choice((-1, 1)) * chance.uniform(300, 790), chance.uniform(520, 960)
        scene += faint(
            circle(x, y, 15, "url(#firefly)") + circle(x, y, 1.6, "#eef7b0"), chance.uniform(0.2, 0.55)
        )
    return scene


def _pond(chance: Random) -> str:
    scene = _sky("#0a2630", "#0c2f38", "#071f29")
    scene += glow("shallows", "#23707a") + faint(ellipse(760, 440, 1100, 760, "url(#shallows)"), 0.5)
    for _ in range(150):
        x, y, size = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), chance.uniform(7, 22)
        scene += faint(
            place(ellipse(0, 0, size, size * 0.7, "#02141a"), x, y, turn=chance.uniform(0, 180)), 0.11
        )
    fish = (
        (1470, 470, 1.15, -18, "#9a5426", "#6d2c1a"),
        (1380, 640, 0.8, 14, "#7f918c", "#964026"),
        (150, 215, 0.95, 216, "#7f918c", "#964026"),
        (560, 940, 0.85, 96, "#8f7430", "#66501f"),
        (1020, 62, 0.7, -78, "#9a5426", "#7f918c"),
    )
    scene += "".join(
        place(scenery.koi(colour, patch), x, y, size, turn) for x, y, size, turn, colour, patch in fish
    )
    for x, y in ((1440, 350), (100, 330), (690, 935), (930, 60), (330, 600), (1180, 800)):
        scene += "".join(
            faint(circle(x, y, 14 * ring**1.35, "none", "#8fd0d0", 1.4), 0.2 - 0.03 * ring)
            for ring in range(1, 7)
        )
    pads = (
        *((40, 900, 130), (236, 980, 92), (190, 800, 58), (24, 716, 54), (356, 900, 34)),
        *((1560, 70, 124), (1380, 30, 76), (1420, 170, 48), (1580, 240, 46), (1270, 86, 28)),
        *((1540, 950, 104), (1376, 986, 58), (1584, 800, 42), (20, 30, 84), (300, 14, 50), (392, 58, 24)),
    )
    for x, y, radius in pads:
        green, vein = chance.choice((("#17493a", "#25614a"), ("#1b5340", "#2b6d50"), ("#133f35", "#205743")))
        scene += place(scenery.lily_pad(chance, radius, green, vein), x, y)
    flowers = ((140, 890, 1), (1478, 112, 0.86), (1456, 918, 0.6))
    return scene + "".join(place(scenery.water_lily(), x, y, size) for x, y, size in flowers)


def _house(chance: Random, width: float, storeys: int, colour: str) -> str:
    house = ""
    for storey in range(storeys):
        y, wide = -storey * width * 0.4, width * (1 - 0.16 * storey)
        house += rect((-wide * 0.33, y - width * 0.28, wide * 0.66, width * 0.4), 0, colour)
        house += place(scenery.roof(wide, colour), 0, y - width * 0.24)
    for storey in range(storeys):
        for x in (-0.18, -0.06, 0.06, 0.18):
            pane = rect(
                (width * (x - 0.03), -width * (0.4 * storey + 0.19), width * 0.06, width * 0.1), 1, "#d08a3e"
            )
            house += faint(pane, chance.choice((0.12, 0.45, 0.7)))
    return house


def _lanterns(chance: Random) -> str:
    dark, shore = "#140a18", 860
    scene = _sky("#150f2c", "#261538", "#43203f", "#66303e", "#66303e") + stars(chance, 70, 360, "#f0d9e6")
    scene += glow("lamplight", "#ffab52") + gradient("silk", (0, -38, 0, 38), "#7c1f20", "#b23c26", "#8a2420")
    for _ in range(46):
        x, y, size = chance.uniform(0, WIDTH), chance.uniform(60, 680), chance.uniform(0.35, 1)
        paper = circle(0, 0, 28, "url(#lamplight)") + path("M-7-8Q0-14 7-8L5 9H-5Z", "#e9a458")
        scene += place(faint(paper, 0.12 + size * 0.26), x, y, size, chance.uniform(-9, 9))
    for foot, tallest, colour in ((800, 230, "#46233f"), (shore, 190, "#301a34")):
        hills = [
            (x + chance.uniform(-60, 60), tallest * chance.uniform(0.4, 1), 150)
            for x in range(0, WIDTH + 1, 200)
        ]
        scene += ridge(chance, foot, hills, colour, 1.5)
    scene += "".join(
        place(_house(chance, chance.uniform(56, 84), chance.choice((1, 1, 2)), "#211228"), x, shore - 6)
        for x in range(300, 1340, 62)
    )
    scene += gradient("river", (0, shore, 0, HEIGHT), "#3d1e35", "#150c20") + rect(
        (0, shore, WIDTH, 140), 0, "url(#river)"
    )
    scene += "".join(
        _glints(chance, x, shore + 6, chance.uniform(930, 1000), 15, "#e0964a") for x in range(330, 1300, 88)
    )
    span = path(
        "M-1-62Q130-60 270 20H214A36 36 0 0 0 142 20H124A44 52 0 0 0 50-8V20H44A46 62 0 0 0-1-42Z", dark
    )
    posts = "".join(f"M{x} {-60 + x * x / 900:.0f}v-17" for x in range(0, 271, 27))
    scene += place(mirrored(span + line(f"M0-73Q130-72 270 9{posts}", dark, 3)), 800, 940)
    scene += path(
        f"M0 900H250L330 950L540 958V966L300 {HEIGHT}H0ZM{WIDTH} 900H1350L1270 950L1060 958V966L1300 {HEIGHT}H{WIDTH}Z",
        dark,
    )
    for x, width, storeys in ((70, 230, 2), (236, 140, 1), (1370, 150, 1), (1530, 210, 3)):
        scene += place(_house(chance, width, storeys, dark), x, 904)
    string = line("M-800 70Q-560 96-330-6", dark, 3) + "".join(
        place(scenery.lantern(cord / size), x, y, size)
        for x, y, size, cord in ((-724, 190, 1, 114), (-590, 124, 0.72, 56), (-470, 84, 0.52, 40))
    )
    return scene + place(mirrored(string), 800)


def _lacquer(chance: Random) -> str:
    gilt = "#8a6630"
    scene = _sky("#2a0d0e", "#3c1313", "#260b0c")
    scene += glow("sheen", "#8a2a20") + faint(ellipse(800, 400, 1100, 720, "url(#sheen)"), 0.5)
    for _ in range(520):
        x, y = chance.choice(((60, 80), (1500, 120), (1560, 640), (40, 600)))
        fleck = circle(chance.gauss(x, 190), chance.gauss(y, 120), chance.uniform(0.6, 1.9), "#d9ab55")
        scene += faint(fleck, chance.uniform(0.1, 0.5))
    scene += faint(circle(1440, 150, 86, "#b98a3c"), 0.5) + faint(
        circle(1440, 150, 96, "none", gilt, 1.5), 0.7
    )
    for x, y, size in ((1370, 226, 0.85), (1560, 330, 0.55), (130, 120, 0.9), (340, 56, 0.5), (40, 250, 0.5)):
        scene += place(scenery.cloud("#331010", gilt), x, y, size)
    arcs = "".join(f"M-{r} 0A{r} {r} 0 0 1 {r} 0" for r in (39, 26, 13))
    for row, y in enumerate(range(700, HEIGHT + 56, 27)):
        for x in range(52 * (row % 2), WIDTH + 53, 104):
            if y > 1000 - 300 * abs((x - 800) / 800) ** 2.2 + 18 * math.sin(x / 60):
                scale = path("M-52 0A52 52 0 0 1 52 0L0 40Z", "#240a0b") + line(
                    "M-52 0A52 52 0 0 1 52 0", gilt, 1.8
                )
                scene += place(scale + line(arcs, "#5c3d20", 1.5), x, y)
    return scene


def scenes() -> dict[str, str]:
    drawings = {"peaks": _peaks, "grove": _grove, "pond": _pond, "lanterns": _lanterns, "lacquer": _lacquer}
    return {name: document(WIDTH, HEIGHT, draw(Random(name))) for name, draw in drawings.items()}
