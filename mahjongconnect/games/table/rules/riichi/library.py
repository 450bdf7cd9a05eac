"""What the `mahjong` library makes of a hand. Only this module imports it, and only a first score imports this."""

from typing import NamedTuple

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.scores import ScoresCalculator
from mahjong.meld import Meld

from mahjongconnect.core.tiles import WINDS, Face
from mahjongconnect.games.table.rules.riichi.situations import DOUBLE_RIICHI, IPPATSU, RIICHI
from mahjongconnect.games.table.scoring.win import (
    DEALT_HAND,
    FIRST_TURN,
    LAST_DISCARD,
    LAST_TILE,
    ROBBED_KONG,
    SUPPLEMENT,
    Win,
)
from mahjongconnect.games.table.tiles import GroupShape

_MELD_TYPES = {GroupShape.CHOW: Meld.CHI, GroupShape.PUNG: Meld.PON, GroupShape.KONG: Meld.KAN}


class Appraisal(NamedTuple):
    yaku: dict[str, int]  # han by the library's names, with the dora
    han: int
    fu: int
    exact_fu: int  # before rounding up
    yakuman: bool
    total: int


def appraise(win: Win, open_simples: bool, round_up: bool) -> Appraisal | None:
    """None for a hand with no yaku."""
    tiles = [_plain(tile) for tile in win.tiles]
    for tile in set(win.red).intersection(win.tiles):  # a hand that is only being planned may have lost one
        tiles[tiles.index(_plain(tile))] -= 1
    melds = [
        Meld(_MELD_TYPES[meld.shape], list(map(_plain, meld.tiles)), not meld.concealed) for meld in win.melds
    ]
    config = HandConfig(
        is_tsumo=win.self_drawn,
        is_riichi=RIICHI in win.situations,
        is_daburu_riichi=DOUBLE_RIICHI in win.situations,
        is_ippatsu=IPPATSU in win.situations,
        is_rinshan=SUPPLEMENT in win.situations,
        is_chankan=ROBBED_KONG in win.situations,
        is_haitei=LAST_TILE in win.situations,
        is_houtei=LAST_DISCARD in win.situations,
        is_tenhou=DEALT_HAND in win.situations,
        is_chiihou=FIRST_TURN in win.situations,
        player_wind=WINDS[0] if DEALT_HAND in win.situations else _wind(win.seat_wind),
        round_wind=_wind(win.round_wind),
        options=OptionalRules(open_simples, has_aka_dora=True, has_double_yakuman=False, kiriage=round_up),
    )
    found = HandCalculator.estimate_hand_value(
        tiles,
        next(each for each in tiles if each // 4 == win.tile),
        melds,
        list(map(_plain, win.dora)),
        config,
        ura_dora_indicators=list(map(_plain, win.ura)),
    )
    if not (found.yaku and found.cost):
        return None
    return Appraisal(
        {each.name: (found.is_open_hand and each.han_open) or each.han_closed for each in found.yaku},
        found.han or 0,
        found.fu or 0,
        sum(each["fu"] for each in found.fu_details or ()),
        any(each.is_yakuman for each in found.yaku),
        found.cost["total"],
    )


def total_of(han: int, fu: int, yakuman: bool, dealer: bool, self_drawn: bool, round_up: bool) -> int:
    config = HandConfig(self_drawn, player_wind=WINDS[not dealer], options=OptionalRules(kiriage=round_up))
    return ScoresCalculator.calculate_scores(han, fu, config, yakuman)["total"]


def _plain(tile: Face) -> int:
    """The library numbers the four copies of a kind, and takes the first five of a suit to be red."""
    return 4 * tile + 1


def _wind(wind: int | None) -> Face | None:
    return None if wind is None else WINDS[wind]
