"""Which achievements have been earned, and when. They outlive a reset of the statistics."""

import time
from datetime import datetime

from mahjongconnect.storage.database import Database


def earned_dates(database: Database) -> dict[str, datetime]:
    return {
        name: datetime.fromtimestamp(when)
        for name, when in database.rows("SELECT id, earned FROM achievements")
    }


def grant(database: Database, name: str) -> bool:
    return database.change("INSERT OR IGNORE INTO achievements VALUES (?, ?)", name, time.time())
