"""Games in progress and finished games."""

import sqlite3
import time
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from mahjongconnect.core.record import Record
from mahjongconnect.storage import totals
from mahjongconnect.storage.database import Database
from mahjongconnect.storage.files import set_aside, write_atomically
from mahjongconnect.storage.trouble import Report, Trouble

MIGRATIONS = (
    (
        """CREATE TABLE playing (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, saved REAL NOT NULL,
            record TEXT NOT NULL)""",
        """CREATE TABLE results (
            serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, variant TEXT NOT NULL,
            label TEXT NOT NULL, seed TEXT NOT NULL, finished REAL NOT NULL, won INTEGER NOT NULL,
            seconds REAL NOT NULL, hints INTEGER NOT NULL, shuffles INTEGER NOT NULL, undos INTEGER NOT NULL,
            selections INTEGER NOT NULL, unaided INTEGER NOT NULL, score INTEGER NOT NULL, hands INTEGER NOT NULL,
            hands_won INTEGER NOT NULL, best_hand INTEGER NOT NULL, best_hand_tiles TEXT NOT NULL,
            abandoned INTEGER NOT NULL, streak INTEGER NOT NULL)""",
        # Kept apart, so that statistics never read past the records.
        "CREATE TABLE records (serial INTEGER PRIMARY KEY, record TEXT NOT NULL)",
        "CREATE INDEX results_by_variant ON results (game, variant)",
        "CREATE INDEX results_by_seed ON results (seed)",
    ),
    (
        # Without `revision`. SQLite before 3.35 cannot drop a column.
        "ALTER TABLE playing RENAME TO playing_1",
        "CREATE TABLE playing (id TEXT PRIMARY KEY, game TEXT NOT NULL, saved REAL NOT NULL, record TEXT NOT NULL)",
        "INSERT INTO playing SELECT id, game, saved, record FROM playing_1",
        "DROP TABLE playing_1",
        "ALTER TABLE results ADD COLUMN replay INTEGER NOT NULL DEFAULT 0",
        """UPDATE results SET replay = 1 WHERE game != 'table'
            AND serial NOT IN (SELECT MIN(serial) FROM results GROUP BY game, variant, seed)""",
        # Deals that have been on screen, whether or not they came to a result.
        "CREATE TABLE seen (game TEXT, variant TEXT, seed TEXT, PRIMARY KEY (game, variant, seed)) WITHOUT ROWID",
        # Deals on which help came before any clear, since not all help ends in a result.
        "CREATE TABLE helped (game TEXT, variant TEXT, seed TEXT, PRIMARY KEY (seed, game, variant)) WITHOUT ROWID",
        "CREATE INDEX top_scores ON results (game, variant, score DESC) WHERE won AND unaided",
        "CREATE INDEX top_times ON results (game, variant, seconds) WHERE won AND unaided",
        "CREATE INDEX top_selections ON results (game, variant, selections, seconds) WHERE won AND unaided",
        "ALTER TABLE results ADD COLUMN stars INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN boards INTEGER NOT NULL DEFAULT 0",
        # Apart from the results, so that they outlive a reset of the statistics.
        """CREATE TABLE stars (
            game TEXT, variant TEXT, seed TEXT, stars INTEGER NOT NULL, PRIMARY KEY (game, variant, seed))""",
        *totals.STATEMENTS,
        "CREATE TABLE achievements (id TEXT PRIMARY KEY, earned REAL NOT NULL)",
        """CREATE TABLE learning (topic TEXT PRIMARY KEY, tries INTEGER NOT NULL, successes INTEGER NOT NULL,
            streak INTEGER NOT NULL, best_streak INTEGER NOT NULL)""",
        "CREATE TABLE analyses (serial INTEGER PRIMARY KEY, figures TEXT NOT NULL)",
    ),
)
_DISCARD = "DELETE FROM playing WHERE id = ?"


@dataclass(frozen=True)
class Result:
    """How a game ended. Figures that a game does not have stay at zero."""

    game: str
    variant: str
    seed: str
    won: bool
    seconds: float
    label: str = ""  # a layout's name, which outlives the layout
    hints: int = 0
    shuffles: int = 0
    undos: int = 0
    selections: int = 0
    unaided: bool = False
    score: int = 0
    hands: int = 0
    hands_won: int = 0
    best_hand: int = 0
    best_hand_tiles: str = ""
    abandoned: bool = False
    replay: bool = False  # the deal had been seen before
    stars: int = 0
    boards: int = 0  # cleared, in a run of them


RESULT_COLUMNS = ", ".join(each.name for each in fields(Result))


