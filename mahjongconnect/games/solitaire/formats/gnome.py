"""GNOME Mahjongg's .map files: nearly XML, with any number of roots."""

import re
from xml.parsers import expat

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats.draft import Draft, bad_number, check_board_count

# Comments there may hold "--", and a declaration cannot stand inside the root that is added here.
NOT_CONTENT = re.compile(r"<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)|<!DOCTYPE[^<>\[]*>", re.DOTALL)
MAX_COORDINATE = 1e9
MAX_TAGS = 600_000  # more than 10 MB of real tiles can hold
# The attributes that give each element's left, right, top and bottom.
EDGES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}


def recognises(text: str) -> bool:
    return text.startswith("<") and "<mahjongg" in text.lower()


def read(text: str) -> list[Draft]:
    if text.count("<") > MAX_TAGS:
        raise InputError("The file has more than {limit} XML tags.", limit=MAX_TAGS)
    maps = _Maps()
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = maps.start, maps.end
    content = NOT_CONTENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    content = re.sub(r"</?[A-Z][A-Za-z]*|</?[a-z]+[A-Z][A-Za-z]*", lambda tag: tag[0].lower(), content)
    try:
        parser.Parse(f"<file>{content}</file>", True)
    except expat.ExpatError as error:
        raise InputError("This is not valid XML (at line {line}).", line=error.lineno) from None
    return maps.drafts


class _Maps:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self._open: list[tuple[Draft | None, str]] = [(None, "0")]  # the map and the z at each depth

    def start(self, element: str, given: dict[str, str]) -> None:
        draft, z = self._open[-1]
        attributes = {key.lower(): value for key, value in given.items()}
        if element == "map":
            # Files from the source tree mark the name for translation with an underscore.
            draft, z = Draft(attributes.get("name") or attributes.get("_name", "")), "0"
            self.drafts.append(draft)
            check_board_count(len(self.drafts))
        elif element == "layer":
            z = attributes.get("z", "0")
        elif element in EDGES and draft and not draft.fault:
            try:
                left, right, top, bottom = (_steps(attributes.get(key, "0"), 2) for key in EDGES[element])
                layer = _steps(attributes.get("z", z), 1)
                if right < left or bottom < top:
                    raise InputError("A {element} ends before it starts.", element=f"<{element}>")
                draft.add(left, top, layer, (right - left) // 2 + 1, (bottom - top) // 2 + 1)
            except InputError as error:
                draft.fault = error
        self._open.append((draft, z))

    def end(self, _element: str) -> None:
        self._open.pop()


def _steps(text: str, per_unit: int) -> int:
    try:
        steps = float(text.strip() or 0) * per_unit
    except ValueError:
        raise bad_number(text) from None
    if not (steps.is_integer() and abs(steps) < MAX_COORDINATE):
        raise bad_number(text)
    return int(steps)
