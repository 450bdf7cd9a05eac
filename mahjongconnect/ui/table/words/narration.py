"""What happens at the table, in sentences: for the note under the hand, and for screen readers."""

from collections.abc import Sequence
from enum import Enum

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.games.table.hand.events import (
    BonusLaid,
    Claimed,
    Dealt,
    Discarded,
    Drew,
    HandEnded,
    HandEvent,
    KongDeclared,
    PickedUp,
    RowTurnedDown,
)
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.results import WALL_RAN_OUT, HandResult
from mahjongconnect.games.table.tiles import NO_TILE, Group, GroupShape
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import say, tile_list, tile_name


def meld_name(meld: Group) -> str:
    if meld.tile == NO_TILE:
        return tr("Concealed kong")
    if meld.shape is GroupShape.CHOW:
        return tr("Chow: {tiles}").format(tiles=tile_list(meld.tiles))
    kong = tr("Concealed kong: {face}") if meld.concealed else tr("Kong: {face}")
    return (tr("Pung: {face}") if meld.shape is GroupShape.PUNG else kong).format(face=face_name(meld.tile))


def told(event: HandEvent, view: View, company: Company) -> str:
    """Nothing for a draw that is hidden, or for the end of the hand, which has its sheet."""
    by = company.says
    match event:
        case Dealt(dealer):
            return by(dealer, tr("You deal."), tr("{seat} deals."))
        case Drew(seat, tile, _, red) if tile is not None:
            return by(seat, tr("You draw {face}."), tr("{seat} draws {face}."), face=tile_name(tile, red))
        case Discarded(seat, tile, True, red):
            mine = tr("You declare riichi, and discard {face}.")
            return by(
                seat,
                mine,
                tr("{seat} declares riichi, and discards {face}."),
                face=tile_name(tile, red),
            )
        case Discarded(seat, tile, _, red):
            return by(
                seat, tr("You discard {face}."), tr("{seat} discards {face}."), face=tile_name(tile, red)
            )
        case BonusLaid(seat, tile):
            return by(seat, tr("You lay out {face}."), tr("{seat} lays out {face}."), face=face_name(tile))
        case PickedUp(seat, _, tile):
            return by(seat, tr("You pick up {face}."), tr("{seat} picks up {face}."), face=face_name(tile))
        case Claimed(seat, _, _, meld):
            return by(
                seat, tr("You claim it. {meld}."), tr("{seat} claims it. {meld}."), meld=meld_name(meld)
            )
        case KongDeclared(seat, meld) if meld.tile == NO_TILE:
            return tr("{seat} declares a concealed kong.").format(seat=company.names[seat])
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


def prompt(view: View, company: Company, choices: Sequence[Move], one_click: bool = False) -> str:
    """What the player is asked to do now, if anything."""
    actions = {move.action for move in choices}
    if not actions - {Action.PASS}:
        return ""
    if view.offered is not None:
        if view.phase is Phase.ROBBING:
            text = tr("{seat} declares a kong of {face}. You can rob it and win.")
        elif Action.WIN in actions:
            text = tr("{seat} discards {face}, which completes your hand.")
        elif actions == {Action.PICK_UP, Action.PASS}:
            text = tr("{seat} discards {face}. Pick it up, or draw from the wall.")
        elif Action.PICK_UP in actions:
            text = tr("{seat} discards {face}. Claim it, pick it up, or draw from the wall.")
        else:
            text = tr("{seat} discards {face}. Claim it, or pass.")
        return text.format(seat=company.names[view.turn], face=tile_name(view.offered, view.latest_red))
    if Action.WIN in actions:
        return tr("Your hand is complete.")
    if Action.DISCARD not in actions:
        return refusal(MoveRefusal.KONG_IS_FORCED)
    if Action.DECLARE in actions:
        return tr("Your turn. You may declare riichi, or just discard.")
    if Action.CALL_OFF in actions:
        return tr("Your turn. You may call this hand off, or play on with a discard.")
    if Action.KONG in actions:
        return tr("Your turn. Declare a kong, or discard.")
    if one_click:
        return tr("Your turn. Choose a tile to discard.")
    return tr("Your turn. Choose a tile, and choose it again to discard it.")


def refusal(reason: object) -> str:
    if isinstance(reason, Enum) and isinstance(reason.value, Phrase):  # a rule set's own
        return say(reason.value)
    reasons: dict[object, str] = {
        MoveRefusal.ANSWER_FIRST: tr("First answer the tile on offer, with one of the buttons."),
        MoveRefusal.JUST_PICKED_UP: tr(
            "A tile that you have picked up cannot be discarded in the same turn."
        ),
        MoveRefusal.KONG_IS_FORCED: tr("Under these rules, four alike must be laid down as a kong."),
        MoveRefusal.NOT_YOUR_TURN: tr("It is not your turn yet."),
        MoveRefusal.WORTH_TOO_LITTLE: tr("The hand is complete, but worth too little to win with."),
    }
    return reasons.get(reason, tr("That is not possible now."))


def outranked(answer: Move | None, events: Sequence[HandEvent], company: Company) -> str:
    """Why the player's claim came to nothing, if it did."""
    for event in events if answer and answer.action is not Action.PASS else ():
        if isinstance(event, Claimed) and event.seat != ME:
            return tr("{seat} gets the tile: a pung or a kong comes first.").format(
                seat=company.names[event.seat]
            )
        if isinstance(event, HandEnded) and event.result.winners and ME not in event.result.winning_seats:
            if answer and answer.action is Action.WIN:
                return tr("Another player wins on the same tile, and is earlier in turn.")
            return tr("Another player wins on that tile, which comes before your claim.")
    return ""


def hand_ending(result: HandResult, company: Company) -> tuple[str, str]:
    """A headline, and how it came about."""
    names = company.names
    if not result.winners:
        how = say((result.no_win or WALL_RAN_OUT).sentence)
        if ready := ", ".join(names[seat] for seat in result.ready):
            how += " " + tr("Ready: {seats}.").format(seats=ready)
        return tr("Drawn hand"), how
    first = result.winners[0]
    if result.winners[1:]:
        title = tr("Winners: {seats}").format(seats=", ".join(names[seat] for seat in result.winning_seats))
    elif first.seat == company.me:
        title = tr("You win the hand!")
    else:
        title = tr("{seat} wins the hand").format(seat=names[first.seat])
    if first.win is None:
        return title, ""
    if first.giver is None:
        how = tr("With {face}, drawn from the wall.")
    else:
        how = (
            tr("With {face}, taken from you.")
            if first.giver == company.me
            else tr("With {face}, taken from {seat}.")
        )
    return title, how.format(face=face_name(first.win.tile), seat=names[first.giver or ME])


def game_ending(game: GameView) -> str:
    company = Company.of(game.hand, game.sitters)
    leaders = [seat for place, seat, _ in game.ledger.placings if place == 1]
    if company.me is not None and game.ledger.won_by(company.me):
        return tr("You win the game!") if len(leaders) == 1 else tr("You share first place!")
    if len(leaders) == 1:
        return tr("{seat} wins the game").format(seat=company.names[leaders[0]])
    return tr("The game ends in a tie")


def aftermath(game: GameView) -> str:
    """Of a finished hand: how its total became the winner's gain, and who deals next."""
    ledger = game.ledger
    said = list(map(say, game.rules.explain_payments(ledger.balances[-2], ledger.results[-1])))
    if not ledger.over:
        company = Company.of(game.hand, game.sitters)
        said.append(company.says(ledger.now.dealer, tr("You deal next."), tr("{seat} deals next.")))
    return " ".join(said)
