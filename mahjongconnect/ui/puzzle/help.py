"""What the help pages of both puzzles share."""

from PySide6.QtGui import QKeySequence

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, WINDS
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr

SAMPLE_FACES = (
    CIRCLES[2],
    BAMBOO[3],
    WINDS[0],
    CHARACTERS[1],
    CIRCLES[4],
    BAMBOO[1],
    DRAGONS[1],
    CHARACTERS[6],
)


def explain_coach(page: HelpPage) -> None:
    page.heading(tr("The coach"))
    page.paragraph(
        tr(
            "Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says "
            "whether you can still win, and one button takes you back to the last position where you could. "
            "Review shows the move that lost a game, and what would have won."
        )
    )


def explain_dailies(page: HelpPage) -> None:
    page.heading(tr("Dailies"))
    page.paragraph(
        tr(
            "Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. "
            "A clear earns a gold medal, or a silver one if you had help on that deal."
        )
    )


def board_keys() -> dict[str, list[tuple[str, str]]]:
    escape = QKeySequence("Esc").toString(QKeySequence.SequenceFormat.NativeText)
    return {
        tr("On the board"): [
            (tr("Arrow keys, Tab"), tr("Move among the tiles")),
            (tr("Enter, Space"), tr("Choose the tile")),
            (tr("T, right-click"), tr("Light up the tile's twins")),
            (escape, tr("Clear the selection, or close a notice")),
        ]
    }
