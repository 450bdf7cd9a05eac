"""What the table makes of each event: a call at a seat, petals, and a sound."""

from collections.abc import Sequence

from mahjongconnect.games.table.hand.events import (
    Claimed,
    Dealt,
    Discarded,
    HandEnded,
    HandEvent,
    KongDeclared,
    PickedUp,
)
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.tiles import GroupShape
from mahjongconnect.ui.board.effects import scatter_petals
from mahjongconnect.ui.table.scene.table import TableScene
from mahjongconnect.ui.table.words.names import action_name

_CALLS = {GroupShape.CHOW: Action.CHOW, GroupShape.PUNG: Action.PUNG, GroupShape.KONG: Action.KONG}


def react(table: TableScene, events: Sequence[HandEvent], asked: bool) -> str:
    """Returns the name of the sound to play, if any."""
    assert table.view is not None
    sound, rules = "select" if asked else "", table.view.rules
    for event in events:
        match event:
            case Dealt():
                return "shuffle"
            case Discarded(seat, declares=True):
                sound = "claim"
                table.call(seat, action_name(Action.DECLARE, rules))
            case Discarded():
                sound = "discard"
            case Claimed(seat=seat, meld=meld) | KongDeclared(seat=seat, meld=meld):
                sound = "claim"
                table.call(seat, action_name(_CALLS[meld.shape], rules))
            case PickedUp(seat):
                table.call(seat, action_name(Action.PICK_UP, rules))
            case HandEnded(result) if result.winners:
                won = table.company.me in result.winning_seats
                sound = "win" if won else "claim"
                for winner in result.winners:
                    table.call(winner.seat, action_name(Action.WIN, rules, winner.giver is None))
                if won:
                    scatter_petals(table)
    return sound
