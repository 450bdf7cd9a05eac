"""The guided first hand: a wall that is laid out beforehand, and the moves that the learner is led through."""

from mahjongconnect.engine.table.setup import GENTLEST
from mahjongconnect.games.table.game import Game, new_game
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.games.table.tiles import NO_TILE

_HAND = "249m4599p78s13774z"
_DRAWS = "2z1s1p 3m 6z7z 5z1s6p 2z1p1m 5z 6s"


def _move(action: Action, tile: str = "") -> Move:
    return Move(ME, action, parse_tiles(tile)[0] if tile else NO_TILE)


STEPS = (
    _move(Action.DISCARD, "4z"),
    _move(Action.DISCARD, "3z"),
    _move(Action.PUNG, "7z"),
    _move(Action.DISCARD, "1z"),
    _move(Action.CHOW, "4p"),
    _move(Action.DISCARD, "9m"),
    _move(Action.PASS),
    _move(Action.DISCARD, "5z"),
    _move(Action.WIN),
)


def lesson_game() -> tuple[Game, tuple[HandEvent, ...]]:
    rules = preset("quick")
    wall = arranged_wall(rules, [parse_tiles(_HAND)], parse_tiles(_DRAWS))
    return new_game(rules, alone_against([GENTLEST] * (rules.players - 1)), "lesson", wall, dealer=0)


def scripted_move(view: View) -> Move:
    """The other seats claim nothing and discard what they draw."""
    return Move(ME, Action.PASS) if view.drawn is None else Move(ME, Action.DISCARD, view.drawn)
