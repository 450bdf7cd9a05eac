"""How to play Connect and Solitaire."""

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, FLOWERS, SEASONS, WINDS
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.picture import Placed, TilePicture, in_a_row
from mahjongconnect.ui.help.page import HelpPage
from mahjongconnect.ui.text import tr

_OTHERS = (CIRCLES[2], BAMBOO[3], WINDS[0], CHARACTERS[1], CIRCLES[4], BAMBOO[1], DRAGONS[1], CHARACTERS[6])


def connect_page(settings: Settings) -> HelpPage:
    def example(caption: str, rows: tuple[str, ...], *route: tuple[float, float]) -> TilePicture:
        """In `rows`, T is one of the twins and o any other tile."""
        cells = [(x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != " "]
        tiles = [
            Placed(DRAGONS[2], x, y, mark=Mark.SELECTED)
            if cell == "T"
            else Placed(_OTHERS[index % len(_OTHERS)], x, y)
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
    _coach(page)
    page.heading(tr("More ways to play"))
    page.paragraph(
        tr(
            "New offers three sizes, a Hard level whose deals are seldom cleared by luck, "
            "and Gravity, in which tiles fall into the gaps. The Game menu has a daily deal."
        )
    )
    return page


def solitaire_page(settings: Settings) -> HelpPage:
    first, second, third, fourth = _OTHERS[:4]
    ends = [
        Placed(first, 0, mark=Mark.SELECTED),
        Placed(second, 1, blocked=True),
        Placed(third, 2, blocked=True),
        Placed(first, 3, mark=Mark.SELECTED),
    ]
    between = [
        Placed(second, 0, mark=Mark.BLOCKER),
        Placed(first, 1, blocked=True),
        Placed(third, 2, mark=Mark.BLOCKER),
    ]
    under = [
        Placed(first, 0, blocked=True),
        Placed(second, 1, blocked=True),
        Placed(fourth, 0.5, z=1, mark=Mark.BLOCKER),
    ]
    page = HelpPage()
    page.heading(tr("Take free pairs"))
    page.paragraph(
        tr(
            "Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left "
            "or its right side is open. Choose a blocked tile to see what must go first."
        )
    )
    page.pictures(
        TilePicture(settings, ends, tr("The ends are free")),
        TilePicture(settings, between, tr("Blocked on both sides")),
        TilePicture(settings, under, tr("Covered from above")),
    )
    page.paragraph(tr("Tiles match when they are identical. Flowers and seasons are the exception:"))
    page.pictures(
        TilePicture(settings, in_a_row(FLOWERS), tr("Any two flowers match")),
        TilePicture(settings, in_a_row(SEASONS), tr("Any two seasons match")),
    )
    page.heading(tr("When you are stuck"))
    page.table(
        [
            (tr("Hint"), tr("Twelve a run. Shows a pair that keeps the board winnable, if there is one.")),
            (tr("Rescue"), tr("Three a run. Restacks the tiles that are left so that they can be cleared.")),
            (tr("Undo"), tr("Takes back a pair or a rescue, but gives back no selection, hint or rescue.")),
        ],
        90,
    )
    page.paragraph(
        tr(
            "There is no hurry. Your best is the fewest selections in a clear without any help; "
            "a perfect game has one selection for each tile."
        )
    )
    _coach(page)
    return page


def _coach(page: HelpPage) -> None:
    page.heading(tr("The coach"))
    page.paragraph(
        tr(
            "Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says "
            "whether you can still win, and one button takes you back to the last position where you could. "
            "Review shows the move that lost a game, and what would have won."
        )
    )
