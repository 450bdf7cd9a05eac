"""What happens at the table, in sentences: for the note under the hand, and for screen readers."""

from mahjongconnect.games.table.game import PERSON, Game
from mahjongconnect.games.table.hand.events import (
    BonusLaid,
    Claimed,
    Dealt,
    Discarded,
    Drew,
    HandEvent,
    KongDeclared,
    PickedUp,
    RowTurnedDown,
)
from mahjongconnect.games.table.hand.moves import Action, MoveRefusal
from mahjongconnect.games.table.hand.state import HandResult, Phase
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import Group, GroupShape
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import face_name, number
from mahjongconnect.ui.table.words import hand_title, seat_names, sentences, tile_list, wind_name


def meld_name(meld: Group) -> str:
    if meld.shape is GroupShape.CHOW:
        return tr("Chow: {tiles}").format(tiles=tile_list(meld.tiles))
    kong = tr("Concealed kong: {face}") if meld.concealed else tr("Kong: {face}")
    return (tr("Pung: {face}") if meld.shape is GroupShape.PUNG else kong).format(face=face_name(meld.tile))


def told(event: HandEvent, view: View) -> str:
    """Nothing for a draw that is hidden, or for the end of the hand, which has its sheet."""
    names = seat_names(view.rules.players)

    def by(seat: int, mine: str, theirs: str, **fields: str) -> str:
        return (mine if seat == view.seat else theirs).format(seat=names[seat], **fields)

    match event:
        case Dealt(dealer):
            return by(dealer, tr("You deal."), tr("{seat} deals."))
        case Drew(seat, tile) if tile is not None:
            return by(seat, tr("You draw {face}."), tr("{seat} draws {face}."), face=face_name(tile))
        case Discarded(seat, tile):
            return by(seat, tr("You discard {face}."), tr("{seat} discards {face}."), face=face_name(tile))
        case BonusLaid(seat, tile):
            return by(seat, tr("You lay out {face}."), tr("{seat} lays out {face}."), face=face_name(tile))
        case PickedUp(seat, _, tile):
            return by(seat, tr("You pick up {face}."), tr("{seat} picks up {face}."), face=face_name(tile))
        case Claimed(seat, _, _, meld):
            return by(
                seat, tr("You claim it. {meld}."), tr("{seat} claims it. {meld}."), meld=meld_name(meld)
            )
        case KongDeclared(seat, meld):
            return by(
                seat,
                tr("You declare a kong of {face}."),
                tr("{seat} declares a kong of {face}."),
                face=face_name(meld.tile),
            )
        case RowTurnedDown():
            return tr("The row of discards is turned face down.")
    return ""


def prompt(view: View) -> str:
    """What the player is asked to do now, if anything."""
    actions = {move.action for move in view.legal}
    if not actions - {Action.PASS}:
        return ""
    if view.offered is not None:
        if view.phase is Phase.ROBBING:
            text = tr("{seat} declares a kong of {face}. You can rob it and win.")
        elif Action.WIN in actions:
            text = tr("{seat} discards {face}, which completes your hand.")
        elif actions == {Action.PICK_UP, Action.PASS}:
            text = tr("{seat} discards {face}. Pick it up, or draw from the wall.")
        else:
            text = tr("{seat} discards {face}. Claim it, or let it go.")
        return text.format(seat=seat_names(view.rules.players)[view.turn], face=face_name(view.offered))
    if Action.WIN in actions:
        return tr("Your hand is complete.")
    if Action.DISCARD not in actions:
        return refusal(MoveRefusal.KONG_IS_FORCED)
    if Action.KONG in actions:
        return tr("Your turn. Declare a kong, or discard.")
    return tr("Your turn. Choose a tile, and choose it again to discard it.")


def refusal(reason: object) -> str:
    reasons: dict[object, str] = {
        MoveRefusal.ANSWER_FIRST: tr("First claim the tile on offer, or let it go."),
        MoveRefusal.JUST_PICKED_UP: tr(
            "A tile that you have picked up cannot be discarded in the same turn."
        ),
        MoveRefusal.KONG_IS_FORCED: tr("Under these rules, four alike must be laid down as a kong."),
        MoveRefusal.NOT_YOUR_TURN: tr("It is not your turn yet."),
    }
    return reasons.get(reason, tr("That is not possible now."))


def outcome(result: HandResult, players: int) -> tuple[str, str]:
    """A headline, and how it came about."""
    names = seat_names(players)
    if result.winner is None or result.win is None:
        return tr("Drawn hand"), tr("The wall has run out, and nobody scores.")
    title = tr("{seat} wins the hand") if result.winner else tr("You win the hand!")
    if result.discarder is None:
        how = tr("With {face}, drawn from the wall.")
    else:
        how = (
            tr("With {face}, taken from {seat}.") if result.discarder else tr("With {face}, taken from you.")
        )
    return (
        title.format(seat=names[result.winner]),
        how.format(face=face_name(result.win.tile), seat=names[result.discarder or 0]),
    )


def aftermath(game: Game) -> str:
    """Of a finished hand: how its total became the winner's gain, and who deals next."""
    rules, result, said = game.rules, game.state.result, []
    if result and result.score and result.winner is not None and rules.settlement is not Settlement.TALLY:
        if not rules.dealer_doubled:
            text = tr("Each loser owes {total}: {gain} in all.")
        elif result.winner == game.state.dealer:
            text = tr("The dealer is paid double, so each loser owes {double}: {gain} in all.")
        else:
            text = tr("Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.")
        total, gain = result.score.total, result.changes[result.winner]
        said.append(text.format(total=number(total), double=number(2 * total), gain=number(gain)))
        if rules.settlement is Settlement.DISCARDER_PAYS and result.discarder is not None:
            said.append(tr("Whoever gave the winning tile pays it all."))
    if not game.over:
        text = tr("You deal next.") if game.next_dealer == PERSON else tr("{seat} deals next.")
        said.append(text.format(seat=seat_names(rules.players)[game.next_dealer]))
    return " ".join(said)


def seat_summary(view: View, seat: int) -> str:
    info, discards = view.seats[seat], view.discards_of(seat)
    parts = [
        seat_names(view.rules.players)[seat],
        "" if info.wind is None else wind_name(info.wind),
        tr("Dealer") if seat == view.dealer else "",
        tr("Score {score}").format(score=number(info.score)),
        tile_list(info.tiles)
        if info.tiles
        else trn("{n} concealed tile", "{n} concealed tiles", info.concealed),
        *map(meld_name, info.melds),
        tr("Bonus tiles: {tiles}").format(tiles=tile_list(info.bonus)) if info.bonus else "",
        tr("Discards: {tiles}").format(tiles=tile_list(discards)) if discards else "",
    ]
    return sentences(*parts)


def wall_summary(view: View) -> str:
    left = trn("{n} tile left in the wall", "{n} tiles left in the wall", view.wall.drawable)
    dice = tr("Dice: {dice}").format(dice=", ".join(map(str, view.dice))) if view.dice else ""
    return sentences(hand_title(view), left, dice)
