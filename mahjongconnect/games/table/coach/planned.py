"""The coach's judgement under rules that have a playbook: the planning expert's move, and why it makes it."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.planner.bits import packed, unpacked
from mahjongconnect.games.table.bots.planner.goals import goal_of
from mahjongconnect.games.table.bots.planner.verdicts import Deliberation, Judgement
from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.coach.remarks import safety
from mahjongconnect.games.table.guide import Outlook, outlook, winning_total
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, moves_of
from mahjongconnect.games.table.scoring.pattern import Pattern

_NEGLIGIBLE = 0.02  # of a usual win
_NOTABLE_RISK = 0.005
_NOTABLE_GAIN = 1.05
_OUT_OF_REACH = (99, 0, 0)


class Why(NamedTuple):
    reason: Reason
    because: Phrase | None = None
    aim: Pattern | None = None


def advise(view: View) -> Advice:
    best, *others = Deliberation(view).verdicts()
    if best.move.action is Action.WIN:
        return Advice(best.move, Reason.WIN, 0, 0, winning_total(view))
    if best.move.action is Action.CALL_OFF:
        because = phrase("A new deal is likely to be worth more than this hand.")
        return Advice(best.move, Reason.NEW_DEAL, 0, 0, 0, because=because)
    after, why = _after(best), _explain(view, best, others)
    return Advice(best.move, why.reason, after.distance, _useful(after), 0, why.aim, because=why.because)


def costs(view: View) -> dict[Move, float]:
    found = Deliberation(view).verdicts()
    return {each.move: max(0.0, found[0].worth - each.worth) for each in found}


def negligible(view: View) -> float:
    return _NEGLIGIBLE * Deliberation(view).stakes.usual_win


def dangers(view: View) -> dict[Face, float]:
    chances = Deliberation(view).threats.chances
    return {tile: chances[tile] for tile in view.hand}


def _explain(view: View, best: Judgement, others: list[Judgement]) -> Why:
    if not others:
        return Why(Reason.ONLY_MOVE)
    match best.move.action:
        case Action.KONG:
            return Why(Reason.KONG)
        case Action.DECLARE:
            return Why(Reason.DECLARE, phrase("The hand is ready, and declaring it is worth the risk."))
        case Action.DISCARD:
            return _explain_discard(view, best, [each for each in others if each.move.discards])
        case Action.PASS:
            return _explain_pass(best, others)
        case _:
            return _explain_claim(best, next(each for each in others if each.move.action is Action.PASS))


def _explain_discard(view: View, best: Judgement, others: list[Judgement]) -> Why:
    if best.move._replace(action=Action.DECLARE) in moves_of(view, Action.DECLARE):
        because = phrase("The hand is ready, but declaring it would not repay the deposit and the risk.")
        return Why(Reason.STAY_QUIET, because)
    quickest = min([best, *others], key=_pace)
    if quickest is best:
        return _as_quick_as_any(_after(best), Reason.READY, Reason.MOST_DRAWS)
    if quickest.risk > best.risk + _NOTABLE_RISK and quickest.forecast.value >= best.forecast.value:
        known = safety(view).get(best.move.tile)
        return Why(Reason.SAFEST, known.why if known else None)
    if aim := _aim(best, quickest):
        because = phrase("Another discard is quicker, but this one does more for “{aim}”.", aim=aim.name)
        return Why(Reason.FOR_GOAL, because, aim)
    if _after(quickest).lacks:
        because = phrase("Another discard would leave the hand ready, but not worth enough to win with.")
        return Why(Reason.FOR_MINIMUM, because)
    if _richer(best, quickest):
        return Why(Reason.FOR_POINTS, phrase("Another discard is quicker, but this hand should score more."))
    if best.forecast.chance > quickest.forecast.chance:
        return Why(
            Reason.BETTER_SHAPE, phrase("Another discard is quicker, but this hand is likelier to win.")
        )
    return Why(Reason.ON_BALANCE)


def _as_quick_as_any(after: Outlook, ready: Reason, otherwise: Reason) -> Why:
    if after.lacks:
        because = phrase("That leaves the hand ready, though it must gain in value before it can win.")
        return Why(Reason.READY_TOO_CHEAP, because)
    return Why(ready if after.distance == 1 else otherwise)


def _explain_claim(best: Judgement, passing: Judgement) -> Why:
    after = _after(best)
    nearer = after.distance < _after(passing).distance
    if not (nearer and after.distance == 1) and (aim := _aim(best, passing, by_draws=False)):
        return Why(Reason.CLAIM_FOR_VALUE, phrase("It brings the hand nearer to “{aim}”.", aim=aim.name), aim)
    if nearer:
        return _as_quick_as_any(after, Reason.CLAIM_READY, Reason.CLAIM_SPEEDS)
    if best.forecast.chance > passing.forecast.chance:
        return Why(Reason.CLAIM_IMPROVES)
    return Why(
        Reason.ON_BALANCE, phrase("It brings you no nearer, but on balance it does better than passing.")
    )


def _explain_pass(best: Judgement, claims: list[Judgement]) -> Why:
    rules, now = best.position.view.rules, _after(best).distance
    claim = next((each for each in claims if rules.distance(each.position.counts) < now), None)
    if claim is None:
        return Why(Reason.PASS_NO_GAIN)
    if not claim.forecast.chance and best.forecast.chance:
        because = phrase("Taking it would leave no way in sight to a hand that is worth enough to win with.")
        return Why(Reason.FOR_MINIMUM, because)
    if aim := _aim(best, claim, by_draws=False):
        return Why(
            Reason.PASS_FOR_VALUE, phrase("Taking it would lead away from “{aim}”.", aim=aim.name), aim
        )
    if _richer(best, claim):
        if best.position.concealed:
            return Why(Reason.PASS_CONCEALED)
        return Why(Reason.PASS_FOR_VALUE, phrase("Your hand should score more without it."))
    if best.forecast.chance > claim.forecast.chance or claim.risk > _NOTABLE_RISK:
        return Why(Reason.PASS_BETTER_CHANCE)
    return Why(Reason.ON_BALANCE)


def _after(verdict: Judgement) -> Outlook:
    return outlook(verdict.position.view, unpacked(verdict.tiles), verdict.position.melds)


def _useful(after: Outlook) -> int:
    """As the guide counts them: for a ready hand, only the tiles that it may win on."""
    too_little = (win for win in after.wins if win.claimed_lacks and win.self_drawn_lacks)
    return after.useful - sum(win.unseen for win in too_little)


def _pace(verdict: Judgement) -> tuple[int, int]:
    after = _after(verdict)
    return after.distance, -_useful(after)


def _richer(best: Judgement, rival: Judgement) -> bool:
    """Whether a win would bring more."""
    own, other = best.forecast, rival.forecast
    return own.value * other.chance > _NOTABLE_GAIN * other.value * own.chance


def _aim(best: Judgement, rival: Judgement, by_draws: bool = True) -> Pattern | None:
    """Of the patterns that the hand is played for, the richest to which the move leaves it nearer than the rival.

    With `by_draws` it is enough to be as near, with more useful draws, or else with more tiles that it can use.
    """
    aims = best.forecast.goal.aims if best.forecast.goal else ()
    for aim in sorted(aims, key=lambda aim: -aim.worth):
        if aim.pattern:
            own, other = _reach(best, aim.pattern), _reach(rival, aim.pattern)
            if own < other if by_draws else own[0] < other[0]:
                return aim.pattern
    return None


def _reach(verdict: Judgement, pattern: Pattern) -> tuple[int, int, int]:
    """The tiles that the pattern's win lacks; then, as minus, the unseen tiles that help and the held ones that fit."""
    position, tiles = verdict.position, verdict.tiles
    goals = [goal for aim in position.ways_to(pattern) if (goal := goal_of((aim,), position.melds))]
    if not goals:
        return _OUT_OF_REACH
    away = min(goal.distance(tiles) for goal in goals)
    nearest = [goal for goal in goals if goal.distance(tiles) == away]
    useful = reduce(or_, [goal.useful(tiles) for goal in nearest])
    fitting = max((tiles & goal.limits.usable).bit_count() for goal in nearest)
    return away, -(useful & packed(position.unseen)).bit_count(), -fitting
