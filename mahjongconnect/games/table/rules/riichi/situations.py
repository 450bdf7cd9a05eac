"""What only Riichi has: its declarations, its ways of ending a hand, and its reasons for refusing a move."""

from enum import Enum

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.results import NoWin
from mahjongconnect.games.table.scoring.win import Situation

RIICHI = Situation("riichi", phrase("After riichi"), deposit=True)
DOUBLE_RIICHI = Situation("double-riichi", phrase("After riichi with the first discard"), deposit=True)
IPPATSU = Situation("ippatsu", phrase("Within one turn of riichi"))

NAGASHI = NoWin(
    "nagashi-mangan",
    phrase(
        "The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan."
    ),
    rewards=True,
)
NINE_TERMINALS = NoWin(
    "nine-terminals", phrase("The hand is dealt again: a player showed nine different terminals and honours.")
)
FOUR_WINDS = NoWin(
    "four-winds", phrase("The hand is dealt again: all four players began with the same wind.")
)
FOUR_RIICHI = NoWin("four-riichi", phrase("The hand is dealt again: all four players have declared riichi."))
FOUR_KONGS = NoWin("four-kongs", phrase("The hand is dealt again: different players have made four kongs."))
THREE_WINNERS = NoWin("three-winners", phrase("The hand is dealt again: three players won on the same tile."))
ABORTS = (NINE_TERMINALS, FOUR_WINDS, FOUR_RIICHI, FOUR_KONGS, THREE_WINNERS)


class Furiten(Enum):
    """Why a ready hand can win only by drawing the tile itself."""

    DISCARDED = phrase("Furiten: one of the winning tiles is among your discards, so you must draw yours.")
    PASSED = phrase(
        "Furiten: you let a winning tile go, so you cannot win on a discard before your next turn."
    )
    PASSED_IN_RIICHI = phrase("Furiten: you let a winning tile go after riichi, so you must draw yours.")


class RiichiRefusal(Enum):
    NO_YAKU = phrase("The hand has no yaku, and a win needs one. Dora do not count.")
    LOCKED = phrase("After riichi the hand stays as it is: you discard the tile that you draw.")
    KONG_CHANGES_WAIT = phrase(
        "After riichi a kong must use the tile just drawn and leave the wait unchanged."
    )
    SWAP_CALL = phrase("You cannot discard a tile that would have made the set you just claimed.")
    ONLY_SWAPS_LEFT = phrase("That chow would leave you only tiles that you may not discard after it.")
    FIFTH_KONG = phrase("Four kongs have been made, and there can be no fifth.")
    HAND_IS_ENDING = phrase("The hand ends with this discard, so it can be claimed only to win.")
    OPEN_HAND = phrase("Riichi needs a hand with no claimed set.")
    NOT_READY = phrase("Riichi needs a discard that leaves the hand one tile from a win.")
    NO_DEPOSIT = phrase("Riichi needs 1,000 points for the deposit.")
    NO_DRAW_TO_COME = phrase("Riichi needs at least four tiles left in the wall.")
    NOT_NINE_TERMINALS = phrase(
        "A new deal needs nine different terminals and honours, on your first turn and before any claim."
    )
