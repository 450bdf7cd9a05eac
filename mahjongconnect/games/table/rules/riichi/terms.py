"""The calls of Riichi, and what How to Play says of its own ways."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.hand.moves import Action

SELF_DRAWN_CALL = "Tsumo"
CALLS = {
    Action.CHOW: "Chii",
    Action.PUNG: "Pon",
    Action.KONG: "Kan",
    Action.WIN: "Ron",
    Action.CALL_OFF: "Kyuushu kyuuhai",
}

CUSTOMS = (
    (
        phrase("Yaku"),
        phrase(
            "A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, "
            "so think before you claim."
        ),
    ),
    (
        phrase("Riichi", "a call"),
        phrase(
            "A concealed hand that is one tile from a win may declare riichi, which is a yaku. It costs a "
            "deposit of 1,000, which the next winner takes, and the hand can then no longer change."
        ),
    ),
    (
        phrase("Furiten"),
        phrase(
            "A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is "
            "among its own discards. Letting a winning tile go makes it furiten until its next turn, or for "
            "the rest of the hand after riichi."
        ),
    ),
    (
        phrase("Dora", "in Riichi"),
        phrase("The tile that comes next after an indicator adds to a win. Each kong turns up one more."),
    ),
    (
        phrase("Swap calls"),
        phrase("You cannot discard a tile that would have made the set you just claimed."),
    ),
    (
        phrase("Liability"),
        phrase(
            "Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or "
            "half of a win on another player's discard."
        ),
    ),
    (
        phrase("New deal", "after a hand of Riichi is called off"),
        phrase(
            "The hand is dealt again after four riichi, four kongs by different players, or the same wind as "
            "all four first discards. With nine different terminals and honours on your first turn, you may "
            "ask for a new deal."
        ),
    ),
)
