"""How a rule set declares an option. New Game's form, saves, `score` and `match` follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, phrase

T = TypeVar("T")


class Section(Enum):
    """The headings of the form."""

    GAME = phrase("The game")
    PLAY = phrase("Play", "a heading over options")
    SCORING = phrase("Scoring")


class Need(NamedTuple):
    """What an option depends on. Until it is met, the form greys the option out, says why and offers the fix."""

    met: Callable[[Any], bool]  # given the rules
    why: Phrase
    fix: Phrase
    changes: Mapping[str, Any]  # that the fix makes to the rules


FOUR_PLAYERS = Need(
    lambda rules: rules.players == 4, phrase("This needs four players."), phrase("Seat four"), {"players": 4}
)
NO_WIND_ROUNDS = Need(
    lambda rules: not rules.wind_rounds,
    phrase("Wind rounds set the length, and need four players."),
    phrase("Play a number of hands"),
    {"wind_rounds": 0},
)


class RuleOption(NamedTuple):
    section: Section
    label: Phrase
    choices: Mapping[Any, Phrase] | None  # with neither choices nor a span it is a switch
    span: range | None
    needs: Need | None
    place: int  # within its section, where that is not the order of the fields
    formerly: object  # for a save from before the option, if the presets then behaved otherwise than now


def option(
    default: T,
    section: Section,
    label: Phrase,
    choices: Mapping[Any, Phrase] | None = None,
    *,
    span: range | None = None,
    needs: Need | None = None,
    place: int = 0,
    formerly: T | None = None,
) -> T:
    """A field of a rule set. Its value is a bool, an int, or an Enum with text values."""
    declared = RuleOption(section, label, choices, span, needs, place, formerly)
    return field(default=default, metadata={"option": declared})


def check_option(name: str, declared: RuleOption, value: object) -> None:
    if declared.span is not None and value not in declared.span:
        raise InputError(
            'The option "{option}" must be from {lowest} to {highest}.',
            option=name,
            lowest=declared.span[0],
            highest=declared.span[-1],
        )
    if declared.choices is not None and value not in declared.choices:
        raise wrong_option(name)


def stored_form(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


def wrong_option(name: str) -> InputError:
    return InputError('The option "{option}" is missing or wrong.', option=name)


# The values of options that the course of a hand or a game depends on.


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
    NOTHING = "nothing"  # the others do not learn its kind

    @property
    def face_up(self) -> tuple[bool, ...]:
        """Which tiles of a concealed kong lie face up."""
        return (False, self is not KongShows.NOTHING, self is KongShows.MIDDLE_TWO, False)
