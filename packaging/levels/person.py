"""A model of a person's pace at Connect, by which pars and time bars are set. docs/journey.md explains it."""

import random

from mahjongconnect.games.pairs.board import Pair, Push
from mahjongconnect.games.pairs.play import Play

CLICKS = 1.0  # seconds, as are all of these
LOOK, LOOK_A_TILE = 0.5, 0.005  # to pick a tile and scan the board for a twin that it joins
BEND = 0.25
PUSH = 1.5
SETTLING = 0.4  # when the tiles have moved
SHUFFLE = 3.0
SLOWNESS = {"leisurely": 1.5, "practised": 1.0, "quick": 0.7}


def find_pair(play: Play, chance: random.Random) -> tuple[Pair, float]:
    """The pair that a practised player takes next, with no thought of what follows, and the seconds spent."""
    rules, board = play.rules, play.board
    pairs = list(rules.pairs(board))
    useful = len({place for pair in pairs for place in pair})
    looks = 1
    while chance.random() * (len(board) - looks + 1) >= useful:  # no tile is tried twice
        looks += 1
    pair = chance.choice([each for each in pairs if not isinstance(each, Push)] or pairs)
    tracing = PUSH if isinstance(pair, Push) else BEND * rules.bends(board, pair)
    return pair, CLICKS + looks * (LOOK + LOOK_A_TILE * len(board)) + tracing + SETTLING * rules.tiles_move