class GameStore:
    """A write answers whether the disk took it."""

    def __init__(self, path: Path, report: Report, read_only: bool = False) -> None:
        self.database = Database(path, MIGRATIONS, report, read_only)
        self._report = report

    def playing(self, game: str) -> list[tuple[str, str]]:
        """The id and record of each game in progress, the latest first."""
        query = "SELECT id, CAST(record AS TEXT) FROM playing WHERE game = ? ORDER BY saved DESC"
        return self.database.rows(query, game)

    def save(self, record: Record) -> bool:
        values = (record.id, record.game, time.time(), record.to_json())
        return self.database.change("INSERT OR REPLACE INTO playing VALUES (?, ?, ?, ?)", *values)

    def discard(self, record_id: str) -> bool:
        return self.database.change(_DISCARD, record_id)

    def finish(self, record: Record, result: Result, finished: float) -> bool:
        """Count the game, unless it has been, and clear its autosave, in one transaction."""

        def work(connection: sqlite3.Connection) -> bool:
            if not connection.execute("SELECT 1 FROM results WHERE id = ?", (record.id,)).fetchone():
                add_result(connection, record, result, finished)
            connection.execute(_DISCARD, (record.id,))
            return True

        return bool(self.database.write(work))

    def knows(self, record_id: str) -> bool:
        """True if this game is in progress or has been counted."""
        query = "SELECT 1 FROM playing WHERE id = ? UNION SELECT 1 FROM results WHERE id = ?"
        return bool(self.database.rows(query, record_id, record_id))

    def see(self, game: str, variant: str, seed: str) -> None:
        self.database.change("INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", game, variant, seed)

    def note_help(self, game: str, variant: str, seed: str) -> None:
        statement = """INSERT OR IGNORE INTO helped SELECT ?, ?, ? WHERE NOT EXISTS (
            SELECT 1 FROM results INDEXED BY results_by_seed WHERE game = ? AND variant = ? AND seed = ? AND won)"""
        self.database.change(statement, *(game, variant, seed) * 2)

    def has_seen(self, game: str, variant: str, seed: str) -> bool:
        deal = "game = ? AND variant = ? AND seed = ?"
        query = f"""SELECT 1 FROM seen WHERE {deal}
            UNION ALL SELECT 1 FROM results INDEXED BY results_by_seed WHERE {deal} LIMIT 1"""
        return bool(self.database.rows(query, *(game, variant, seed) * 2))

    def record(self, serial: int) -> str | None:
        rows = self.database.rows("SELECT CAST(record AS TEXT) FROM records WHERE serial = ?", serial)
        return str(rows[0][0]) if rows else None

    def set_aside(self, record_id: str) -> None:
        """Move a game in progress that will not load out to a file, so that it never blocks a start."""
        path = self.database.path.with_name("game.json")
        for [text] in self.database.rows("SELECT CAST(record AS TEXT) FROM playing WHERE id = ?", record_id):
            try:
                write_atomically(path, text.encode())
                kept = set_aside(path)
            except OSError:
                self._report(Trouble.CANNOT_SAVE, path)
                return
            self.discard(record_id)
            self._report(Trouble.DAMAGED, kept)

    def report_newer_game(self) -> None:
        self._report(Trouble.NEWER_GAME, self.database.path)

    def forget_stars(self, game: str, variant: str) -> bool:
        return self.database.change("DELETE FROM stars WHERE game = ? AND variant = ?", game, variant)

    def forget_results(self, game: str) -> bool:
        def work(connection: sqlite3.Connection) -> bool:
            for table in ("records", "analyses"):
                connection.execute(
                    f"DELETE FROM {table} WHERE serial IN (SELECT serial FROM results WHERE game = ?)",
                    (game,),
                )
            connection.execute("DELETE FROM results WHERE game = ?", (game,))
            connection.execute("DELETE FROM totals WHERE game = ?", (game,))
            connection.execute("DELETE FROM seen WHERE game = ?", (game,))
            connection.execute("DELETE FROM helped WHERE game = ?", (game,))
            return True

        return bool(self.database.write(work))


def add_result(connection: sqlite3.Connection, record: Record, result: Result, finished: float) -> None:
    previous = connection.execute(
        "SELECT streak FROM results WHERE game = ? AND variant = ? ORDER BY serial DESC LIMIT 1",
        (result.game, result.variant),
    ).fetchone()
    streak = (previous[0] if previous else 0) + 1 if result.won else 0
    values = (record.id, finished, streak, *astuple(result))
    marks = ", ".join("?" * len(values))
    serial = connection.execute(
        f"INSERT INTO results (id, finished, streak, {RESULT_COLUMNS}) VALUES ({marks})", values
    ).lastrowid
    connection.execute("INSERT INTO records VALUES (?, ?)", (serial, record.to_json()))
    if result.stars:
        connection.execute(
            """INSERT INTO stars VALUES (?, ?, ?, ?)
            ON CONFLICT (game, variant, seed) DO UPDATE SET stars = MAX(stars, excluded.stars)""",
            (result.game, result.variant, result.seed, result.stars),
        )
