"""Line icons for actions, on a 24-unit grid and in one colour, which the game replaces."""

from palette import BLACK
from svg import circle, document, element, line, rect


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(circle(x, y, radius, BLACK, "none") for x, y in centres)


def _box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    return rect((x, y, width, height), radius, "none")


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
    "home": line("M2.5 11.5C7 10.5 10 7 12 3.5c2 3.5 5 7 9.5 8M5.5 10.5v10h13v-10M10 20.5V15h4v5.5"),
    "connect": _box(2.5, 11.5, 7, 9.5, 1.6)
    + _box(14.5, 11.5, 7, 9.5, 1.6)
    + line("M6 11.5V6a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v5.5"),
    "solitaire": _box(8.5, 3, 7, 9, 1.5) + _box(4, 12, 8, 9, 1.5) + _box(12, 12, 8, 9, 1.5),
    "table": _box(7, 7, 10, 10) + line("M8.5 3h7M8.5 21h7M3 8.5v7M21 8.5v7") + _dots(1.5, (12, 12)),
    "together": circle(8.5, 8, 3.5, "none")
    + line("M2 20.5a6.5 6.5 0 0 1 13 0M15 4.7a3.5 3.5 0 0 1 0 6.6M17.5 14.5c3 1 4.5 3.2 4.5 6"),
    "players": circle(6, 7, 2.5, "none") + circle(6, 17, 2.5, "none") + line("M12 7h9M12 17h9"),
    "react": circle(12, 12, 9, "none") + line("M8 14a4.6 4.6 0 0 0 8 0") + _dots(1.3, (9, 9.5), (15, 9.5)),
    "leave": line("M11 3.5H6a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2h5M10 12h11M17 8l4 4l-4 4"),
    "guide": line("M12 6.5C10 4.5 6 4 3 4.5v14c3-.5 7 0 9 2c2-2 6-2.5 9-2v-14c-3-.5-7 0-9 2v14"),
    "first": line("M6 5.5v13M17.5 5.5L11 12l6.5 6.5"),
    "previous": line("M15 5.5L8.5 12l6.5 6.5"),
    "next": line("M9 5.5l6.5 6.5L9 18.5"),
    "last": line("M18 5.5v13M6.5 5.5L13 12l-6.5 6.5"),
    "dice": _box(3.5, 3.5, 17, 17, 3.5)
    + _dots(1.4, (8.2, 8.2), (15.8, 8.2), (12, 12), (8.2, 15.8), (15.8, 15.8)),
}


def action_icons() -> dict[str, str]:
    return {
        name: document(24, 24, element("g", shapes, stroke=BLACK, stroke_width=1.8))
        for name, shapes in _ICONS.items()
    }


def control_marks() -> dict[str, str]:
    """The arrows and ticks that resources/controls.qss puts on drop-downs and switches."""
    light, dark = "#ffd980", "#2a1c00"
    marks = {
        "down": line("M2 4l4 4 4-4", light, 1.8),
        "up": line("M2 8l4-4 4 4", light, 1.8),
        "tick": line("M2 6.4l2.8 2.8L10 3", dark, 2.2),
        "dot": circle(6, 6, 3.2, dark),
    }
    return {name: document(12, 12, mark) for name, mark in marks.items()}
