"""Fail unless a screen reader would find the running game's tiles. Needs Debian's python3-pyatspi."""

import sys

import pyatspi

FACE_WORDS = ("bamboo", "circle", "dot", "character", "wind", "dragon")
FEWEST_TILES = 20


def names(node):
    yield node.name or ""
    for child in filter(None, node):
        yield from names(child)


found = list(names(pyatspi.Registry.getDesktop(0)))
tiles = [name for name in found if any(word in name.lower() for word in FACE_WORDS)]
if len(tiles) < FEWEST_TILES:
    sys.exit(f"Too few tiles among the accessible names: {found}")
print(f"{len(tiles)} tiles have names, such as {tiles[0]!r}")
