"""Write every tile, scene, icon and sound under resources/. Run: python packaging/art/generate.py"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import garden
import large_print
import pictures
import porcelain
import traditional
from actions import action_icons, control_marks
from app_icon import app_icons
from body import HEIGHT, WIDTH, blank, face_down, rim
from emblems import emblems
from lettering import FONT
from red_fives import reddened
from scenes import scenes
from sounds import sounds
from svg import (
    document,
)

from mahjongconnect.core.tiles import CLASSIC, FACE_IDS, GARDEN, RED_FIVES, WIND_INITIALS, WINDS, drawing_name

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
SETS = {"traditional": traditional, "large-print": large_print, "pictures": pictures, "porcelain": porcelain}


def _classic_faces() -> Iterator[tuple[str, str, int]]:
    """Each face's name, its group, and its rank in that group from 1."""
    seen: Counter[str] = Counter()
    for face in CLASSIC:
        group = FACE_IDS[face].partition("-")[0]
        seen[group] += 1
        yield FACE_IDS[face], group, seen[group]


def _files() -> Iterator[tuple[str, str | bytes]]:
    for folder, tile_set in SETS.items():
        yield f"tiles/{folder}/body.svg", blank(tile_set.MATERIAL)
        yield f"tiles/{folder}/back.svg", face_down(tile_set.MATERIAL)
        yield f"tiles/{folder}/rim.svg", rim(tile_set.MATERIAL)
        for name, group, rank in _classic_faces():
            for variant in ("plain", "indexed"):
                ink = tile_set.face(group, rank, variant == "indexed")
                yield f"tiles/{folder}/{variant}/{name}.svg", document(WIDTH, HEIGHT, ink)
        for (five, red), variant in product(RED_FIVES.items(), ("plain", "indexed")):
            ink = tile_set.face(FACE_IDS[five].partition("-")[0], 5, variant == "indexed")
            ink = reddened(ink, keep_colours=tile_set is pictures)
            yield f"tiles/{folder}/{variant}/{drawing_name(red, '')}.svg", document(WIDTH, HEIGHT, ink)
        for initials, (rank, wind), variant in product(
            WIND_INITIALS.values(), enumerate(WINDS, 1), ("plain", "indexed")
        ):
            ink = tile_set.face("wind", rank, variant == "indexed", initials)
            yield f"tiles/{folder}/{variant}/{drawing_name(wind, initials)}.svg", document(WIDTH, HEIGHT, ink)
    for rank, face in enumerate(GARDEN, 1):
        yield f"tiles/garden/symbols/{FACE_IDS[face]}.svg", document(WIDTH, HEIGHT, garden.symbol(rank))
        yield f"tiles/garden/numbers/{FACE_IDS[face]}.svg", document(WIDTH, HEIGHT, garden.numeral(rank))
    for name, scene in scenes().items():
        yield f"scenes/{name}.svg", scene
    for name, emblem in emblems().items():
        yield f"emblems/{name}.svg", emblem
    for name, data in sounds().items():
        yield f"sounds/{name}.wav", data
    for name, icon in action_icons().items():
        yield f"icons/actions/{name}.svg", icon
    for name, mark in control_marks().items():
        yield f"icons/controls/{name}.svg", mark
    for name, data in app_icons().items():
        yield f"icons/{name}", data


def main() -> None:
    if not FONT.is_file():
        raise SystemExit(f"{FONT} is missing: install the fonts-lxgw-wenkai package.")
    for name, content in _files():
        target = RESOURCES / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    main()
