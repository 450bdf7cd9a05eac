"""From what a player names, a file or a deal code, to something that can be played.

Each game's rules are imported only when that game is asked for.
"""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import FORMAT, Record
from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.core.text import decode
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.files import read_file
from mahjongconnect.storage.settings import Settings

if TYPE_CHECKING:
    from mahjongconnect.games.pairs.rules import Setup

SAVED_GAME_SUFFIX = ".mjgame"
FIRST_LAYOUT = "courtyard"
_FRESH_NUMBERS = 999_999  # short enough to read out to a friend


@dataclass(frozen=True)
class Opening:
    """What to show: a set-up to deal, a saved game, or a layout file."""

    game: str
    subject: object
    handed: bool = (
        False  # a deal from someone else, which costs neither the game in progress nor the defaults
    )


def fresh_number() -> int:
    return int.from_bytes(os.urandom(8), "big") % _FRESH_NUMBERS + 1


def next_seed(settings: Settings) -> str:
    from mahjongconnect.engine.seeds import fresh_seed

    return fresh_seed() if settings.last_solitaire else FIRST_SEED


def is_deal_code(text: str) -> bool:
    return text.strip().lower().startswith(("connect:", "solitaire:"))


def read_code(code: str, services: Services) -> "Setup":
    if code.strip().lower().startswith("solitaire"):
        from mahjongconnect.games.solitaire.setup import SolitaireSetup

        return SolitaireSetup.from_code(code, services.layouts.find)
    from mahjongconnect.games.connect.setup import ConnectSetup

    return ConnectSetup.from_code(code)


def read_saved_game(path: Path) -> Record | None:
    """The game in a file, checked by replaying it; None if the file is of some other kind."""
    data = read_file(path)
    marks = (f'"{FORMAT}"'.encode(encoding) for encoding in ("utf-8", "utf-16-le"))
    if path.suffix.lower() != SAVED_GAME_SUFFIX and not any(mark in data for mark in marks):
        return None
    try:
        return checked(Record.from_json(decode(data)))
    except InputError as error:
        raise InputError("Cannot open {name}: {cause}", name=path.name, cause=error) from None


def checked(record: Record) -> Record:
    from mahjongconnect.games.pairs.recording import from_record

    if record.game == "connect":
        from mahjongconnect.games.connect.setup import ConnectSetup

        from_record(record, ConnectSetup.from_record(record))
    elif record.game == "solitaire":
        from mahjongconnect.games.solitaire.setup import SolitaireSetup

        from_record(record, SolitaireSetup.from_record(record))
    else:
        from mahjongconnect.games.table.saving import from_record as replay_table

        replay_table(record)
    return record
