"""Connect as the keeper sees it: ordinary boards, Journey levels and Arcade runs."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from mahjongconnect.core.record import Record, newer_option
from mahjongconnect.engine.puzzle.scribe import PuzzleScribe
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY, mode_of
from mahjongconnect.games.connect.setup import ConnectSetup, parse_number
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.recording import setup_options
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.games import Result

if TYPE_CHECKING:
    from mahjongconnect.games.connect.arcade import Run
    from mahjongconnect.games.connect.journey import JourneyLevel


def run_in(play: Play | None) -> "Run | None":
    return cast("Run", play) if play and mode_of(play.setup.variant) == ARCADE else None


def level_in(play: Play | None) -> "JourneyLevel | None":
    return cast("JourneyLevel", play.setup) if play and mode_of(play.setup.variant) == JOURNEY else None


def read_code(code: str) -> Setup:
    from mahjongconnect.games.connect.challenges import KINDS, ConnectChallenge
    from mahjongconnect.games.pairs.challenge import day_of_code

    if day := day_of_code(code, KINDS):
        return ConnectChallenge.on(day)
    match code.strip().lower().split(":"):
        case [_, mode, level] if mode == JOURNEY:
            from mahjongconnect.games.connect.journey import parse_level

            return parse_level(level)
        case [_, mode, pace, number] if mode == ARCADE:
            from mahjongconnect.games.connect.arcade import first_board

            return first_board(pace, parse_number(number))
    return ConnectSetup.from_code(code)


def read_setup(record: Record) -> Setup:
    if "challenge" in record.options:
        from mahjongconnect.games.connect.challenges import ConnectChallenge

        return ConnectChallenge.from_record(record)
    if record.options.get("mode") != JOURNEY:
        return ConnectSetup.from_record(record)
    from mahjongconnect.games.connect.journey import LEVEL_COUNT, journey_level

    if unknown := setup_options(record).keys() - {"mode"}:
        raise newer_option(min(unknown))
    if (ordinal := parse_number(record.seed)) > LEVEL_COUNT:
        raise newer_option(f"{JOURNEY} {ordinal}")
    return journey_level(ordinal)


class ConnectScribe(PuzzleScribe):
    def read(self, record: Record) -> Play:
        if record.options.get("mode") != ARCADE:
            return super().read(record)
        from mahjongconnect.games.connect.arcade_record import read_run

        return read_run(record)

    def write(self, state: Play, seconds: float) -> Record:
        if (run := run_in(state)) is None:
            return super().write(state, seconds)
        from mahjongconnect.games.connect.arcade_record import write_run

        return write_run(run, seconds)

    def is_over(self, state: Play) -> bool:
        return run.over if (run := run_in(state)) else super().is_over(state)

    def as_practice(self, state: Play) -> Play:
        if run := run_in(state):
            return run.as_practice(run.cursor)
        return super().as_practice(state)

    def abandoned(self, state: Play) -> Play:
        return run.ended() if (run := run_in(state)) else super().abandoned(state)

    def result(self, state: Play, seconds: float) -> Result:
        result = super().result(state, seconds)
        if level := level_in(state):
            return replace(result, stars=level.stars(state, seconds))
        if run := run_in(state):
            used = [board.counters for board in run.boards]
            hints, shuffles = sum(each.hints for each in used), sum(each.shuffles for each in used)
            return replace(result, won=run.cleared > 0, boards=run.cleared, hints=hints, shuffles=shuffles)
        return result
