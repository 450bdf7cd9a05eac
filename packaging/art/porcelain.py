"""The porcelain set, for large boards: few, fine strokes in soft inks, with much white round them."""

from body import Material
from circles import Points, grid
from lettering import character, letter
from svg import around, blade, circle, line, mirrored, path, place, rect, scallop, taper
from traditional import WIND_SIGNS

MATERIAL = Material(
    ("#fefefb", "#f5f6f1"), ("#e3e8e4", "#c2cbc7"), ("#86b9d2", "#5c98b8", "#39698a"), "#66767e"
)

_INK, _COBALT, _RUST, _PINE, _GLAZE = "#27344a", "#2a5599", "#b0432f", "#2a6e52", "#fbfcf8"
_INDEX = "#414d5a"
_NUMERALS = "一二三四五六七八九"

# For ranks 2 to 9, the centres about the middle of the suit's box, and which of them take the second ink.
_DOTS: tuple[tuple[float, Points, tuple[int, ...]], ...] = (
    (50, grid((0,), (-68, 68)), ()),
    (39, [(-62, -84), (0, 0), (62, 84)], (1,)),
    (40, grid((-54, 54), (-62, 62)), ()),
    (34, [*grid((-66, 66), (-82, 82)), (0, 0)], (4,)),
    (33, grid((-48, 48), (-88, 8, 88)), (2, 3, 4, 5)),
    (28, [(-72, -104), (0, -80), (72, -56), *grid((-42, 42), (26, 98))], (0, 1, 2)),
    (27, grid((-42, 42), (-102, -34, 34, 102)), ()),
    (28, grid((-72, 0, 72), (-84, 0, 84)), (3, 4, 5)),
)
_CANES: dict[int, tuple[float, Points, tuple[int, ...]]] = {
    2: (112, grid((0,), (-68, 68)), ()),
    3: (112, [(0, -68), *grid((-52, 52), (68,))], ()),
    4: (112, grid((-48, 48), (-68, 68)), ()),
    5: (112, [*grid((-72, 72), (-68, 68)), (0, 0)], (4,)),
    6: (112, grid((-70, 0, 70), (-68, 68)), ()),
    7: (72, [(0, -90), *grid((-70, 0, 70), (0, 90))], (0,)),
    9: (72, grid((-70, 0, 70), (-90, 0, 90)), (1, 4, 7)),
}


def _circles(rank: int) -> str:
    if rank == 1:
        petals = around(8, place(path(blade(50, 26), _COBALT), 0, -22))
        return circle(0, 0, 90, "none", _COBALT, 13) + petals + circle(0, 0, 16, _RUST)
    radius, centres, accents = _DOTS[rank - 2]
    return "".join(
        circle(x, y, radius, _RUST if index in accents else _COBALT) + circle(x, y, radius * 0.36, _GLAZE)
        for index, (x, y) in enumerate(centres)
    )


def _cane(length: float, colour: str) -> str:
    end = length / 2 - 3
    return path(f"M-14 {-end:g}H14Q5 0 14 {end:g}H-14Q-5 0-14 {-end:g}Z", colour, colour, 6) + line(
        "M-13 0H13", colour, 11
    )


def _crane() -> str:
    return (
        line("M-6 40V122H16M-6 76L30 62L4 36", _INK, 8)
        + path(taper((36, -104, 22), (22, -76, 14), (50, -30, 18), (34, 14, 34)), _PINE)
        + path("M54-6C50 46-20 56-98 66C-66 0 0-40 54-6Z", _PINE)
        + line("M18 8Q-10 32-50 40", _GLAZE, 6)
        + path("M46-114L98-92L44-94Z", _INK)
        + circle(36, -106, 17, _RUST)
    )


