"""Computer players. Each is a pure function from a seat's view and a seed to one of the legal moves in that view."""

from collections.abc import Callable
from typing import TypeAlias

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import newer_option
from mahjongconnect.games.table.bots.beginner import beginner
from mahjongconnect.games.table.bots.expert import expert
from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View

Bot: TypeAlias = Callable[[View, str], Move]

# From the weakest to the strongest.
BOTS: dict[str, Bot] = {"beginner": beginner, "greedy": greedy, "expert": expert}


def bot_name(text: str) -> str:
    """The key in BOTS for a name in any letter case."""
    name = text.strip().lower()
    if name not in BOTS:
        raise InputError(
            'There is no computer player called "{name}". Choose from: {names}.',
            name=text,
            names=", ".join(BOTS),
        )
    return name


def stored_bot(name: str) -> str:
    """The same for a name from a save or the settings, where an unknown one is no mistake of the player's."""
    if name.strip().lower() not in BOTS:
        raise newer_option(name)
    return bot_name(name)
