"""How far the player has come in lessons and drills. It outlives a reset of the statistics."""

from typing import NamedTuple

from mahjongconnect.storage.database import Database


class Learned(NamedTuple):
    tries: int = 0
    successes: int = 0
    streak: int = 0
    best_streak: int = 0


def progress_by_topic(database: Database) -> dict[str, Learned]:
    rows = database.rows("SELECT topic, tries, successes, streak, best_streak FROM learning")
    return {topic: Learned(*figures) for topic, *figures in rows}


def note_try(database: Database, topic: str, success: bool) -> bool:
    statement = """INSERT INTO learning VALUES (?, 1, ?, ?, ?) ON CONFLICT (topic) DO UPDATE SET
        tries = tries + 1, successes = successes + excluded.successes, streak = (streak + 1) * excluded.streak,
        best_streak = MAX(best_streak, (streak + 1) * excluded.streak)"""
    return database.change(statement, topic, *(success,) * 3)
