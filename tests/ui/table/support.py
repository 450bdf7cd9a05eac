"""Table games at a chosen moment, and a player's hand on the mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import alone_against


def tile(name):
    return parse_tiles(name)[0]


def dealt(hand, rules="quick"):
    """The player deals, and holds these 14 tiles."""
    rules = preset(rules)
    return new_game(
        rules, alone_against(["beginner"] * 3), "dealt", arranged_wall(rules, [parse_tiles(hand)]), 0
    )[0]


def offered(hand, discard, right="", rules="quick"):
    """The player on the left has just made this discard."""
    rules = preset(rules)
    wall = arranged_wall(rules, [parse_tiles(discard), parse_tiles(hand), parse_tiles(right)])
    game, _ = new_game(rules, alone_against(["greedy"] * 3), "offered", wall, 3)
    return game.play(Move(3, Action.DISCARD, tile(discard)))[0]


def played_out(rules, careless=False):
    seed, bot = "out", "beginner"
    game, _ = new_game(rules, alone_against([bot] * (rules.players - 1)), seed)
    while not game.over:
        if game.state.result:
            game, _ = game.next_hand()
        seat = game.state.waiting[0]
        legal = legal_moves(game.state, seat)
        move = (
            legal[len(legal) // 2] if careless and seat == 0 else bot_move(game.state, seat, BOTS[bot], seed)
        )
        game, _ = game.play(move)
    return game


def click_hand(page, face):
    point = page.table.tile_of(face).area.center().toPoint()
    QTest.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=point)


def own_moves(page):
    return [move for move in page.controller.game.hands[-1].moves if move.seat == 0]
