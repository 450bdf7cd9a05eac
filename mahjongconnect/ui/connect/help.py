"""How to play Connect."""

from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.picture import Placed, TilePicture
from mahjongconnect.ui.connect.arcade.dialogs import rules_text
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.help import SAMPLE_FACES, explain_coach, explain_dailies


def connect_page(settings: Settings) -> HelpPage:
    def example(caption: str, rows: tuple[str, ...], *route: tuple[float, float]) -> TilePicture:
        """In `rows`, T is one of the twins and o any other tile."""
        cells = [(x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != " "]
        tiles = [
            Placed(DRAGONS[2], x, y, mark=Mark.SELECTED)
            if cell == "T"
            else Placed(SAMPLE_FACES[index % len(SAMPLE_FACES)], x, y)
            for index, (x, y, cell) in enumerate(cells)
        ]
        return TilePicture(settings, tiles, caption, route)

    page = HelpPage()
    page.heading(tr("Join the twins"))
    page.paragraph(
        tr(
            "Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three "
            "straight segments can join them across empty space. Its length does not matter."
        )
    )
    page.pictures(
        example(tr("One segment"), ("oooo", "T  T", "oooo"), (0, 1), (3, 1)),
        example(tr("Two segments"), ("T   ", "ooo ", "oooT"), (0, 0), (3, 0), (3, 2)),
        example(
            tr("Three segments, round the outside"), ("TooT", "oooo"), (0, 0), (0, -0.8), (3, -0.8), (3, 0)
        ),
    )
    page.paragraph(
        tr(
            "There is always room round the outside, so twins on the same edge always join. "
            "A line never runs diagonally. Right-click a tile to light up its twins."
        )
    )
    page.heading(tr("When you are stuck"))
    page.table(
        [
            (tr("Hint"), tr("Shows a pair that keeps the board winnable. Hints are unlimited, and counted.")),
            (tr("Shuffle"), tr("Three a game. The board can always be cleared afterwards.")),
            (tr("Undo"), tr("Takes back any number of moves, but does not give a shuffle back.")),
        ],
        90,
    )
    page.paragraph(
        tr(
            "With no pair and no shuffle left, the game is lost. "
            "A best time needs a win without a hint, an undo or the coach."
        )
    )
    page.heading(tr("Score"))
    page.paragraph(
        tr(
            "A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, "
            "up to three times the points. A clear adds a bonus for time and for unused shuffles. "
            "Undo takes the points back and ends the combo."
        )
    )
    page.paragraph(
        tr(
            "Each kind of board keeps a top ten by score and by time, of wins without help. "
            "A deal that you have seen before is a replay, and enters no top ten."
        )
    )
    explain_coach(page)
    explain_dailies(page)
    page.heading(tr("Journey"))
    page.paragraph(
        tr(
            "120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. "
            "A clear without help gives two stars, and three if it also beats the par. Press J for the map."
        )
    )
    page.heading(tr("Arcade"))
    page.paragraph(rules_text())
    page.heading(tr("More ways to play"))
    page.paragraph(
        tr(
            "New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals "
            "are seldom cleared by luck. Press N for the next board of the same kind."
        )
    )
    page.table(
        [
            (
                tr("Flow"),
                tr("After each pair the tiles slide as far as they can, the way that the arrows point."),
            ),
            (
                tr("Stones"),
                tr("They never move or leave. No line crosses one, and sliding tiles stop at it."),
            ),
            (
                tr("Pushing"),
                tr(
                    "Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight "
                    "line joins it to its twin. Drag it there, or choose both tiles and then one of the ways."
                ),
            ),
        ],
        90,
    )
    page.pictures(
        example(tr("Before the push"), ("Too  ", "oo oo", "ooToo"), (0, 0), (2, 0)),
        example(tr("After the push"), ("  Too", "oo oo", "ooToo"), (2, 0), (2, 2)),
    )
    return page
