"""The three presets of the house rules."""

from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.hand.ruleset import Preset
from mahjongconnect.games.table.options import DealerStays, FirstDealer, KongShows, WallBreak
from mahjongconnect.games.table.rules.house.ruleset import HouseRules, Settlement

PRESETS = (
    Preset(
        HouseRules("quick"),
        phrase("Quick"),
        phrase("One hand of a few minutes, for two to six players. The best place to start."),
    ),
    Preset(
        HouseRules(
            "four-rounds",
            bonus_tiles=True,
            wind_rounds=4,
            dealer_stays=DealerStays.ON_WIN_OR_DRAW,
            winds_score=True,
            reserve=14,
            wall_break=WallBreak.ONE_THROW,
            kong_scores_as_pung=True,
            settlement=Settlement.ALL_PAY,
            dealer_doubled=True,
        ),
        phrase("Four rounds"),
        phrase("A full game of 16 hands or more, with winds and flowers. The losers pay the winner."),
    ),
    Preset(
        HouseRules(
            "traditional",
            wind_rounds=4,
            first_dealer=FirstDealer.HIGHEST_DIE,
            dealer_stays=DealerStays.ON_WIN,
            winds_score=True,
            reserve=14,
            wall_break=WallBreak.TWO_THROWS,
            forced_kongs=True,
            concealed_kong_shows=KongShows.ONE_TILE,
            rob_concealed_kongs=True,
            shared_discards=True,
            pick_up=True,
            thirteen_orphans=True,
        ),
        phrase("Traditional"),
        phrase("Old customs: see the wall built and broken, and pick up a discard instead of drawing."),
    ),
)
