"""Who is at a table, by name and emblem."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.words.names import bot_title

# By the host's number for a seat, so that everybody at a shared table sees the same ones.
EMBLEMS = ("panda", "crane", "tiger", "owl", "fox", "carp")


def emblem_name(emblem: str) -> str:
    return {
        "panda": tr("Panda", "a player's name"),
        "crane": tr("Crane", "a player's name, the bird"),
        "tiger": tr("Tiger", "a player's name"),
        "owl": tr("Owl", "a player's name"),
        "fox": tr("Fox", "a player's name"),
        "carp": tr("Carp", "a player's name, the fish"),
    }[emblem]


def _namesakes(sitters: Sequence[Sitter]) -> tuple[str, ...]:
    """None unless everybody is named after an emblem, as in a log that we wrote, whose seats start at the dealer."""
    by_name = {emblem_name(emblem): emblem for emblem in EMBLEMS}
    found = tuple(by_name[name] for _, name in sitters if name in by_name)
    return found if len(set(found)) == len(sitters) else ()


class Company(NamedTuple):
    """By seat, as in the view. A name may be anything that a person typed, and is only ever plain text."""

    names: tuple[str, ...]
    emblems: tuple[str, ...]
    levels: tuple[str, ...]  # empty for a person
    me: int | None  # None for an onlooker

    @classmethod
    def of(cls, view: View, sitters: Sequence[Sitter]) -> "Company":
        me = ME if view.hand else None
        emblems = _namesakes(sitters) or tuple(
            EMBLEMS[(view.chair + seat) % len(sitters)] for seat in range(len(sitters))
        )
        names = [
            emblem_name(emblem) if role is Role.BOT or not name else name
            for (role, name), emblem in zip(sitters, emblems, strict=True)
        ]
        if me is not None:
            names[me] = tr("You", "a seat")
        levels = tuple(bot_title(name) if role is Role.BOT else "" for role, name in sitters)
        return cls(tuple(names), emblems, levels, me)

    def says(self, seat: int, mine: str, theirs: str, **fields: object) -> str:
        """One of two sentences about a seat, which `theirs` names as {seat}."""
        return (mine if seat == self.me else theirs).format(seat=self.names[seat], **fields)


def public_names(sitters: Sequence[Sitter]) -> list[str]:
    """By the host's seats, with nobody called "You"."""
    return [
        emblem_name(emblem) if role is Role.BOT or not name else name
        for (role, name), emblem in zip(sitters, EMBLEMS, strict=False)
    ]