def _bamboo(rank: int) -> str:
    if rank == 1:
        return _crane()
    if rank == 8:
        half = mirrored(place(_cane(112, _PINE), 84) + place(_cane(112, _PINE), 31, turn=-22))
        return place(half, 0, -68) + place(half, 0, 68, turn=180)
    length, centres, accents = _CANES[rank]
    return "".join(
        place(_cane(length, _RUST if index in accents else _PINE), x, y)
        for index, (x, y) in enumerate(centres)
    )


def _flower(rank: int) -> str:
    ink = "#a8365e"
    if rank == 1:
        stamens = around(5, line("M0-22V-46", _GLAZE, 8))
        return path(scallop(5, 58, 37), ink) + stamens + circle(0, 0, 12, _GLAZE)
    if rank == 2:
        leaves = mirrored(path(taper((4, 104, 8), (36, 56, 18), (92, 44, 0)), _PINE))
        petals = "".join(
            place(path(blade(76, 34), ink), 0, -24, turn=turn) for turn in (-100, -48, 0, 48, 100)
        )
        return leaves + line("M0 104V-20", _PINE, 9) + petals
    if rank == 3:
        return around(14, line("M0-40V-84", ink, 15)) + circle(0, 0, 20, ink)
    spray = "".join(place(path(blade(100, 28), ink), turn=turn) for turn in (52, 94, 136))
    return place(_cane(98, _PINE), -48, -54) + place(_cane(98, _PINE), -48, 54) + place(spray, -22, -8)


def _season(rank: int) -> str:
    if rank == 1:
        leaves = mirrored(place(path(blade(116, 58), _PINE), 0, 14, turn=42))
        return leaves + line("M0 8V86M-50 90H50", _PINE, 12)
    if rank == 2:
        return circle(0, 0, 42, _RUST) + around(8, line("M0-64V-88", _RUST, 13))
    if rank == 3:
        lobes = ((-104, 70), (-52, 104), (0, 126), (52, 104), (104, 70))
        leaf = "".join(place(path(blade(length, 42), "#a3570e"), 0, 32, turn=turn) for turn, length in lobes)
        return leaf + line("M0 30Q0 70 14 94", "#a3570e", 10)
    return around(6, line("M0 0V-90M-22-76L0-54L22-76", _COBALT, 11))


def _picture(group: str, rank: int) -> str:
    """About 200 wide and 250 high, centred on the origin."""
    match group:
        case "characters":
            numeral = character(_NUMERALS[rank - 1], 0, -60, 176, 136, _INK, 0.016)
            return numeral + character("万", 0, 82, 122, 104, _RUST, 0.014)
        case "circles":
            return _circles(rank)
        case "bamboo":
            return _bamboo(rank)
        case "wind":
            return character(WIND_SIGNS[rank - 1], 0, 0, 200, 216, _INK, 0.004)
        case "flower":
            return _flower(rank)
        case "season":
            return _season(rank)
    if rank == 1:
        return rect((-74, -108, 148, 216), 10, "none", _COBALT, 13) + rect(
            (-48, -82, 96, 164), 2, "none", _COBALT, 6
        )
    return (
        character("發", 0, 0, 204, 220, _PINE, 0)
        if rank == 2
        else character("中", 0, 0, 180, 250, _RUST, 0.014)
    )


def face(group: str, rank: int, indexed: bool, initials: str = "ESWN") -> str:
    # The two groups differ in the shape of their mark as well as in tint.
    ground = {
        "flower": rect((9, 9, 282, 382), 22, "#fbe7ea")
        + "".join(circle(x, 366, 8, "#c76a86") for x in (120, 150, 180)),
        "season": rect((12, 12, 276, 376), 19, "#e4f0f8", "#6f9cc4", 7),
    }.get(group, "")
    if not indexed or group == "dragon":
        return ground + place(_picture(group, rank), 150, 200, 1.08)
    sign = initials[rank - 1] if group == "wind" else str(rank)
    index = letter(sign, {"Ю": 66, "W": 64, "N": 53}.get(sign, 48), 60, 77, _INDEX, 16)
    return ground + place(_picture(group, rank), 156, 236, 0.98) + index
