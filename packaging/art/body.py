"""The blank tile and the tile face down."""

from typing import NamedTuple

from svg import (
    around,
    blade,
    circle,
    document,
    fade,
    gradient,
    line,
    path,
    place,
    rect,
    scallop,
)

WIDTH, HEIGHT, DEPTH = 300, 400, 42
RIM = 19
_EDGE = 5


class Material(NamedTuple):
    face: tuple[str, str]  # upper left, lower right
    bone: tuple[str, str]  # right wall, bottom wall
    back: tuple[str, str, str]  # highlight, right wall, bottom wall
    outline: str


def _extrusion(depth: float) -> str:
    """The outline of the face swept toward the lower right."""
    near, right, bottom = _EDGE / 2, WIDTH - _EDGE / 2, HEIGHT - _EDGE / 2
    arc = "a28 28 0 0 1"
    return (
        f"M{near} {near + 28}{arc} 28-28H{right - 28}{arc} 19.8 8.2l{depth} {depth}{arc} 8.2 19.8"
        f"V{bottom + depth - 28}{arc} -28 28H{near + depth + 28}{arc} -19.8-8.2"
        f"l-{depth} -{depth}{arc} -8.2-19.8Z"
    )


def _slab(
    far: tuple[str, str], near: tuple[str, str], seam: float, top: tuple[str, str], shine: str, outline: str
) -> str:
    # This axis crosses the lower right corner, where the lit wall turns into the shaded one.
    corner = (WIDTH + 12, HEIGHT - 12, WIDTH - 12, HEIGHT + 12)
    face = (_EDGE / 2, _EDGE / 2, WIDTH - _EDGE, HEIGHT - _EDGE)
    return (
        gradient("far", corner, *far)
        + gradient("near", corner, *near)
        + gradient("top", (40, 0, 260, HEIGHT), *top)
        + path(_extrusion(DEPTH), "url(#far)")
        + path(_extrusion(seam), "url(#near)")
        + rect(face, 28, "url(#top)")
        # The edges round off into light and shade, which keeps packed tiles apart.
        + fade("left", (20, 0, 4, 0), shine, 1)
        + fade("upper", (0, 20, 0, 4), shine, 1)
        + fade("right", (WIDTH - 24, 0, WIDTH - 3, 0), outline, 0.26)
        + fade("lower", (0, HEIGHT - 24, 0, HEIGHT - 3), outline, 0.3)
        + "".join(rect(face, 28, f"url(#{edge})") for edge in ("left", "upper", "right", "lower"))
        + rect(face, 28, "none", outline, 4)
        + line(_extrusion(DEPTH), outline, _EDGE)
    )


def blank(material: Material) -> str:
    slab = _slab(material.back[1:], material.bone, 16, material.face, "#ffffff", material.outline)
    return document(WIDTH + DEPTH, HEIGHT + DEPTH, slab)


def rim(material: Material) -> str:
    """Lies under a raised tile and shows along its top and left, where no wall tells one layer from the next."""
    right, bottom = WIDTH + RIM - _EDGE / 2, HEIGHT + RIM - _EDGE / 2
    outline = (
        f"M3 37a34 34 0 0 1 34-34H{right - 47}q12 0 20 8l{RIM} {RIM}V{bottom - 30}L{right - 40} {bottom - 8}"
        f"H30L11 {bottom - 27}q-8-8-8-20Z"
    )
    return document(WIDTH + RIM, HEIGHT + RIM, path(outline, material.back[1], material.outline, 6))


def face_down(material: Material) -> str:
    light, middle, dark = material.back
    slab = _slab(material.bone, (middle, dark), 24, (light, middle), light, material.outline)
    ink = material.face[0]
    frame = (
        "M58 30H242A28 28 0 0 0 270 58V342A28 28 0 0 0 242 370H58A28 28 0 0 0 30 342V58A28 28 0 0 0 58 30Z"
    )
    medallion = (
        path(scallop(8, 82, 36), dark, ink, 5)
        + around(8, place(path(blade(66, 27), ink), 0, -18))
        + around(8, circle(0, -68, 5, light), 22.5)
        + circle(0, 0, 12, light)
    )
    sprig = "".join(place(path(blade(44, 17), dark), 0, -108, turn=turn) for turn in (-68, 0, 68))
    pattern = line(frame, dark, 7) + place(medallion + around(2, sprig), WIDTH / 2, HEIGHT / 2)
    return document(WIDTH + DEPTH, HEIGHT + DEPTH, slab + pattern)
