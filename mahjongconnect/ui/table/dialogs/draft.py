"""A hand that is being clicked together in the calculator."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.cases import parse_hand, wrong_size
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape, starts_chow

DraftPart = Face | Group
_HAND_SIZE = 14


@dataclass
class HandDraft:
    concealed: list[Face] = field(default_factory=list)  # as entered: the last is the winning tile
    melds: list[Group] = field(default_factory=list)
    bonus: set[Face] = field(default_factory=set)

    @classmethod
    def typed(cls, case: Mapping[str, Any]) -> "HandDraft":
        """As much as has been typed so far. Raises InputError for what no hand could hold."""
        concealed, melds = parse_hand(case["hand"])
        winning, bonus = (parse_tiles(case.get(key, "")) for key in ("win", "bonus"))
        draft = cls(melds=list(melds))
        for tile in (*concealed, *winning, *bonus):
            draft.add(tile)
        if draft.missing < 0:
            raise wrong_size(_HAND_SIZE - draft.missing)
        return draft

    @property
    def missing(self) -> int:
        """A kong counts as three."""
        return _HAND_SIZE - len(self.concealed) - 3 * len(self.melds)

    def can_add(self, part: DraftPart) -> bool:
        held = [*self.concealed, *(tile for meld in self.melds for tile in meld.tiles)]
        if isinstance(part, Group):
            fits = self.missing >= 3 and (part.shape is not GroupShape.CHOW or starts_chow(part.tile))
            return fits and max(Counter((*held, *part.tiles)).values()) <= 4
        return part not in self.bonus if part in BONUS else self.missing > 0 and held.count(part) < 4

    def add(self, part: DraftPart) -> None:
        if isinstance(part, Group):
            self.melds.append(part)
        elif part in BONUS:
            self.bonus.add(part)
        else:
            self.concealed.append(part)

    def remove(self, part: DraftPart) -> None:
        if isinstance(part, Group):
            self.melds.remove(part)
        elif part in BONUS:
            self.bonus.remove(part)
        else:
            self.concealed.remove(part)
