"""A hand as it is scored, and the special ways of going out."""

from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.tiles import NO_TILE, Group


class Situation(NamedTuple):
    """Something about a win that its tiles do not show. A rule set may declare more of its own."""

    flag: str  # its name in a scoring case and on the command line
    label: Phrase
    self_drawn: bool | None = None  # where the winning tile must come from; None if it may be either
    deposit: bool = False  # whether the winner has laid one down


LAST_TILE = Situation("last-tile", phrase("On the last tile of the wall"), True)
SUPPLEMENT = Situation("supplement", phrase("On a kong's replacement"), True)
DEALT_HAND = Situation("dealt-hand", phrase("With the dealer's dealt hand"), True)
FIRST_TURN = Situation("first-turn", phrase("On the first draw"), True)
LAST_DISCARD = Situation("last-discard", phrase("On the last discard"), False)
ROBBED_KONG = Situation("robbed-kong", phrase("By robbing a kong"), False)
FIRST_DISCARD = Situation("first-discard", phrase("On the dealer's first discard"), False)

COMMON_SITUATIONS = (SUPPLEMENT, ROBBED_KONG, LAST_TILE, LAST_DISCARD, DEALT_HAND, FIRST_DISCARD, FIRST_TURN)


class Win(NamedTuple):
    """All that a score depends on, besides the rules. Winds run from 0, East, to 3."""

    concealed: tuple[Face, ...]  # without the melds and the winning tile
    melds: tuple[Group, ...]
    tile: Face  # NO_TILE for a hand that has not won: one still waiting, or a loser's
    self_drawn: bool = False
    situations: tuple[Situation, ...] = ()
    seat_wind: int | None = None
    round_wind: int | None = None
    bonus: tuple[Face, ...] = ()
    dora: tuple[Face, ...] = ()  # the indicators
    ura: tuple[Face, ...] = ()  # those under them
    red: tuple[Face, ...] = ()  # the kinds whose red copy is anywhere in the hand

    @property
    def won(self) -> bool:
        return self.tile != NO_TILE

    @property
    def held(self) -> tuple[Face, ...]:
        """The concealed and melded tiles, before the winning one came."""
        return (*self.concealed, *[tile for meld in self.melds for tile in meld.tiles])

    @property
    def tiles(self) -> tuple[Face, ...]:
        return (*self.held, self.tile) if self.won else self.held
