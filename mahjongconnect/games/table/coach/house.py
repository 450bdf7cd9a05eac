"""The coach's judgement under the house rules: the expert's move, and why it makes it."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.expert.judge import Judge, Option, summed
from mahjongconnect.games.table.bots.expert.options import options, stakes
from mahjongconnect.games.table.bots.expert.payoffs import denial, house
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.bots.expert.reading import TableReading
from mahjongconnect.games.table.coach.house_aims import least_total, nearest_route
from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.guide import Outlook, outlook, winning_total
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, counts_after
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import Pattern

_NEGLIGIBLE = 0.5  # expected points, where a win is paid once
_NOTABLE_RISK = 0.005
_NOTABLE_LEAD = 1.15
_NOTABLE_AIM = 0.97  # a rule is named only if the move's lead shrinks to this share without it
_LONGEST_DETOUR = 3  # tiles beyond the shortest way to a win, past which an aim is too far off to name
_LEANING = 0.5  # the power of its payoff by which a winning hand is the likelier for being played for


def advise(view: View) -> Advice:
    best, *others = options(view)
    if best.move.action is Action.WIN:
        return Advice(best.move, Reason.WIN, 0, 0, winning_total(view))
    after = _after(view, best)
    reason, aim = _explain(view, best, others)
    aim_score = least_total(view, aim, house(view).limit) if aim else 0
    return Advice(best.move, reason, after.distance, after.useful, _likely_score(view, best), aim, aim_score)


def costs(view: View) -> dict[Move, float]:
    found = options(view)
    return {option.move: max(0.0, found[0].worth - option.worth) * stakes(view) for option in found}


def negligible(view: View) -> float:
    return _NEGLIGIBLE * stakes(view)


def dangers(view: View) -> dict[Face, float]:
    reading = TableReading(view)
    return {tile: reading.danger(tile).win for tile in view.hand}


def _explain(view: View, best: Option, others: list[Option]) -> tuple[Reason, Pattern | None]:
    if not others:
        return Reason.ONLY_MOVE, None
    if wins := _of(others, Action.WIN):
        return _for_value(view, best, wins[0], Reason.HOLD_OUT)
    match best.move.action:
        case Action.KONG:
            return Reason.KONG, None
        case Action.DISCARD:
            return _explain_discard(view, best, _of(others, Action.DISCARD))
        case Action.PASS:
            return _explain_pass(view, best, others)
        case _:
            return _explain_claim(view, best, _of(others, Action.PASS)[0])


def _explain_discard(view: View, best: Option, others: list[Option]) -> tuple[Reason, Pattern | None]:
    fastest = max([best, *others], key=lambda option: _speed(view, option))
    if fastest is best:
        return Reason.READY if _after(view, best).distance == 1 else Reason.MOST_DRAWS, None
    appraiser = Appraiser(view)
    if fastest.risk > best.risk + _NOTABLE_RISK and _sum(appraiser, fastest) > _sum(appraiser, best):
        return Reason.SAFEST, None
    if _likelier(view, best, fastest):
        return Reason.BETTER_SHAPE, None
    reason, aim = _for_value(view, best, fastest, Reason.FOR_POINTS)
    return Reason.FOR_GOAL if aim else reason, aim


def _explain_claim(view: View, best: Option, passing: Option) -> tuple[Reason, Pattern | None]:
    away = _after(view, best).distance
    if away < _after(view, passing).distance:
        return Reason.CLAIM_READY if away == 1 else Reason.CLAIM_SPEEDS, None
    if _likelier(view, best, passing):
        return Reason.CLAIM_IMPROVES, None
    return _for_value(view, best, passing, Reason.CLAIM_FOR_VALUE)


def _explain_pass(view: View, best: Option, claims: list[Option]) -> tuple[Reason, Pattern | None]:
    appraiser = Appraiser(view)
    nearer = [claim for claim in claims if _distance_on_claiming(view, claim.move) < appraiser.distance]
    if not nearer:
        return Reason.PASS_NO_GAIN, None
    claim = nearer[0]
    safer = claim.risk > best.risk + _NOTABLE_RISK and _sum(appraiser, claim) > _sum(appraiser, best)
    if safer or _likelier(view, best, claim):
        return Reason.PASS_BETTER_CHANCE, None
    reason, aim = _for_value(view, best, claim, Reason.PASS_FOR_VALUE)
    return (Reason.PASS_CONCEALED, None) if aim is patterns.CONCEALED_HAND else (reason, aim)


def _for_value(view: View, best: Option, rival: Option, reason: Reason) -> tuple[Reason, Pattern | None]:
    """Value is given as the reason only where an aim or the figures bear it out."""
    if aim := _aim(view, best, rival):
        return reason, aim
    return reason if _likely_score(view, best) > _likely_score(view, rival) else Reason.ON_BALANCE, None


def _of(found: list[Option], action: Action) -> list[Option]:
    return [option for option in found if option.move.action is action]


def _after(view: View, option: Option) -> Outlook:
    return outlook(view, option.counts, option.melds)


def _distance_on_claiming(view: View, move: Move) -> int:
    return view.rules.distance(counts_after(view, move))


def _speed(view: View, option: Option) -> tuple[int, int]:
    after = _after(view, option)
    return -after.distance, after.useful


def _sum(appraiser: Appraiser, option: Option) -> float:
    """On one scale for all discards, and on another for a pass and the claims beside it."""
    return summed(
        appraiser, option if option.move.action is Action.DISCARD else option._replace(discard=None)
    )


def _likelier(view: View, best: Option, rival: Option) -> bool:
    """Whether the move would still be the better one if all wins scored alike, and by nearly as much."""
    chances = {option.move: option.hand for option in Judge(view, Appraiser(view, power=0.0)).options()}
    own, other = chances[best.move], chances[rival.move]
    likelier = own * best.correction >= other * rival.correction
    return likelier and best.hand * other <= _NOTABLE_LEAD * rival.hand * own


def _aim(view: View, best: Option, rival: Option) -> Pattern | None:
    """Of the scoring rules that the move serves, the one to which it owes most of its lead over the rival."""

    def lead(ignored: Pattern | None) -> float:
        appraiser = Appraiser(view, ignored=ignored)
        own = _sum(appraiser, best)
        return own if rival.move.action is Action.WIN else own / (_sum(appraiser, rival) or 1.0)

    leads = {
        line.pattern: lead(line.pattern)
        for line in view.rules.in_force
        if _serves(view, best, rival, line.pattern)
    }
    aim = min(leads, key=leads.__getitem__, default=None)
    return aim if aim and leads[aim] < _NOTABLE_AIM * lead(None) else None


def _serves(view: View, best: Option, rival: Option, aim: Pattern) -> bool:
    """The aim is in reach, and nearer than after the rival; and the move keeps no useless tile for a useful one."""
    lacking, kinds = nearest_route(view, aim, best.counts, best.melds)
    if lacking > view.rules.distance(best.counts) + _LONGEST_DETOUR:
        return False
    if best.discard in kinds and any(held and tile not in kinds for tile, held in enumerate(best.counts)):
        return False
    if rival.move.action is Action.WIN:
        return least_total(view, aim, house(view).limit) > winning_total(view)
    return lacking < nearest_route(view, aim, rival.counts, rival.melds).lacking


def _likely_score(view: View, option: Option) -> int:
    if option.move.action is Action.WIN:
        return winning_total(view)
    after = _after(view, option)
    if after.distance == 1 and after.useful:
        others = view.rules.players - 1
        totals = sum(win.unseen * (win.self_drawn + others * win.claimed) for win in after.wins)
        return round(totals / (after.useful * view.rules.players))
    chances, payoffs = (
        Appraiser(view, power).sums(option.counts, option.melds).whole for power in (_LEANING, _LEANING + 1)
    )
    return min(house(view).limit, round(payoffs / chances - denial(view.rules))) if chances > 0 else 0
