"""Why a hand that a person entered cannot be scored."""

from collections import Counter

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import WINDS
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS
from mahjongconnect.games.table.scoring.win import (
    DEALT_HAND,
    FIRST_DISCARD,
    FIRST_TURN,
    ROBBED_KONG,
    SUPPLEMENT,
    Situation,
    Win,
)
from mahjongconnect.games.table.tiles import BONUS, KINDS, GroupShape, count_kinds, starts_chow

MELD_KINDS = {
    "chow": (GroupShape.CHOW, False),
    "pung": (GroupShape.PUNG, False),
    "kong": (GroupShape.KONG, False),
    "concealed-kong": (GroupShape.KONG, True),
}
_OPENING_WINS = (DEALT_HAND, FIRST_TURN, FIRST_DISCARD)


def check_win(win: Win, rules: Rulebook) -> None:
    """Raise InputError, with the reason, unless the hand is possible, and complete if it has a winning tile."""
    rules.check(win)
    _check_tiles(win)
    _check_bonus(win, rules)
    _check_extras(win, rules)
    if win.won:
        _check_complete(win, rules)
    for situation in win.situations:
        _check_situation(situation, win, rules)
    if rules.winds_score and None in (win.seat_wind, win.round_wind):
        tiles = win.tiles
        if any(tiles.count(wind) > 1 for wind in WINDS):
            raise InputError("Winds score under these rules, so this hand needs its seat and round winds.")


def _check_tiles(win: Win) -> None:
    for meld in win.melds:
        if (meld.shape, meld.concealed) not in MELD_KINDS.values():
            raise InputError("A meld is a chow, a pung, a kong or a concealed kong.")
        if meld.shape is GroupShape.CHOW and not starts_chow(meld.tile):
            raise InputError("A chow is three tiles in a row in one suit.")
    size = len(win.concealed) + 3 * len(win.melds) + 1  # a loser's hand is one short
    if size != 14:
        raise InputError(
            "The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.",
            size=size,
        )
    counts = Counter(win.tiles)
    if max(counts) >= KINDS:
        raise InputError("Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.")
    [(tile, copies)] = counts.most_common(1)
    if copies > 4:
        raise InputError(
            "The hand has {copies} of {tile}, and there are only four.",
            copies=copies,
            tile=format_tiles([tile]),
        )


def _check_bonus(win: Win, rules: Rulebook) -> None:
    if not win.bonus:
        return
    if not rules.bonus_tiles:
        raise InputError("These rules have no bonus tiles.")
    if any(tile not in BONUS for tile in win.bonus):
        raise InputError("Only flowers and seasons are bonus tiles.")
    if len(set(win.bonus)) < len(win.bonus):
        raise InputError("There is only one of each bonus tile.")
    if win.seat_wind is None:
        raise InputError("A hand with bonus tiles needs its seat wind, which tells whose they are.")


def _check_extras(win: Win, rules: Rulebook) -> None:
    for tile, copies in Counter((*win.tiles, *win.dora, *win.ura)).items():
        if tile in BONUS or copies > 4:
            raise InputError(
                "There is no {tile} left in the wall to be an indicator.", tile=format_tiles([tile])
            )
    for tile in win.red:
        if tile not in rules.red_tiles or tile not in win.tiles or win.red.count(tile) > 1:
            raise InputError("This hand cannot have a red {tile}.", tile=format_tiles([tile]))


def _check_complete(win: Win, rules: Rulebook) -> None:
    counts = count_kinds((*win.concealed, win.tile))
    missing = rules.distance(counts)
    if not missing:
        return
    if not THIRTEEN_ORPHANS.distance(bytes(counts)):
        raise InputError("Thirteen orphans is not a winning hand under these rules.")
    waits = rules.winning_tiles(count_kinds(win.concealed))
    if waits := [tile for tile in waits if win.held.count(tile) < 4]:
        raise InputError(
            "{tile} does not finish this hand, which is waiting for {waits}.",
            tile=format_tiles([win.tile]),
            waits=", ".join(format_tiles([tile]) for tile in waits),
        )
    raise InputError(
        "The hand is not four sets and a pair: at least {missing} of its tiles must change.", missing=missing
    )


def _check_situation(situation: Situation, win: Win, rules: Rulebook) -> None:
    if situation.self_drawn and not win.self_drawn:
        raise InputError("This way of going out needs a winning tile from the wall, not a discard.")
    if win.self_drawn and situation.self_drawn is False:
        raise InputError("This way of going out needs a winning tile from another player, not the wall.")
    if situation == SUPPLEMENT and all(meld.shape is not GroupShape.KONG for meld in win.melds):
        raise InputError("Going out on a kong's replacement needs a kong in the hand.")
    if situation == ROBBED_KONG and win.tile in win.held:
        raise InputError("A robbed kong has all four of its tile, so the hand cannot hold another.")
    if situation in _OPENING_WINS and win.melds:
        raise InputError("A win on the deal, the first draw or the first discard cannot have a meld.")
    if situation in _OPENING_WINS and rules.winds_score and win.seat_wind is not None:
        if situation == DEALT_HAND and win.seat_wind != 0:
            raise InputError("Only the dealer, who is East, can win with the dealt hand.")
        if situation != DEALT_HAND and win.seat_wind == 0:
            raise InputError("The dealer, who is East, cannot win on the first draw or the first discard.")
