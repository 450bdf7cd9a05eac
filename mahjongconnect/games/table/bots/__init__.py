"""Computer players. Each is a pure function from a seat's view and a seed to one of its legal moves."""

from collections.abc import Callable
from typing import TypeAlias

from mahjongconnect.core.errors import InputError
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
