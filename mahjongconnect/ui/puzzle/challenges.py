"""A daily challenge in words and figures."""

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS
from mahjongconnect.engine.puzzle.events import Checked, Event, Happened, Hinted
from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.games.pairs.challenge import Challenge, Kind
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import duration
from mahjongconnect.ui.puzzle.figures import Figure, Gauge

_URGENT_SECONDS = 15


def kind_title(kind: Kind) -> str:
    return {
        Kind.SPRINT: tr("Sprint"),
        Kind.GOLDEN: tr("Golden tile"),
        Kind.SUIT: tr("One suit"),
        Kind.LEVEL: tr("Level ground"),
        Kind.TREASURE: tr("Treasure hunt"),
        Kind.DRAGONS: tr("Dragon hunt"),
        Kind.LANDSLIDE: tr("Landslide"),
    }[kind]


def challenge_title(kind: Kind) -> str:
    return tr("Challenge: {kind}").format(kind=kind_title(kind))


def variant_title(variant: str) -> str:
    """Nothing, unless the variant is a challenge's."""
    return next((challenge_title(kind) for kind in Kind if kind.variant == variant), "")


def goal_text(challenge: Challenge) -> str:
    task = challenge.task
    board, goal = task.deal.board, task.goal
    pairs = goal.pairs_allowed(board) if goal and goal.keep else len(task.deal.line)
    time, suit = duration(task.seconds or 0), _suit_name(challenge)
    return {
        Kind.SPRINT: trn("Take {n} pair in {time}", "Take {n} pairs in {time}", pairs, time=time),
        Kind.GOLDEN: tr("Dig out the golden tile and take it"),
        Kind.SUIT: trn(
            "Take all the {suit} within {n} pair", "Take all the {suit} within {n} pairs", pairs, suit=suit
        ),
        Kind.LEVEL: tr("Take every tile above the bottom layer"),
        Kind.TREASURE: trn(
            "Take the golden tiles within {n} pair", "Take the golden tiles within {n} pairs", pairs
        ),
        Kind.DRAGONS: tr("Take all twelve dragons in {time}").format(time=time),
        Kind.LANDSLIDE: tr("Clear the falling board in {time}").format(time=time),
    }[challenge.kind]


def golden_places(challenge: Challenge) -> list[int]:
    goal = challenge.task.goal
    return list(places_in(goal.targets)) if goal and challenge.kind in (Kind.GOLDEN, Kind.TREASURE) else []


def progress(play: Play) -> tuple[int, int]:
    """How much of the goal is done, and out of how much: in its tiles if it names any, or else in pairs."""
    goal, start = play.goal, play.deal.board
    if goal and goal.targets:
        return (goal.targets & ~play.board.mask).bit_count(), goal.targets.bit_count()
    return play.pairs_cleared, (len(start) - ((goal and goal.leave) or 0)) // 2


def progress_text(play: Play) -> str:
    return "{} / {}".format(*progress(play))


def figures(challenge: Challenge, play: Play, seconds: float) -> list[Figure]:
    shown = [Figure(tr("Goal"), goal_text(challenge), across=True)]
    if challenge.kind is Kind.GOLDEN and not play.outcome:
        [place] = golden_places(challenge)
        blocked = play.rules.tile_obstacle(play.board, place)
        shown.append(Figure(tr("In the way"), str(len(blocked.blockers) if blocked else 0), lit=True))
    else:
        shown.append(Figure(_progress_caption(challenge), progress_text(play), lit=True))
    if play.goal and play.goal.keep:
        allowed = play.goal.pairs_allowed(play.board)
        shown.append(Figure(tr("Pairs to spend"), str(allowed), urgent=allowed <= 2))
    if limit := play.time_limit:
        left = limit - int(seconds)
        return [
            *shown,
            Figure(tr("Time left"), duration(left), False, left <= _URGENT_SECONDS, Gauge(limit, limit)),
        ]
    return [*shown, Figure(tr("Pairs cleared"), str(play.pairs_cleared))] if len(shown) == 2 else shown


def message(event: Event, play: Play) -> str:
    """What the coach says about the goal. It judges the tiles, and cannot know how quick the player is."""
    match event:
        case Checked(True) | Happened.REWOUND if play.time_limit:
            return tr("The tiles still allow the goal, if you are quick enough.")
        case Checked(True):
            return tr("Yes: the goal can still be reached.")
        case Checked(None):
            return tr("The coach does not know whether the goal can still be reached.")
        case Hinted(None):
            return tr("This pair is legal, but the coach does not know whether it leads to the goal.")
        case Happened.REWOUND:
            return tr("The goal can be reached from here.")
        case Happened.REWOUND_UNSURE:
            return tr("The tiles allow the goal from here. The coach could not decide some later positions.")
    return ""


def outlook(reachable: bool | None, reached: bool) -> str:
    """From a position of a review."""
    if reached:
        return tr("Goal reached!")
    if reachable is None:
        return tr("The coach does not know whether the goal can still be reached.")
    return (
        tr("The goal can be reached from here.") if reachable else tr("The goal cannot be reached from here.")
    )


def why_missed(play: Play) -> str:
    if play.out_of_time:
        return tr("Time is up.")
    if play.outcome is Outcome.ENDED:
        return tr("This game was abandoned.")
    if play.goal and not play.goal.pairs_allowed(play.board):
        pairs = play.pairs_cleared
        return trn("You have spent your {n} pair.", "You have spent your {n} pairs.", pairs)
    return tr("No pair can be taken as the board lies.")


def _progress_caption(challenge: Challenge) -> str:
    return {
        Kind.GOLDEN: tr("Golden tiles"),
        Kind.TREASURE: tr("Golden tiles"),
        Kind.SUIT: _suit_name(challenge),
        Kind.LEVEL: tr("Upper tiles", "above the bottom layer"),
        Kind.DRAGONS: tr("Dragons"),
    }.get(challenge.kind, tr("Pairs cleared"))


def _suit_name(challenge: Challenge) -> str:
    task = challenge.task
    face = task.deal.board.faces[next(places_in(task.goal.targets), 0) if task.goal else 0]
    return tr("Characters") if face in CHARACTERS else tr("Bamboo") if face in BAMBOO else tr("Circles")
