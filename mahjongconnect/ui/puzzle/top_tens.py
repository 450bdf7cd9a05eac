"""A kind of board's top tens, in words."""

from collections.abc import Sequence

from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure, Statistics
from mahjongconnect.ui.kit.ranking import Ranking
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import duration, number


def measure_name(measure: Measure) -> str:
    return {Measure.SCORE: tr("Score"), Measure.TIME: tr("Time"), Measure.SELECTIONS: tr("Selections")}[
        measure
    ]


def measured(result: Result, measure: Measure) -> str:
    if measure is Measure.TIME:
        return duration(result.seconds)
    return number(result.score if measure is Measure.SCORE else result.selections)


def rankings(
    statistics: Statistics, setup: Setup, measures: Sequence[Measure], own_id: str
) -> tuple[Ranking, ...]:
    """The top tens that have anything in them."""
    own, found = statistics.serial(own_id), []
    for measure in measures:
        if games := statistics.top_ten(setup.game, setup.variant, measure):
            values = tuple(measured(game.result, measure) for game in games)
            index = next((index for index, game in enumerate(games) if game.serial == own), None)
            found.append(Ranking(measure_name(measure), values, index))
    return tuple(found)


def placing(play: Play, found: Sequence[Ranking]) -> str:
    """Where a win stands, or why it stands nowhere. Help has its own sentence."""
    if play.replay and play.unaided:
        return tr("This deal was a replay, so it enters no top ten.")
    places = [ranking.own + 1 for ranking in found if ranking.own is not None]
    return tr("Number {place} in your top ten.").format(place=min(places)) if places else ""
