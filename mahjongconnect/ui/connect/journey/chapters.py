"""What each chapter is called, and the new thing that it brings."""

from mahjongconnect.ui.kit.text import tr


def chapter_name(chapter: int) -> str:
    return (
        *(tr("Blossom Valley"), tr("The Stone Garden"), tr("Falling Water"), tr("The Four Winds")),
        *(tr("Turning Tides"), tr("The Lantern Road"), tr("Crossing Currents"), tr("Above the Clouds")),
    )[chapter - 1]


def lesson(chapter: int) -> str:
    """Short enough for one line above the board."""
    return (
        tr("Join two twins by a line with at most two bends."),
        tr("Stones never leave, and no line can cross one."),
        tr("After each pair, the tiles above fall down."),
        tr("Tiles can slide any way: follow the arrows."),
        tr("Each half moves toward the middle, or away from it."),
        tr("Lines bend only once, but you can drag a tile to push its row or column."),
        tr("The two halves slide past each other."),
        tr("Tiles move up or down first, and then sideways."),
    )[chapter - 1]
