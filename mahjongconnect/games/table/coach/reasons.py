"""A hint: a move, and why it is made."""

from enum import Enum, auto
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.scoring.pattern import Pattern


class Reason(Enum):
    """To "claim" is to chow, pung or pick up: the move tells which."""

    WIN = auto()  # the hand is complete
    HOLD_OUT = auto()  # a discard or a pass that turns down a win, because a much better one is likely
    ONLY_MOVE = auto()  # there is no choice (a forced kong, or nothing to claim)
    KONG = auto()  # the kong is worth making: it brings a replacement tile, and any extra points
    ON_BALANCE = auto()  # another move is quicker, and no one reason accounts for this one

    READY = auto()  # this discard leaves the hand ready, and no other leaves more winning tiles unseen
    MOST_DRAWS = auto()  # no discard leaves the hand nearer to a win, or as near with more useful tiles
    BETTER_SHAPE = auto()  # another leaves more useful tiles now, but this hand is likelier to be finished
    FOR_GOAL = auto()  # this discard gives up some speed for the scoring rule `aim`
    FOR_POINTS = auto()  # it gives up some speed for a higher score, with no one rule to name
    SAFEST = auto()  # another discard would serve the hand better, but is likelier to give away a win

    # These come with a sentence of their own.
    NEW_DEAL = auto()  # the hand may be called off, and is not worth playing
    DECLARE = auto()  # the hand is ready, and gains by being declared
    STAY_QUIET = auto()  # it could be declared with this discard, and does not gain by that
    READY_TOO_CHEAP = auto()  # the move leaves the hand ready, but below the minimum on every tile
    FOR_MINIMUM = auto()  # the quicker move would leave a hand that is worth too little to win with

    CLAIM_READY = auto()  # the claim makes the hand ready
    CLAIM_SPEEDS = auto()  # it brings the hand nearer to a win
    CLAIM_IMPROVES = auto()  # no nearer, but the hand is likelier to be finished
    CLAIM_FOR_VALUE = auto()  # no nearer, but worth more; `aim` may name the rule

    PASS_NO_GAIN = auto()  # no claim would bring the hand nearer to a win
    PASS_CONCEALED = auto()  # a claim would, but the hand is worth more while it stays concealed
    PASS_FOR_VALUE = auto()  # a claim would, but the hand is worth more without it; `aim` may name the rule
    PASS_BETTER_CHANCE = auto()  # a claim would, but what it leaves is harder to finish, or less safe


class Advice(NamedTuple):
    """The figures are of the hand after the move; for a claim, after the discard that would follow it."""

    move: Move
    reason: Reason
    distance: int  # tiles from a win: 0 for a win, 1 for a ready hand
    useful: int  # unseen tiles that would shorten that distance
    likely_score: (
        int  # the hand's mean total if it does win; 0 if it cannot win any more, or none is foretold
    )
    aim: Pattern | None = None  # always with FOR_GOAL; may come with HOLD_OUT and the two ..._FOR_VALUE
    aim_score: int = 0  # the least total of a win that has the aim
    because: Phrase | None = None  # a sentence in place of the reason's, which quotes neither score
