"""The figures that every Connect board shows."""

from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.score import COMBO_MS
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.puzzle.figures import Figure, Gauge
from mahjongconnect.ui.puzzle.words import combo_text


def score_figures(play: Play, seconds: float) -> list[Figure]:
    if play.score is None:
        return []
    return [Figure(tr("Score"), number(play.score), lit=True), _combo_figure(play, seconds)]


def _combo_figure(play: Play, seconds: float) -> Figure:
    combo = play.combo
    if combo is None or play.outcome or combo.ends / 1000 <= seconds:
        return Figure(tr("Combo"), combo_text(1))
    gauge = Gauge(combo.ends / 1000, COMBO_MS / 1000)
    return Figure(tr("Combo"), combo_text(combo.multiplier), lit=combo.level > 0, gauge=gauge)
