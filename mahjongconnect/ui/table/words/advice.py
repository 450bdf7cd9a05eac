"""Hints and the guide, in plain words."""

from PySide6.QtCore import QLocale

from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.guide import Outlook, WinningTile
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, moves_of
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, face_name, number
from mahjongconnect.ui.table.words.names import action_name, romanised_call, say, sentences, tile_list


def move_name(move: Move, view: View) -> str:
    if call := romanised_call(move.action, view.rules, view.offered is None):
        if move.action in (Action.WIN, Action.CALL_OFF):
            return call
        tiles = move.meld.tiles if move.action is Action.CHOW else (move.tile,)
        return tr("{call}: {tiles}").format(call=call, tiles=tile_list(tiles))
    match move.action:
        case Action.WIN:
            return tr("Declare Mahjong")
        case Action.PASS:
            picks_up = moves_of(view, Action.PICK_UP)
            return tr("Draw from the wall") if picks_up else action_name(move.action, view.rules)
        case Action.CALL_OFF:
            return action_name(move.action, view.rules)
        case Action.CHOW:
            return tr("Chow: {tiles}").format(tiles=tile_list(move.meld.tiles))
    return {
        Action.DISCARD: tr("Discard {face}"),
        Action.DECLARE: tr("Declare riichi and discard {face}"),
        Action.PUNG: tr("Pung: {face}"),
        Action.KONG: tr("Kong: {face}"),
        Action.PICK_UP: tr("Pick up {face}"),
    }[move.action].format(face=face_name(move.tile))


def hint_text(advice: Advice, view: View) -> str:
    return sentences(move_name(advice.move, view), reason_text(advice))


def reason_text(advice: Advice) -> str:
    useful, score = advice.useful, number(advice.likely_score)
    if advice.because:
        return say(advice.because)
    if advice.aim:
        text = tr("That plays for “{aim}”, and a win with it scores {score} or more.")
        if advice.reason is Reason.HOLD_OUT:
            text = tr("You could win now, but “{aim}” is near, and a win with it scores {score} or more.")
        return text.format(aim=say(advice.aim.name), score=number(advice.aim_score))
    if advice.reason in (Reason.READY, Reason.CLAIM_READY):
        return trn(
            "That leaves you one tile from a win, and {n} unseen tile completes the hand.",
            "That leaves you one tile from a win, and {n} unseen tiles complete the hand.",
            useful,
        )
    if advice.reason is Reason.MOST_DRAWS:
        return trn(
            "That is the quickest way: {n} unseen tile would then bring you nearer to a win.",
            "That is the quickest way: {n} unseen tiles would then bring you nearer to a win.",
            useful,
        )
    slower = tr("It is a little slower, but a win would then score about {score}.")
    return {
        Reason.WIN: tr("Your hand is complete, and scores {score}."),
        Reason.HOLD_OUT: tr("You could win now, but a much better hand is likely: about {score}."),
        Reason.ON_BALANCE: tr("Another move is quicker, but on balance this one does slightly better."),
        Reason.ONLY_MOVE: tr("There is no other move."),
        Reason.KONG: tr("It brings you an extra tile from the wall."),
        Reason.BETTER_SHAPE: tr(
            "Another discard leaves more good draws now, but this hand is easier to finish."
        ),
        Reason.FOR_GOAL: slower,
        Reason.FOR_POINTS: slower,
        Reason.SAFEST: tr("Somebody may be close to a win, and this tile is less likely to give it to them."),
        Reason.CLAIM_SPEEDS: tr("It brings you a tile nearer to a win."),
        Reason.CLAIM_IMPROVES: tr("It brings you no nearer, but leaves a hand that is easier to finish."),
        Reason.CLAIM_FOR_VALUE: tr("It makes the hand worth more: a win would then score about {score}."),
        Reason.PASS_NO_GAIN: tr("Taking it would bring you no nearer to a win."),
        Reason.PASS_CONCEALED: tr("Your hand is worth more while it stays concealed."),
        Reason.PASS_FOR_VALUE: tr("Your hand is worth more without it: a win would score about {score}."),
        Reason.PASS_BETTER_CHANCE: tr("Taking it would leave a hand that is harder to finish, or less safe."),
    }[advice.reason].format(score=score)


def chance_text(chance: float) -> str:
    """A small chance keeps a decimal, so that it does not read as none."""
    figure = QLocale().toString(100.0 * chance, "f", int(0 < chance < 0.0095))
    return tr("{number}%").format(number=figure)


def cost_figure(cost: float) -> str:
    return QLocale().toString(float(cost), "f", int(cost < 100))


def distance_text(distance: int) -> str:
    if distance == 0:
        return tr("Your hand is complete")
    if distance == 1:
        return tr("Ready: one tile from a win")
    return trn("{n} tile from a win", "{n} tiles from a win", distance)


def useful_text(outlook: Outlook) -> str:
    if outlook.wins:
        unseen = sum(win.unseen for win in outlook.wins if not (win.claimed_lacks and win.self_drawn_lacks))
        return trn("{n} unseen tile wins", "{n} unseen tiles win", unseen)
    return trn("{n} unseen tile helps", "{n} unseen tiles help", outlook.useful)


def outlook_lines(outlook: Outlook, backward: bool) -> tuple[str, str]:
    """More tiles help a hand that has gone backward, so their number must not read as praise."""
    if not backward and outlook.lacks:
        return tr("Ready, but not worth enough"), say(outlook.lacks)
    if not backward and outlook.wins and all(win.claimed_lacks for win in outlook.wins):
        return tr("Ready for a self-draw only"), useful_text(outlook)
    if not backward:
        return distance_text(outlook.distance), useful_text(outlook)
    return (
        trn("A step back: {n} tile from a win", "A step back: {n} tiles from a win", outlook.distance),
        tr("it takes an extra draw to get back to where you are"),
    )


def outlook_text(outlook: Outlook, backward: bool) -> str:
    """All that the guide's strip shows, for a screen reader."""
    details = [*map(_spoken_win, outlook.wins)] or [
        tile_list(draw.tile for draw in outlook.draws if draw.unseen)
    ]
    return sentences(*outlook_lines(outlook, backward), *(() if backward else details))


def if_drawn_text(win: WinningTile) -> str:
    if win.self_drawn_lacks:
        return tr("too little to win")
    text = tr("wins only if drawn: {total}") if win.claimed_lacks else tr("{total} if drawn")
    return text.format(total=number(win.self_drawn))


def _spoken_win(win: WinningTile) -> str:
    face = face_name(win.tile)
    if win.claimed_lacks:
        return dotted(face, trn("{n} left", "{n} left", win.unseen), if_drawn_text(win))
    return tr("{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn").format(
        face=face, unseen=win.unseen, claimed=win.claimed, drawn=win.self_drawn
    )
