"""What the puzzles say about what has just happened."""

from PySide6.QtCore import QLocale

from mahjongconnect.engine.puzzle.events import Checked, Event, Happened, Hinted, PairRefused
from mahjongconnect.games.pairs.challenge import Challenge
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.rules import Refusal
from mahjongconnect.ui.kit.text import tr, trn


def message(event: Event, play: Play) -> str:
    """A sentence to show, or nothing where the board or a panel says it all."""
    if isinstance(play.setup, Challenge):
        from mahjongconnect.ui.puzzle import challenges

        if text := challenges.message(event, play):
            return text
    match event:
        case PairRefused(obstacle):
            return refusal(obstacle.reason, len(obstacle.blockers))
        case Checked(True):
            return tr("Yes: this board can still be cleared.")
        case Checked(None):
            return tr("The coach does not know. This board is too tangled to decide.")
        case Hinted(None):
            return tr("This pair is legal, but the coach does not know whether it keeps the board winnable.")
        case Happened.LOADED if play.practice and not play.outcome:
            return tr("This is practice: it changes no statistic.")
        case Happened.WAYS_OFFERED:
            return tr("There is more than one way. Choose with the round buttons.")
        case Happened.REWOUND:
            return tr("The board can be cleared from here.")
        case Happened.REWOUND_UNSURE:
            return tr("The board can be cleared from here. The coach could not decide some later positions.")
        case Happened.RESCUED:
            return trn(
                "The tiles were shuffled, at the cost of a life. {n} life left.",
                "The tiles were shuffled, at the cost of a life. {n} lives left.",
                play.shuffles_left + 1,
            )
        case Happened.SHUFFLED:
            return trn(
                "The board can be cleared. {n} shuffle left.",
                "The board can be cleared. {n} shuffles left.",
                play.shuffles_left,
            )
    return ""


def refusal(reason: Refusal, blockers: int) -> str:
    match reason:
        case Refusal.DIFFERENT_FACES:
            return tr("Those faces are different.")
        case Refusal.TOO_MANY_BENDS:
            return tr("Too many bends: a line may turn twice at most.")
        case Refusal.WALLED_IN:
            return trn(
                "No way through: {n} tile is in the way.",
                "No way through: {n} tiles are in the way.",
                blockers,
            )
        case Refusal.STONE_IN_THE_WAY:
            return tr("A stone is in the way, and no line can cross it.")
        case Refusal.ONE_BEND_ONLY:
            return tr("With pushing a line may turn only once, and no push brings these two into line.")
        case Refusal.NEEDS_A_PUSH:
            return tr("These two need a push: drag one into line with the other.")
        case Refusal.NOTHING_TO_PUSH:
            return tr("There is nothing to push that way.")
        case Refusal.NO_ROOM_TO_PUSH:
            return tr("The gap is too short to push these tiles that far.")
        case Refusal.NO_TWIN_IN_LINE:
            return tr("A push must bring the tile into line with a twin.")
        case Refusal.COVERED:
            return trn(
                "Covered: {n} tile above must go first.", "Covered: {n} tiles above must go first.", blockers
            )
        case Refusal.BOTH_SIDES:
            return tr("Blocked on both sides: clear its left or its right first.")
        case Refusal.NO_PAIR:
            return tr("No pair can be taken as the board lies.")
        case Refusal.NO_HINTS:
            return tr("No hints are left.")
        case Refusal.LAST_PAIR:
            return tr("No need to shuffle: the last pair can be taken.")
        case Refusal.NO_SHUFFLES:
            return tr("No shuffles are left.")
    return tr("That cannot be done now.")


def combo_text(multiplier: float) -> str:
    return f"×{QLocale().toString(multiplier)}"


def why_no_best(play: Play) -> str:
    """Why a finished game is kept out of the bests, if it is."""
    used = play.counters
    if play.practice:
        return tr("This was practice, so no statistic has changed.")
    if play.unaided or play.board.mask:
        return ""
    if used.hints:
        return tr("It does not count for your best, because you used a hint.")
    if used.coached:
        return tr("It does not count for your best, because the coach helped.")
    if used.undos:
        return tr("It does not count for your best, because you used Undo.")
    return tr("It does not count for your best, because you used a shuffle.")
