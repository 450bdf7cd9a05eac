"""Figures that take long to work out from a finished game's record, kept so that it is done once."""

import json
from typing import Any

from mahjongconnect.storage.database import Database


def analyses_of(database: Database, game: str, variant: str) -> dict[int, dict[str, Any]]:
    """By the serial of the result."""
    query = "SELECT serial, figures FROM results JOIN analyses USING (serial) WHERE game = ? AND variant = ?"
    return {serial: json.loads(figures) for serial, figures in database.rows(query, game, variant)}


def keep_analysis(database: Database, serial: int, figures: dict[str, Any]) -> bool:
    return database.change("INSERT OR REPLACE INTO analyses VALUES (?, ?)", serial, json.dumps(figures))
