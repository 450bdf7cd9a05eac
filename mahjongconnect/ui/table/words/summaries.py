"""What lies on the table, in words: for labels, for the pointer and for screen readers."""

from mahjongconnect.games.table.hand.state import Discard
from mahjongconnect.games.table.hand.view import SeatInfo, View
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import hand_title, sentences, tile_list, tile_name, wind_name
from mahjongconnect.ui.table.words.narration import meld_name


def meld_source(giver: int | None, company: Company) -> str:
    if giver is None:
        return tr("concealed", "a kong")
    return company.says(giver, tr("from you"), tr("from {seat}"))


def meld_story(info: SeatInfo, index: int, company: Company) -> str:
    giver = info.feeds[index].giver
    name = meld_name(info.melds[index])
    return name if giver is None else f"{name} ({meld_source(giver, company)})"


def discard_story(discard: Discard, company: Company) -> str:
    taker = discard.taken_by
    return dotted(
        company.says(discard.seat, tr("discarded by you"), tr("discarded by {seat}")),
        tr("straight from the draw") if discard.from_draw else "",
        tr("declaring riichi") if discard.declares else "",
        "" if taker is None else company.says(taker, tr("taken by you"), tr("taken by {seat}")),
    )


def seat_summary(view: View, seat: int, company: Company) -> str:
    info = view.seats[seat]
    discards = [tile_name(each.tile, each.red) for each in view.discards if each.seat == seat]
    concealed = trn("{n} concealed tile", "{n} concealed tiles", info.concealed)
    return sentences(
        company.names[seat],
        "" if info.wind is None else wind_name(info.wind),
        tr("Dealer") if seat == view.dealer else "",
        tr("Score {score}").format(score=number(info.score)),
        tr("Has declared riichi") if info.declared else "",
        tile_list(info.tiles) if info.tiles else concealed,
        *(meld_story(info, index, company) for index in range(len(info.melds))),
        tr("Bonus tiles: {tiles}").format(tiles=tile_list(info.bonus)) if info.bonus else "",
        tr("Discards: {tiles}").format(tiles=", ".join(discards)) if discards else "",
    )


def wall_summary(view: View) -> str:
    return sentences(
        hand_title(view),
        trn("{n} tile left in the wall", "{n} tiles left in the wall", view.wall.drawable),
        tr("Dice: {dice}").format(dice=", ".join(map(str, view.dice))) if view.dice else "",
        tr("Indicators: {tiles}").format(tiles=tile_list(view.indicators)) if view.indicators else "",
        trn("{n} deposit", "{n} deposits", view.deposits) if view.deposits else "",
        trn("{n} counter", "{n} counters", view.counters) if view.counters else "",
    )
