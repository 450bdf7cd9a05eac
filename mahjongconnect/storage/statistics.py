"""Figures about finished games, as queries."""

import csv
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from typing import TextIO, TypeVar

from mahjongconnect.storage.database import Database
from mahjongconnect.storage.games import RESULT_COLUMNS, Result

_LAST_SERIAL = 2**62
_CSV_COLUMNS = (
    *("game", "variant", "label", "seed", "won", "seconds", "hints", "shuffles", "undos", "selections"),
    *("unaided", "score", "hands", "hands_won", "best_hand", "replay"),
)


class Measure(Enum):
    """What a top ten goes by. Of two equal games the earlier stays ahead."""

    SCORE = "score DESC"
    TIME = "seconds"
    SELECTIONS = "selections, seconds"


@dataclass(frozen=True)
class Summary:
    game: str
    variant: str
    label: str
    played: int
    won: int
    streak: int
    best_streak: int
    best_seconds: float | None  # of the unaided wins
    average_seconds: float | None  # of all wins
    fewest_selections: int | None  # of the unaided wins
    hints: int
    shuffles: int
    undos: int
    hands: int
    hands_won: int
    average_score: float | None  # of the games played to their end
    best_score: int | None
    best_hand: int
    unaided_wins: int
    latest: int  # the serial of its last game

    @property
    def lost(self) -> int:
        return self.played - self.won


@dataclass(frozen=True)
class Finished:
    serial: int
    finished: datetime
    result: Result


Labelled = TypeVar("Labelled", Summary, Result)


class Statistics:
    """`present_labels` gives, by variant, the names that replace those stored when the games were played."""

    def __init__(self, database: Database, present_labels: Callable[[], Mapping[str, str]] = dict) -> None:
        self._rows = database.rows
        self._present_labels = present_labels

    def summaries(self, game: str) -> list[Summary]:
        query = """
            SELECT totals.game, totals.variant, label, played, wins, streak, best_streak, best_seconds,
                1.0 * won_seconds / NULLIF(wins, 0), fewest, all_hints, all_shuffles, all_undos, all_hands,
                all_hands_won, 1.0 * all_scores / NULLIF(completed, 0), best_score, top_hand, unaided_wins, latest
            FROM totals JOIN results ON serial = latest WHERE totals.game = ? ORDER BY totals.variant"""
        summaries = self._relabelled([Summary(*row) for row in self._rows(query, game)])
        return sorted(summaries, key=lambda summary: summary.label.casefold())

    def best(self, game: str, variant: str) -> tuple[float | None, int | None]:
        """The best time and the fewest selections among unaided wins."""
        wins = "FROM results WHERE game = ? AND variant = ? AND won AND unaided"
        query = f"SELECT (SELECT MIN(seconds) {wins}), (SELECT MIN(selections) {wins})"
        rows = self._rows(query, *(game, variant) * 2)
        return (rows[0][0], rows[0][1]) if rows else (None, None)

    def top_ten(self, game: str, variant: str, measure: Measure) -> list[Finished]:
        """The best unaided wins on deals not seen before. Games with no score are in no top ten by score."""
        scored = "AND score > 0" if measure is Measure.SCORE else ""
        query = f"""SELECT serial, finished, {RESULT_COLUMNS} FROM results
            WHERE game = ? AND variant = ? AND won AND unaided AND NOT replay {scored}
            ORDER BY {measure.value}, serial LIMIT 10"""
        return self._finished(query, game, variant)

    def stars(self, game: str, variant: str) -> dict[str, int]:
        """The most that each seed has earned."""
        return dict(self._rows("SELECT seed, stars FROM stars WHERE game = ? AND variant = ?", game, variant))

    def most_boards(self, game: str, variant: str) -> int:
        """Cleared in one run."""
        rows = self._rows("SELECT MAX(boards) FROM results WHERE game = ? AND variant = ?", game, variant)
        return (rows[0][0] if rows else 0) or 0

    def serial(self, record_id: str) -> int | None:
        rows = self._rows("SELECT serial FROM results WHERE id = ?", record_id)
        return rows[0][0] if rows else None

    def best_hand_tiles(self, game: str, variant: str | None) -> str:
        query = """SELECT best_hand_tiles FROM results WHERE game = ? AND variant = COALESCE(?, variant)
            ORDER BY best_hand DESC LIMIT 1"""
        rows = self._rows(query, game, variant)
        return str(rows[0][0]) if rows else ""

    def won(self, game: str, variant: str, seed: str) -> bool:
        query = "SELECT 1 FROM results INDEXED BY results_by_seed WHERE seed = ? AND game = ? AND variant = ? AND won"
        return bool(self._rows(query, seed, game, variant))

    def on_seeds(self, seeds: Collection[str]) -> list[Result]:
        """Every game on any of these seeds, the earliest first."""
        query = f"""SELECT {RESULT_COLUMNS} FROM results INDEXED BY results_by_seed
            WHERE seed IN ({", ".join("?" * len(seeds))}) ORDER BY serial"""
        return [Result(*row) for row in self._rows(query, *seeds)] if seeds else []

    def helped(self, seeds: Collection[str]) -> set[tuple[str, str, str]]:
        """The game, variant and seed of each deal on which help came before any clear."""
        query = f"SELECT game, variant, seed FROM helped WHERE seed IN ({', '.join('?' * len(seeds))})"
        return set(self._rows(query, *seeds))

    def entries(
        self, game: str | None, variant: str | None, count: int, before: int = _LAST_SERIAL
    ) -> list[Finished]:
        """Finished games, the latest first. None stands for any game or variant."""
        wanted = {name: value for name, value in (("game", game), ("variant", variant)) if value is not None}
        tests = "".join(f" AND {name} = ?" for name in wanted)
        # Without a variant, the index would have every game of the kind sorted first.
        source = "results" if variant is not None else "results NOT INDEXED"
        query = f"""SELECT serial, finished, {RESULT_COLUMNS} FROM {source}
            WHERE serial < ? {tests} ORDER BY serial DESC LIMIT ?"""
        return self._finished(query, before, *wanted.values(), count)

    def all_entries(self, game: str | None = None) -> Iterator[Finished]:
        before = _LAST_SERIAL
        while page := self.entries(game, None, 5000, before):
            yield from page
            before = page[-1].serial

    def _finished(self, query: str, *values: object) -> list[Finished]:
        rows = self._rows(query, *values)
        results = self._relabelled([Result(*row[2:]) for row in rows])
        return [
            Finished(row[0], datetime.fromtimestamp(row[1]), result)
            for row, result in zip(rows, results, strict=True)
        ]

    def _relabelled(self, rows: list[Labelled]) -> list[Labelled]:
        labels = self._present_labels() if any(row.label for row in rows) else {}
        return [
            row if (label := labels.get(row.variant, row.label)) == row.label else replace(row, label=label)
            for row in rows
        ]


def write_games_csv(entries: Iterable[Finished], stream: TextIO) -> None:
    rows = (
        [entry.finished.isoformat(" ", "seconds"), *(getattr(entry.result, name) for name in _CSV_COLUMNS)]
        for entry in entries
    )
    write_csv(("finished", *_CSV_COLUMNS), rows, stream)


def write_csv(header: Iterable[str], rows: Iterable[Iterable[object]], stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_inert, row) for row in rows)


def _inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if isinstance(value, str):
        value = value.replace("\r", " ")
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) or value[:1] == "\t" else value
    return value
