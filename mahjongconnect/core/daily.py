"""What everyone is dealt on a day, and what clearing it earns."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum

FIRST_DAY = date(2026, 1, 1)


@dataclass(frozen=True)
class Daily:
    """`game`, `variant` and `seed` are those of its result."""

    day: date
    game: str
    variant: str
    seed: str
    code: str


class Medal(IntEnum):
    SILVER = 1  # with help, in this try or an earlier one
    GOLD = 2


def streak(cleared: Callable[[date], bool], today: date) -> int:
    """Days in a row up to today. Today, while still to be cleared, does not break it."""
    last = today if cleared(today) else today - timedelta(1)
    days = 0
    while cleared(last - timedelta(days)):
        days += 1
    return days


def days_of(month: date) -> list[date]:
    """Every day of the month that this day is in."""
    days = (month.replace(day=1) + timedelta(offset) for offset in range(31))
    return [day for day in days if day.month == month.month]


def day_in(seed: str) -> date | None:
    """A daily's seed is its date, perhaps after "daily-"."""
    try:
        return date.fromisoformat(seed.removeprefix("daily-"))
    except ValueError:
        return None
