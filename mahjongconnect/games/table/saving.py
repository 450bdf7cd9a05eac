"""A game as a record, and back again by replaying it."""

from dataclasses import replace
from functools import cache
from typing import Any

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import Record, bad_field, field
from mahjongconnect.games.table.game import Game, format_move, highest_throwers, new_game
from mahjongconnect.games.table.hand.moves import NO_TILE, Action, Move
from mahjongconnect.games.table.hand.wall import Wall
from mahjongconnect.games.table.rules.house.ruleset import MAX_HANDS, RANGES, RuleSet
from mahjongconnect.games.table.tiles import KINDS


def to_record(game: Game, seconds: float = 0.0, record_id: str = "") -> Record:
    walls = [hand.start.wall for hand in game.hands]
    deal = {
        "dealer": game.hands[0].start.dealer,
        "throws": [list(throw) for throw in game.throws],
        "walls": [{"tiles": list(wall.tiles), "dice": list(wall.dice)} for wall in walls],
    }
    options = {"rules": game.rules.to_json(), "bots": list(game.bots)}
    log = tuple(hand.text for hand in game.hands if hand.moves)
    return Record("table", options, game.seed, deal, log, seconds, record_id)


def from_record(record: Record) -> Game:
    """Raises InputError unless every step of the record is legal."""
    if record.game != "table":
        raise bad_field("game")
    rules = RuleSet.from_json(field(record.options, "rules", dict))
    bots = field(record.options, "bots", list)
    if bots[:1] != [None] or not all(isinstance(name, str) for name in bots[1:]):
        raise bad_field("bots")
    walls = _read_walls(field(record.deal, "walls", list))
    if len(record.log) not in (len(walls) - 1, len(walls)):
        raise bad_field("log")
    dealer = field(record.deal, "dealer", int)
    if dealer not in range(rules.players):
        raise bad_field("dealer")
    game, _ = new_game(rules, bots[1:], record.seed, walls[0], dealer)
    game = replace(game, throws=_read_throws(field(record.deal, "throws", list), rules.players, dealer))
    try:
        for index, wall in enumerate(walls):
            if index:
                game, _ = game.next_hand(wall)
            if index < len(record.log):
                game = _replay(game, record.log[index])
    except IllegalMove:
        raise InputError(
            "The saved game is damaged: hand {number} breaks the rules.", number=len(game.hands)
        ) from None
    return game


@cache
def _moves_by_text() -> dict[str, Move]:
    moves = (
        Move(seat, action, tile)
        for seat in range(RANGES["players"][-1])
        for action in Action
        for tile in ([NO_TILE] if action in (Action.WIN, Action.PASS) else range(KINDS))
    )
    return {format_move(move): move for move in moves}


def _replay(game: Game, text: object) -> Game:
    if not isinstance(text, str):
        raise bad_field("log")
    for word in text.split(" "):
        if word not in _moves_by_text():
            raise bad_field("log")
        game, _ = game.play(_moves_by_text()[word])
    return game


def _numbers(data: object, key: str) -> tuple[int, ...]:
    if not isinstance(data, list) or any(type(number) is not int for number in data):
        raise bad_field(key)
    return tuple(data)


def _read_walls(walls: list[Any]) -> list[Wall]:
    if not 1 <= len(walls) <= MAX_HANDS or not all(isinstance(wall, dict) for wall in walls):
        raise bad_field("walls")
    return [Wall(_numbers(wall.get("tiles"), "tiles"), _numbers(wall.get("dice"), "dice")) for wall in walls]


def _read_throws(data: list[Any], players: int, dealer: int) -> tuple[tuple[int, ...], ...]:
    throws = tuple(_numbers(throw, "throws") for throw in data)
    throwers = list(range(players))
    for throw in throws:
        thrown = [seat for seat, die in enumerate(throw) if die]
        if len(throw) != players or thrown != throwers or not 0 <= min(throw) <= max(throw) <= 6:
            raise bad_field("throws")
        throwers = highest_throwers(throw)
    if throws and throwers != [dealer]:
        raise bad_field("throws")
    return throws
