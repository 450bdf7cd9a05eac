"""What a room says, in each visitor's language."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Arrangement, Contest
from mahjongconnect.engine.together.messages import Fellow, Reaction
from mahjongconnect.engine.together.roster import Seat
from mahjongconnect.engine.together.visitor import Portrayal
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.tongue import speaking
from mahjongconnect.ui.kit.venue import Venue
from mahjongconnect.ui.kit.words import dotted


@cache
def venue_of(game: str) -> Venue:
    return screens_of(game).venue()


def reaction_text(reaction: Reaction) -> str:
    return {
        Reaction.HELLO: tr("Hello!"),
        Reaction.WELL_PLAYED: tr("Well played!"),
        Reaction.OOPS: tr("Oops!"),
        Reaction.THINKING: tr("Let me think…"),
        Reaction.THANKS: tr("Thank you!"),
        Reaction.AGAIN: tr("One more game?"),
    }[reaction]


def length_text(best_of: int) -> str:
    return tr("One board") if best_of == 1 else tr("Best of {number}").format(number=best_of)


class RoomWords:
    def speaking(self, language: str) -> AbstractContextManager[object]:
        return speaking(language)

    def explain(self, error: InputError) -> str:
        return explain(error)

    def title(self, arrangement: Arrangement) -> str:
        venue, best_of = venue_of(arrangement.game), arrangement.best_of
        return dotted(venue.name(), venue.title(arrangement.options), length_text(best_of) * (best_of > 1))

    def fellows(self, game: str, seats: Sequence[Seat], here: Sequence[bool]) -> tuple[Fellow, ...]:
        return tuple(_fellow(game, number, seat, here[number]) for number, seat in enumerate(seats))

    def portray(self, contest: Contest, seat: int | None, names: Sequence[str], guided: bool) -> Portrayal:
        return venue_of(contest.arrangement.game).portray(contest, seat, names, guided)

    def review(self, contest: Contest, seat: int, judged: Any) -> Sequence[dict[str, Any]]:
        return venue_of(contest.arrangement.game).review(contest, seat, judged)


def _fellow(game: str, number: int, seat: Seat, here: bool) -> Fellow:
    if not seat.token:
        venue = venue_of(game)
        level = tr("Computer: {level}").format(level=venue.level_name(seat.level))
        return Fellow(venue.computer_name(number), tr("Free seat") if seat.offered else level, computer=True)
    note = tr("The computer is covering") if seat.covered else "" if here else tr("Away", "not connected")
    return Fellow(seat.name, note, not (here or seat.covered), False, seat.reaction, seat.reactions)
