"""A hand that is being clicked together in the calculator."""

from collections import Counter
from dataclasses import dataclass, field

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape, starts_chow

DraftPart = Face | Group
_HAND_SIZE = 14


@dataclass
class HandDraft:
    concealed: list[Face] = field(default_factory=list)  # as entered: the last is the winning tile
    melds: list[Group] = field(default_factory=list)
    bonus: set[Face] = field(default_factory=set)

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
