"""The names of the built-in layouts, in the player's language."""

from mahjongconnect.ui.text import tr


def layout_title(layout_id: str, stored_name: str) -> str:
    titles = {
        "courtyard": tr("Courtyard"),
        "bridge": tr("Bridge"),
        "tower": tr("Tower"),
        "turtle": tr("Turtle"),
    }
    return titles.get(layout_id, stored_name)
