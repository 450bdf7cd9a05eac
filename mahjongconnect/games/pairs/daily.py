"""The streak of daily deals."""

from collections.abc import Callable
from datetime import date, timedelta


def streak(cleared: Callable[[date], bool], today: date) -> int:
    """Days in a row up to today. Today's deal, while still to be cleared, does not break it."""
    last = today if cleared(today) else today - timedelta(1)
    days = 0
    while cleared(last - timedelta(days)):
        days += 1
    return days
