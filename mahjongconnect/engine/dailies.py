"""The dailies of all games, with the player's medals, streaks and trophies."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby, takewhile

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.daily import FIRST_DAY, Daily, Medal, day_in, days_of, streak
from mahjongconnect.engine.opening import opener_of
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Statistics


def today() -> date:
    return date.today()


def dailies_on(day: date) -> list[Daily]:
    """Each game's first comes before any game's second, so that they keep their places through the week."""
    ranked = [each for game in GAMES for each in enumerate(opener_of(game).dailies(day))]
    return [daily for _, daily in sorted(ranked, key=lambda each: each[0])]


def daily_of(game: str, variant: str, seed: str) -> Daily | None:
    """The daily that this deal is, if its day has come."""
    if (day := day_in(seed)) is None or day > today():
        return None
    return next((d for d in opener_of(game).dailies(day) if (d.variant, d.seed) == (variant, seed)), None)


@dataclass(frozen=True)
class Award:
    medal: Medal
    result: Result  # of the try that earned it
    tries: int


class MedalBook:
    """It reads each month once, so make a new one after a game has ended."""

    def __init__(self, statistics: Statistics, day: date | None = None) -> None:
        self.today = day or today()
        self._statistics = statistics
        self._months: dict[date, dict[date, dict[Daily, Award]]] = {}

    @property
    def first_day(self) -> date:
        return min(FIRST_DAY, self.today)

    def awards(self, day: date) -> dict[Daily, Award]:
        if (month := day.replace(day=1)) not in self._months:
            self._months[month] = self._read(month)
        return self._months[month].get(day, {})

    def medal(self, day: date) -> Medal | None:
        """The best of the day."""
        return max((award.medal for award in self.awards(day).values()), default=None)

    def streak(self, least: Medal = Medal.SILVER) -> int:
        return streak(lambda day: self._has(day, least), self.today)

    def best_streak(self, least: Medal = Medal.SILVER) -> int:
        runs = groupby(self._has(day, least) for day in self._days())
        return max([self.streak(least), *(len(list(run)) for cleared, run in runs if cleared)])

    def all_awards(self) -> dict[Daily, Award]:
        return {daily: award for day in self._days() for daily, award in self.awards(day).items()}

    def trophy(self, month: date) -> Medal | None:
        """For a medal on every day of the month: gold if every day has a gold one."""
        medals = [medal for day in days_of(month) if (medal := self.medal(day))]
        return min(medals) if len(medals) == len(days_of(month)) else None

    def trophies(self) -> dict[date, Medal]:
        """By the first day of each month."""
        return {day: trophy for day in self._days() if day.day == 1 and (trophy := self.trophy(day))}

    def _has(self, day: date, least: Medal) -> bool:
        return (self.medal(day) or 0) >= least

    def _days(self) -> list[date]:
        return [self.first_day + timedelta(n) for n in range((self.today - self.first_day).days + 1)]

    def _read(self, month: date) -> dict[date, dict[Daily, Award]]:
        dailies = [daily for day in days_of(month) if day <= self.today for daily in dailies_on(day)]
        seeds = {daily.seed for daily in dailies}
        tries: dict[tuple[str, str, str], list[Result]] = {}
        for result in self._statistics.on_seeds(seeds):
            tries.setdefault((result.game, result.variant, result.seed), []).append(result)
        helped = self._statistics.helped(seeds)
        found: dict[date, dict[Daily, Award]] = {}
        for daily in dailies:
            deal = (daily.game, daily.variant, daily.seed)
            if award := _award(tries.get(deal, []), deal in helped):
                found.setdefault(daily.day, {})[daily] = award
        return found


def _award(tries: list[Result], helped: bool) -> Award | None:
    """The first clear decides: there is no gold after help, and help after gold takes nothing away."""
    failed = list(takewhile(lambda result: not result.won, tries))
    if len(failed) == len(tries):
        return None
    clear = tries[len(failed)]
    unaided = not helped and all(result.unaided for result in (*failed, clear))
    return Award(Medal.GOLD if unaided else Medal.SILVER, clear, len(failed) + 1)
