"""A run as a record. Its log is that of each board in turn, with the next deal between them."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from mahjongconnect.core.record import Record, bad_field, field, newer_option
from mahjongconnect.games.connect.arcade import PACES, Run, first_board
from mahjongconnect.games.connect.setup import parse_number
from mahjongconnect.games.pairs.recording import from_record, setup_options, to_record

_NEXT = "board"


def write_run(run: Run, seconds: float) -> Record:
    first, *later = (to_record(board, seconds) for board in run.boards)
    return replace(first, log=sum((({_NEXT: each.deal}, *each.log) for each in later), first.log))


def read_run(record: Record) -> Run:
    if unknown := setup_options(record).keys() - {"mode", "pace"}:
        raise newer_option(min(unknown))
    if (pace := field(record.options, "pace", str)) not in PACES:
        raise newer_option(pace)
    first, *later = _boards(record)
    run = _checked(Run.of(from_record(first, first_board(pace, parse_number(record.seed)))))
    for board in later:
        if not run.between_boards:
            raise bad_field("log")
        run = _checked(Run.of(from_record(board, run.next_setup()), run))
    if record.seconds < run.now / 1000 - 0.01:  # a record holds hundredths
        raise bad_field("seconds")
    return run


def _boards(record: Record) -> list[Record]:
    parts: list[tuple[Any, list[Any]]] = [(record.deal, [])]
    for entry in record.log:
        if isinstance(entry, dict) and _NEXT in entry:
            parts.append((field(entry, _NEXT, dict), []))
        else:
            parts[-1][1].append(entry)
    return [replace(record, deal=deal, log=tuple(log)) for deal, log in parts]


def _checked(run: Run) -> Run:
    """What Arcade forbids beyond the rules of a board."""
    if run.practice or not run.scored:
        raise bad_field("options")
    carried_on = not run.began or run.log[:1] == (run.began,)
    in_time = all(now <= deadline for now, deadline in run.timeline())
    shuffled_when_stuck = all(step.pair or before.stuck for before, step in pairwise(run.steps))
    if run.counters.coached or not (carried_on and in_time and shuffled_when_stuck):
        raise bad_field("log")
    return run
