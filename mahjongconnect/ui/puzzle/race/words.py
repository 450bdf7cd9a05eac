"""How a race stands, in words."""

from collections.abc import Sequence

from mahjongconnect.engine.puzzle.race import Lap, Racer, RaceState
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, duration


def board_title(state: RaceState) -> str:
    return tr("Board {number}").format(number=state.board) if state.best_of > 1 else ""


def standing(racer: Racer, state: RaceState) -> str:
    if state.lap is Lap.DEALING:
        return ""
    if not racer.left:
        return tr("Cleared in {time}").format(time=duration(racer.seconds))
    return dotted(trn("{n} tile left", "{n} tiles left", racer.left), tr("Stuck") * racer.out)


def wins_text(racer: Racer, state: RaceState) -> str:
    return trn("{n} win", "{n} wins", racer.wins) if state.best_of > 1 else ""


def outcome(state: RaceState, seat: int | None, names: Sequence[str], over: bool) -> str:
    """Of the race, or of a board that is not its last."""
    first = [each for each, racer in enumerate(state.racers) if racer.place == 1]
    if len(first) != 1:
        return tr("The race ends in a tie") if over else tr("This board ends in a tie")
    if first == [seat]:
        return tr("You win the race!") if over else tr("You win this board!")
    return (tr("{name} wins the race") if over else tr("{name} wins this board")).format(name=names[first[0]])


def situation(state: RaceState, seat: int | None, stuck: bool) -> str:
    """What a racer needs to be told besides the board."""
    if state.lap is Lap.DEALING:
        return tr("Dealing…")
    if state.lap is Lap.COUNTING:
        return tr("The first to clear the board wins.")
    if state.lap is Lap.RACING and seat is not None and state.racers[seat].out:
        return tr("No pair is left, and no shuffle. The others race on.")
    return tr("No pairs left to take") if state.lap is Lap.RACING and stuck else ""


def hint_text(state: RaceState) -> str:
    return tr("Hint") if state.hints is None else tr("Hint ({left})").format(left=state.hints)


def shuffle_text(state: RaceState) -> str:
    return tr("Shuffle ({left})").format(left=state.shuffles)
