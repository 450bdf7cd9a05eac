"""Every game in progress, whether or not its page has been built."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.daily import Daily
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import opener_of
from mahjongconnect.ui.kit.entry import Shell


@dataclass(frozen=True)
class Unfinished:
    record: Record
    state: Any

    def is_of(self, daily: Daily) -> bool:
        result = opener_of(self.record.game).scribe().result(self.state, 0)
        return (result.game, result.variant, result.seed) == (daily.game, daily.variant, daily.seed)

    def go_on(self, shell: Shell) -> None:
        page = shell.show_game(self.record.game)
        if (shown := page.record()) is None or shown.id != self.record.id:
            page.come_back(self.record.id)


def unfinished(shell: Shell) -> list[Unfinished]:
    """The game last on show comes first. One that will not load is for its own page to report."""
    found = []
    for game in sorted(GAMES, key=lambda game: game != shell.game):
        shown = shell.pages[game].record() if game in shell.pages else None
        records = {shown.id: shown} if shown else {}
        for record_id, text in shell.services.store.playing(game):
            with suppress(InputError):
                records.setdefault(record_id, replace(Record.from_json(text), id=record_id))
        for record in records.values():
            scribe = opener_of(game).scribe()
            with suppress(InputError):
                if record.id and scribe.at_stake(state := scribe.read(record)):
                    found.append(Unfinished(record, state))
    return found
