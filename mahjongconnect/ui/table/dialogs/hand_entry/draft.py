"""The tiles of a hand that is being entered."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.cases import parse_hand, wrong_size
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import BONUS, NO_TILE, Group, GroupShape, starts_chow

HAND_SIZE = 14
_MOST_INDICATORS = 5


class Indicator(NamedTuple):
    tile: Face
    under: bool  # an ura indicator


DraftPart = Face | Group | Indicator


@dataclass
class HandDraft:
    size: int = HAND_SIZE  # one less for a hand that is known not to have won
    concealed: list[Face] = field(default_factory=list)  # as entered: the last is the winning tile
    melds: list[Group] = field(default_factory=list)
    bonus: set[Face] = field(default_factory=set)
    indicators: list[Indicator] = field(default_factory=list)

    @classmethod
    def typed(cls, case: Mapping[str, Any], size: int) -> "HandDraft":
        """As much as has been typed so far. Raises InputError for what no hand could hold."""
        concealed, melds = parse_hand(case["hand"])
        winning, bonus, dora, ura = (
            parse_tiles(case.get(key, "")) for key in ("win", "bonus", "dora", "ura")
        )
        draft = cls(size, melds=list(melds), indicators=_indicators(dora, ura))
        for tile in (*concealed, *bonus):
            draft.add(tile)
        for tile in winning:
            if not draft.missing and tile in draft.concealed:
                draft.remove(tile)
            draft.add(tile)
        if draft.missing < 0:
            raise wrong_size(size - draft.missing) if size == HAND_SIZE else _too_many_for_a_loser()
        return draft

    @classmethod
    def of(cls, win: Win, size: int) -> "HandDraft":
        concealed = [*win.concealed, *[win.tile] * (win.won and size == HAND_SIZE)]
        return cls(size, concealed, list(win.melds), set(win.bonus), _indicators(win.dora, win.ura))

    @property
    def missing(self) -> int:
        """A kong counts as three."""
        return self.size - len(self.concealed) - 3 * len(self.melds)

    @property
    def tiles(self) -> list[Face]:
        return [*self.concealed, *(tile for meld in self.melds for tile in meld.tiles)]

    def as_win(self) -> Win:
        """With no winning tile unless there are 14."""
        whole = self.size - self.missing == HAND_SIZE
        return Win(
            tuple(sorted(self.concealed[:-1] if whole else self.concealed)),
            tuple(self.melds),
            self.concealed[-1] if whole else NO_TILE,
            bonus=tuple(sorted(self.bonus)),
            dora=tuple(tile for tile, under in self.indicators if not under),
            ura=tuple(tile for tile, under in self.indicators if under),
        )

    def can_add(self, part: DraftPart) -> bool:
        used = Counter((*self.tiles, *(each.tile for each in self.indicators)))
        if isinstance(part, Indicator):
            return (
                used[part.tile] < 4
                and sum(each.under == part.under for each in self.indicators) < _MOST_INDICATORS
            )
        if isinstance(part, Group):
            fits = self.missing >= min(3, len(part.tiles)) and (
                part.shape is not GroupShape.CHOW or starts_chow(part.tile)
            )
            return fits and max((used + Counter(part.tiles)).values()) <= 4
        return part not in self.bonus if part in BONUS else self.missing > 0 and used[part] < 4

    def add(self, part: DraftPart) -> None:
        if isinstance(part, Indicator):
            self.indicators.append(part)
        elif isinstance(part, Group) and part.concealed and part.shape is not GroupShape.KONG:
            self.concealed += part.tiles
        elif isinstance(part, Group):
            self.melds.append(part)
        elif part in BONUS:
            self.bonus.add(part)
        else:
            self.concealed.append(part)

    def remove(self, part: DraftPart) -> None:
        if isinstance(part, Indicator):
            self.indicators.remove(part)
        elif isinstance(part, Group):
            self.melds.remove(part)
        elif part in BONUS:
            self.bonus.remove(part)
        else:
            self.concealed.remove(part)


def _indicators(dora: tuple[Face, ...], ura: tuple[Face, ...]) -> list[Indicator]:
    return [*(Indicator(tile, False) for tile in dora), *(Indicator(tile, True) for tile in ura)]


def _too_many_for_a_loser() -> InputError:
    return InputError("A hand that did not win has 13 tiles, counting a kong as three.")
