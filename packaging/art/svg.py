"""The little of SVG that the art uses. Every function returns markup, to be joined with +."""

import math
from collections.abc import Sequence
from itertools import pairwise


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"


def element(tag: str, content: str = "", **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value, 2)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>\n{content}</{tag}>\n" if content else f"<{tag}{written}/>\n"


def document(width: int, height: int, content: str) -> str:
    rounded = element("g", content, stroke_linecap="round", stroke_linejoin="round")
    return element("svg", rounded, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


def path(d: str, fill: str | None = None, stroke: str | None = None, width: float | None = None) -> str:
    return element("path", d=d, fill=fill, stroke=stroke, stroke_width=width)


def line(d: str, colour: str | None = None, width: float | None = None) -> str:
    return path(d, "none", colour, width)


def circle(
    x: float, y: float, r: float, fill: str, stroke: str | None = None, width: float | None = None
) -> str:
    return element("circle", cx=x, cy=y, r=r, fill=fill, stroke=stroke, stroke_width=width)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, stroke: str | None = None) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, stroke=stroke)


def rect(
    box: tuple[float, float, float, float],
    radius: float,
    fill: str,
    stroke: str | None = None,
    width: float | None = None,
) -> str:
    x, y, w, h = box
    return element(
        "rect", x=x, y=y, width=w, height=h, rx=radius, fill=fill, stroke=stroke, stroke_width=width
    )


def gradient(name: str, axis: tuple[float, float, float, float], *colours: str) -> str:
    """Evenly spaced colours along an axis; paint with url(#name)."""
    stops = "".join(
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    )
    return _ramp(name, axis, stops)


def fade(name: str, axis: tuple[float, float, float, float], colour: str, opacity: float) -> str:
    """One colour that eases in from clear along an axis."""
    stops = "".join(
        element("stop", offset=offset, stop_color=colour, stop_opacity=opacity * offset**2)
        for offset in (0, 0.4, 0.7, 1)
    )
    return _ramp(name, axis, stops)


def _ramp(name: str, axis: tuple[float, float, float, float], stops: str) -> str:
    x1, y1, x2, y2 = axis
    ramp = element(
        "linearGradient", stops, id=name, gradientUnits="userSpaceOnUse", x1=x1, y1=y1, x2=x2, y2=y2
    )
    return element("defs", ramp)


def veil(name: str, axis: tuple[float, float, float, float], colour: str, *opacities: float) -> str:
    """One colour at evenly spaced opacities along an axis."""
    return _ramp(name, axis, _translucent(colour, opacities))


def glow(name: str, colour: str) -> str:
    """A soft light that fills whatever circle or ellipse is painted with it."""
    return element("defs", element("radialGradient", _translucent(colour, (1, 0.52, 0.22, 0.06, 0)), id=name))


def _translucent(colour: str, opacities: Sequence[float]) -> str:
    return "".join(
        element("stop", offset=index / (len(opacities) - 1), stop_color=colour, stop_opacity=opacity)
        for index, opacity in enumerate(opacities)
    )


def faint(content: str, opacity: float) -> str:
    """Shape by shape, which is much quicker to draw than a translucent group."""
    return element("g", content, fill_opacity=opacity, stroke_opacity=opacity)


def place(content: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Put the content's origin at x, y, scaled and turned clockwise by so many degrees."""
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({number(scale, 3)})" if scale != 1 else "",
    ]
    transform = " ".join(filter(None, steps))
    return element("g", content, transform=transform) if transform else content


def mirrored(content: str) -> str:
    """The content and its reflection in x = 0."""
    return content + flipped(content)


def flipped(content: str) -> str:
    return element("g", content, transform="scale(-1 1)")


def around(count: int, content: str, start: float = 0) -> str:
    return "".join(place(content, turn=start + 360 * step / count) for step in range(count))


def outlined(content: str, colour: str, width: float) -> str:
    """Outline every shape that has no stroke of its own."""
    return element("g", content, stroke=colour, stroke_width=width)


def polar(radius: float, degrees: float) -> str:
    """A path point, clockwise from straight up."""
    angle = math.radians(degrees)
    return f"{number(radius * math.sin(angle))} {number(-radius * math.cos(angle))}"


def star(points: int, outer: float, inner: float) -> str:
    corners = (polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points))
    return f"M{'L'.join(corners)}Z"


def scallop(lobes: int, radius: float, lobe: float) -> str:
    """A ring of round lobes, which meet at the given radius."""
    arc = f"A{number(lobe)} {number(lobe)} 0 0 1 "
    ends = [polar(radius, 360 * (step + 0.5) / lobes) for step in range(lobes + 1)]
    return f"M{arc.join(ends)}Z"


def blade(length: float, width: float) -> str:
    """A pointed leaf or petal that grows up from the origin."""
    w, low, high = number(width * 0.68), number(-length * 0.25), number(-length * 0.65)
    return f"M0 0C{w} {low} {w} {high} 0 {number(-length)}C-{w} {high} -{w} {low} 0 0Z"


def taper(*knots: tuple[float, float, float]) -> str:
    """The outline of a brush stroke that passes smoothly through each x, y with that width."""
    ends = (knots[0], *knots, knots[-1])
    spine = [
        [_catmull_rom(values, step / 5) for values in zip(*ends[start : start + 4], strict=True)]
        for start in range(len(knots) - 1)
        for step in range(5)
    ] + [list(knots[-1])]
    left, right = [], []
    for index, (x, y, width) in enumerate(spine):
        before, after = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        dx, dy = math.sin(angle) * width / 2, -math.cos(angle) * width / 2
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return smooth(left + right[::-1]) + "Z"


def smooth(points: Sequence[tuple[float, float]]) -> str:
    """A path from the first point to the last, whose corners at the others are rounded off."""
    curves = (
        f"Q{number(x)} {number(y)} {number((x + next_x) / 2)} {number((y + next_y) / 2)}"
        for (x, y), (next_x, next_y) in pairwise(points[1:])
    )
    first, last = (" ".join(map(number, points[end])) for end in (0, -1))
    return f"M{first}{''.join(curves)}L{last}"


def _catmull_rom(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
