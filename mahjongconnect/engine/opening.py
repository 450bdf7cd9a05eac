"""From what a player names, a file or a deal code, to something that can be played."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import FORMAT, SAVED_GAME_SUFFIX, Record, newer_option
from mahjongconnect.core.text import decode
from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.files import read_file
from mahjongconnect.storage.settings import Setting

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.engine.contest import Contest

TOGETHER = "together"  # in place of a game, where the subject is a link and a name to join with
IN_COMPANY = Setting("in_company", "", ("host", "guest"))  # still set at a launch only after a crash


@dataclass(frozen=True)
class Opening:
    """What to show: a set-up to deal, a saved game, or some other file that the game reads."""

    game: str
    subject: object
    handed: bool = (
        False  # a deal from someone else, which costs neither the game in progress nor the defaults
    )


class Opener:
    """A game's entry in the engine: how its records, deal codes and other files are read."""

    example_code = ""  # none if the game has no deal codes

    def scribe(self) -> Scribe[Any]:
        raise NotImplementedError

    def read_code(self, code: str, services: Services) -> object:
        """The set-up whose `code` this is."""
        raise NotImplementedError

    def dailies(self, day: date) -> list["Daily"]:
        """What everyone is dealt on this day, each with a code for `read_code`. Asked for years of days at once."""
        return []

    def contest(self) -> "type[Contest] | None":
        """How several people play it together, if they can."""
        return None

    def claim(self, path: Path) -> int:
        """How sure the game is that this file, which is no saved game, is for it. Nought is not at all."""
        return 0

    def check_file(self, path: Path) -> None:
        """Raises InputError if a file that the game claims is of no use."""


def opener_of(game: str) -> Opener:
    if game not in GAMES:
        raise newer_option(game)
    opener: Opener = GAMES[game].part("engine", "OPENER")
    return opener


def find_code(text: str, services: Services) -> Opening | None:
    """The deal whose code is somewhere in the text; None if nothing there looks like one."""
    from mahjongconnect.core.codes import codes_in

    refusal = None
    for game, code in codes_in(text, [game for game in GAMES if opener_of(game).example_code]):
        try:
            return Opening(game, opener_of(game).read_code(code, services), handed=True)
        except InputError as error:
            refusal = error
    if refusal:
        raise refusal
    return None


def read_saved_game(path: Path) -> Record | None:
    """The game in a file, checked by replaying it; None if the file is of some other kind."""
    data = read_file(path)
    if path.suffix.lower() != SAVED_GAME_SUFFIX and f'"{FORMAT}"'.encode() not in data.replace(b"\0", b""):
        return None
    try:
        return checked(Record.from_json(decode(data)))
    except InputError as error:
        raise InputError("Cannot open {name}: {cause}", name=path.name, cause=error) from None


def game_for(path: Path) -> str:
    """The game that reads a file or folder which is no saved game."""
    return max(GAMES, key=lambda game: opener_of(game).claim(path))


def checked(record: Record) -> Record:
    opener_of(record.game).scribe().read(record)
    return record
