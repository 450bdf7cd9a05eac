"""How far the player has come in Journey and Arcade."""

from mahjongconnect.engine.connect.settings import LAST_PACE
from mahjongconnect.games.connect.arcade import PACES, USUAL_PACE, variant_of
from mahjongconnect.games.connect.journey import Progress
from mahjongconnect.games.connect.modes import JOURNEY
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.storage.settings import Settings
from mahjongconnect.storage.statistics import Finished, Measure, Statistics


def journey_progress(statistics: Statistics) -> Progress:
    return Progress(
        {int(seed): stars for seed, stars in statistics.stars(ConnectSetup.game, JOURNEY).items()}
    )


def arcade_top_ten(statistics: Statistics, pace: str) -> list[Finished]:
    return statistics.top_ten(ConnectSetup.game, variant_of(pace), Measure.SCORE)


def last_pace(settings: Settings) -> str:
    return pace if (pace := LAST_PACE.of(settings)) in PACES else USUAL_PACE
