"""How to play Solitaire."""

from mahjongconnect.core.tiles import FLOWERS, SEASONS
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.picture import Placed, TilePicture, in_a_row
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.help import SAMPLE_FACES, explain_coach, explain_dailies


def solitaire_page(settings: Settings) -> HelpPage:
    first, second, third, fourth = SAMPLE_FACES[:4]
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
            (tr("Hint"), tr("Twelve a game. Shows a pair that keeps the board winnable, if there is one.")),
            (
                tr("Shuffle"),
                tr("Three a game. Restacks the tiles that are left so that they can be cleared."),
            ),
            (tr("Undo"), tr("Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.")),
        ],
        90,
    )
    page.paragraph(
        tr(
            "There is no hurry. Your best is the fewest selections in a clear without any help; "
            "a perfect game has one selection for each tile."
        )
    )
    explain_coach(page)
    explain_dailies(page)
    return page
