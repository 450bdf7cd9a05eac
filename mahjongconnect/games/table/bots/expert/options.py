"""What each legal move is worth: the first estimates, corrected by the network where it has been taught."""

from collections.abc import Iterable

from mahjongconnect.games.table.bots.expert.features import Describer
from mahjongconnect.games.table.bots.expert.judge import Judge, Option
from mahjongconnect.games.table.bots.expert.network import factor
from mahjongconnect.games.table.bots.expert.payoffs import house
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.distance import distance
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import count_kinds

_SHORTLIST = 5  # options that are put to the network; it was never taught the poorer ones
_DOUBT = 1.3  # by which an estimate must beat a win that is there for the taking
_TAUGHT_PLAYERS = 4


def options(view: View) -> list[Option]:
    """One for each legal move, the best first."""
    appraiser = Appraiser(view)
    found = _ranked(view, Judge(view, appraiser).options())
    wins = [option for option in found if option.move.action is Action.WIN]
    others = [option for option in found if option not in wins]
    if _is_taught(view, appraiser):
        others = _corrected(view, appraiser, others)
    if wins:
        others = [option._replace(correction=option.correction / _DOUBT) for option in others]
    return _ranked(view, wins + others)


def _is_taught(view: View, appraiser: Appraiser) -> bool:
    for_orphans = appraiser.distance < distance(count_kinds(view.hand))
    return view.rules.players == _TAUGHT_PLAYERS and not view.rules.pick_up and not for_orphans


def _corrected(view: View, appraiser: Appraiser, ranked: list[Option]) -> list[Option]:
    describer = Describer(view, appraiser)
    factors = [factor(describer.features(option, ranked[0])) for option in ranked[:_SHORTLIST]]
    factors += [min(factors) for _ in ranked[_SHORTLIST:]]
    return [option._replace(correction=own) for option, own in zip(ranked, factors, strict=True)]


def _ranked(view: View, found: Iterable[Option]) -> list[Option]:
    rules = view.rules
    # Rounded, so that moves that are equally good keep their order on every machine.
    return sorted(found, key=lambda option: (-round(option.worth, 9), rules.distance(option.counts)))


def stakes(view: View) -> float:
    """How far this seat's score moves for each point of a winning hand's total."""
    rules = house(view)
    if rules.settlement is Settlement.TALLY:
        return 1
    losers = rules.players - 1
    return losers + rules.dealer_doubled * (losers if view.dealer == ME else 1)
