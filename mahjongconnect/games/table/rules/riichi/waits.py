"""What a hand waits for, and when it is furiten. It all follows from what the seat itself can see."""

from collections.abc import Collection, Sequence

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.state import Discard, Pass
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.rules.riichi.situations import Furiten
from mahjongconnect.games.table.tiles import Group, count_kinds


def waits_of(rules: Rulebook, concealed: Sequence[Face], melds: Sequence[Group]) -> list[Face]:
    """With or without a yaku. Nobody waits for a fifth copy of a tile."""
    held = (*concealed, *(tile for meld in melds for tile in meld.tiles))
    return [tile for tile in rules.winning_tiles(count_kinds(concealed)) if held.count(tile) < 4]


def declared_at(thrown: Sequence[Discard], seat: int) -> int | None:
    """Where among the discards the seat declared riichi."""
    return next((at for at, each in enumerate(thrown) if each.declares and each.seat == seat), None)


def barred_tiles(thrown: Sequence[Discard], passes: Sequence[Pass], seat: int) -> dict[Face, Furiten]:
    """The kinds that would make the seat furiten if it waited for them, so that it can win on none of them."""
    own = [at for at, each in enumerate(thrown) if each.seat == seat]
    riichi = declared_at(thrown, seat)
    since, why = (
        (max(own, default=-1), Furiten.PASSED) if riichi is None else (riichi, Furiten.PASSED_IN_RIICHI)
    )
    barred = {each.tile: why for each in passes if each.giver != seat and each.after > since}
    return barred | {thrown[at].tile: Furiten.DISCARDED for at in own}


def furiten(waits: Collection[Face], barred: dict[Face, Furiten]) -> Furiten | None:
    reasons = {barred.get(tile) for tile in waits}
    return next((each for each in Furiten if each in reasons), None)


def dora_of(indicator: Face) -> Face:
    """The next of its suit, of the winds or of the dragons, and the first after the last."""
    first, size = (indicator - indicator % 9, 9) if indicator < 27 else (27, 4) if indicator < 31 else (31, 3)
    return first + (indicator - first + 1) % size
