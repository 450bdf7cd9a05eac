"""Line icons for actions, on a 24-unit grid and in one colour, which the game replaces."""

from palette import BLACK
from svg import circle, document, element, line, path, place, rect, star


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(circle(x, y, radius, BLACK, "none") for x, y in centres)


def _box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    return rect((x, y, width, height), radius, "none")


_TRAY = "M4 15v3.5A2.5 2.5 0 0 0 6.5 21h11a2.5 2.5 0 0 0 2.5-2.5V15"
_STAR = star(5, 10, 4.8)

_ICONS = {
    "new": _box(4.5, 2.5, 15, 19, 3) + line("M12 8.5v7M8.5 12h7"),
    "undo": line("M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H9"),
    "redo": line("M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.5 5.5 0 0 0 0 11H15"),
    "hint": line("M9 17.5c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5.5-3.5 8.5ZM10 21h4"),
    "shuffle": line(
        "M3 7h2c6 0 5 10 11 10h5M3 17h2c2 0 3-1 4-2.5M12.5 9.2C13.4 8 14.4 7 16 7h5"
        "M18 4l3 3-3 3M18 14l3 3-3 3"
    ),
    "pause": _box(6, 4.5, 4, 15, 1.2) + _box(14, 4.5, 4, 15, 1.2),
    "play": line("M7 4.5L19.5 12L7 19.5Z"),
    "check": circle(12, 12, 9, "none") + line("M8 12.3l2.8 2.8l5.4-5.8"),
    "review": circle(10.5, 10.5, 7.5, "none") + line("M16 16l5 5M6.8 12.3l2.5-3l2.4 2.4l2.5-3"),
    "restart": line("M4.3 14.5A8.2 8.2 0 1 0 5 7.8M4 3.5v5h5"),
    "connect": _box(2.5, 11.5, 7, 9.5, 1.6)
    + _box(14.5, 11.5, 7, 9.5, 1.6)
    + line("M6 11.5V6a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v5.5"),
    "solitaire": _box(8.5, 3, 7, 9, 1.5) + _box(4, 12, 8, 9, 1.5) + _box(12, 12, 8, 9, 1.5),
    "table": _box(7, 7, 10, 10) + line("M8.5 3h7M8.5 21h7M3 8.5v7M21 8.5v7") + _dots(1.5, (12, 12)),
    "daily": _box(3.5, 5, 17, 16, 2.5) + line("M8 3v4M16 3v4M3.5 10h17") + _dots(2, (15, 15.5)),
    "gallery": "".join(_box(x, y, 7, 7, 1.6) for x in (3.5, 13.5) for y in (3.5, 13.5)),
    "statistics": line("M3 20.5h18M5 20.5V13h4.7M9.7 20.5V4h4.6v16.5M14.3 9H19v11.5"),
    "guide": line("M12 6.5C10 4.5 6 4 3 4.5v14c3-.5 7 0 9 2c2-2 6-2.5 9-2v-14c-3-.5-7 0-9 2v14"),
    "calculator": _box(4.5, 2.5, 15, 19, 2.5)
    + line("M8.5 7h7")
    + _dots(1.15, *((x, y) for x in (8.5, 12, 15.5) for y in (12.5, 17))),
    "first": line("M6 5.5v13M17.5 5.5L11 12l6.5 6.5"),
    "previous": line("M15 5.5L8.5 12l6.5 6.5"),
    "next": line("M9 5.5l6.5 6.5L9 18.5"),
    "last": line("M18 5.5v13M6.5 5.5L13 12l-6.5 6.5"),
    "close": line("M6 6l12 12M18 6L6 18"),
    "star": place(line(_STAR), 12, 12.8),
    "star-filled": place(path(_STAR, BLACK), 12, 12.8),
    "dice": _box(3.5, 3.5, 17, 17, 3.5)
    + _dots(1.4, (8.2, 8.2), (15.8, 8.2), (12, 12), (8.2, 15.8), (15.8, 15.8)),
    "import": line(f"{_TRAY}M12 3v12M7.5 10.5L12 15l4.5-4.5"),
    "export": line(f"{_TRAY}M12 15V3M7.5 7.5L12 3l4.5 4.5"),
    "edit": line("M3.5 20.5l1-5L16 4a2.8 2.8 0 0 1 4 4L8.5 19.5ZM14 6l4 4"),
    "trash": line("M4 6.5h16M9 6.5V3h6v3.5M6 6.5L7 21h10l1-14.5M10.2 11v6M13.8 11v6"),
    "mirror": line("M12 3v2M12 8.5v2M12 14v2M12 19.5v1.5M8.5 7v11h-6Z") + path("M15.5 7v11h6Z", BLACK),
    "copy": _box(8.5, 8.5, 12, 12.5) + line("M4.8 15.3A2 2 0 0 1 3.5 13.5V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 1.7"),
    "sound": line("M3 9.5v5h3.5L11.5 19V5L6.5 9.5ZM15 9a4.2 4.2 0 0 1 0 6M18 5.8a8.6 8.6 0 0 1 0 12.4"),
}


def action_icons() -> dict[str, str]:
    return {
        name: document(24, 24, element("g", shapes, stroke=BLACK, stroke_width=1.8))
        for name, shapes in _ICONS.items()
    }
