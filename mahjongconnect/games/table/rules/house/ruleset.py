"""A rule set is data: three presets, each of whose options the player may change."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Any

from mahjongconnect.core.errors import InputError

MAX_HANDS = 100  # in any game, however often the dealer stays

# The values that each whole-number option may take.
RANGES = {
    "players": range(2, 7),
    "wind_rounds": range(5),
    "hands": range(1, MAX_HANDS + 1),
    "reserve": range(31),
    "concealed_triplet_doubles": range(1, 3),
    "limit": range(20, 100_001),
}
PRESET_NAMES = ("traditional", "quick", "four-rounds")


class FirstDealer(Enum):
    HIGHEST_DIE = "highest-die"
    RANDOM = "random"


class DealerStays(Enum):
    NEVER = "never"
    ON_WIN = "on-win"
    ON_WIN_OR_DRAW = "on-win-or-draw"
    ALWAYS = "always"


class WallBreak(Enum):
    NOT_SHOWN = "not-shown"
    ONE_THROW = "one-throw"
    TWO_THROWS = "two-throws"  # with loose tiles


class KongShows(Enum):
    ONE_TILE = "one-tile"
    MIDDLE_TWO = "middle-two"

    @property
    def face_up(self) -> tuple[bool, ...]:
        """Which tiles of a concealed kong lie face up."""
        return (False, True, self is KongShows.MIDDLE_TWO, False)


class Settlement(Enum):
    TALLY = "tally"
    ALL_PAY = "all-pay"
    DISCARDER_PAYS = "discarder-pays"


@dataclass(frozen=True)
class RuleSet:
    """Always valid: making one, also with dataclasses.replace, raises InputError otherwise."""

    preset: str = "quick"  # the one that it started from
    players: int = 4
    bonus_tiles: bool = False
    wind_rounds: int = 0  # with none, the game lasts for `hands`
    hands: int = 1
    first_dealer: FirstDealer = FirstDealer.RANDOM
    dealer_stays: DealerStays = DealerStays.NEVER
    winds_score: bool = False
    reserve: int = 0
    wall_break: WallBreak = WallBreak.NOT_SHOWN
    forced_kongs: bool = False
    concealed_kong_shows: KongShows = KongShows.MIDDLE_TWO
    rob_concealed_kongs: bool = False
    shared_discards: bool = False
    pick_up: bool = False
    kong_scores_as_pung: bool = False
    thirteen_orphans: bool = False
    concealed_triplet_doubles: int = 1
    limit: int = 500
    settlement: Settlement = Settlement.TALLY
    dealer_doubled: bool = False  # in payments; a tally has none

    def __post_init__(self) -> None:
        for option in fields(self):
            if type(getattr(self, option.name)) is not type(option.default):
                raise _wrong_option(option.name)
        if self.preset not in PRESET_NAMES:
            raise _wrong_option("preset")
        if self.players not in RANGES["players"]:
            raise InputError("A table seats 2 to 6 players, not {players}.", players=self.players)
        for name, allowed in RANGES.items():
            if getattr(self, name) not in allowed:
                raise InputError(
                    'The option "{option}" must be from {lowest} to {highest}.',
                    option=name,
                    lowest=allowed[0],
                    highest=allowed[-1],
                )
        if self.players != 4:
            self._refuse_what_needs_four()

    def _refuse_what_needs_four(self) -> None:
        if self.wind_rounds:
            raise InputError("Wind rounds need exactly four players, not {players}.", players=self.players)
        if self.winds_score:
            raise InputError("Wind scoring needs exactly four players, not {players}.", players=self.players)
        if self.bonus_tiles:
            raise InputError("Bonus tiles need exactly four players, not {players}.", players=self.players)
        if self.wall_break is not WallBreak.NOT_SHOWN:
            raise InputError(
                "Breaking the wall needs exactly four players, not {players}.", players=self.players
            )

    def to_json(self) -> dict[str, Any]:
        return {name: value.value if isinstance(value, Enum) else value for name, value in vars(self).items()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "RuleSet":
        """Every option must be there; keys that are not options are ignored."""
        values = {}
        for option in fields(cls):
            value = data.get(option.name)
            if isinstance(option.default, Enum):
                value = next((choice for choice in type(option.default) if choice.value == value), None)
            values[option.name] = value
        return cls(**values)  # type: ignore[arg-type]  # the types are checked as it is made


def _wrong_option(name: str) -> InputError:
    return InputError('The option "{option}" is missing or wrong.', option=name)


PRESETS = {
    "traditional": RuleSet(
        preset="traditional",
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
    "quick": RuleSet(),
    "four-rounds": RuleSet(
        preset="four-rounds",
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
}


def preset(name: str, **changes: Any) -> RuleSet:
    """The preset of this name, in any letter case, with some options changed."""
    rules = PRESETS.get(name.strip().lower())
    if rules is None:
        raise InputError(
            'There are no rules called "{name}". Choose from: {names}.', name=name, names=", ".join(PRESETS)
        )
    return replace(rules, **changes)
