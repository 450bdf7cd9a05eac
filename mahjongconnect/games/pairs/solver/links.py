"""One model for both puzzles: which tiles could pair, and what must be gone before they can."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeAlias

from mahjongconnect.games.pairs.board import Board, Pair
from mahjongconnect.games.pairs.solver.budget import Budget

# For two places, masks of other places, the smallest first. The pair can go once any one mask is empty.
Blockers: TypeAlias = Callable[[int, int], Sequence[int]]
ChoiceLinks: TypeAlias = tuple[tuple[Pair, Sequence[int]], ...]  # its one or two links, each with its masks


def pair_count(board: Board) -> int:
    return sum(len(group) * (len(group) - 1) // 2 for group in board.groups())


class Link:
    """Two matching tiles."""

    __slots__ = ("bit", "choice", "masks", "pair", "tiles", "watched")

    def __init__(self, pair: Pair, masks: Sequence[int], choice: int, nowhere: int) -> None:
        self.pair = pair
        self.tiles = 1 << pair[0] | 1 << pair[1]
        self.masks = masks
        self.choice = choice
        self.bit = 1 << choice
        self.watched = nowhere  # a tile from every mask: until one of these goes, the link stays shut

    def is_open(self, left: int) -> bool:
        watched = 0
        for mask in self.masks:
            if not mask & watched:
                blocking = mask & left
                if not blocking:
                    return True
                watched |= blocking & -blocking
        self.watched = watched
        return False


class Model:
    """A board as a set of choices. A choice is one link or, among four copies, the two that go together."""

    def __init__(self, groups: list[list[int]], blockers: Blockers, budget: Budget) -> None:
        self.tiles = sum(1 << tile for group in groups for tile in group)
        self.budget = budget
        self.choices: list[list[Link]] = []
        places = self.tiles.bit_length()
        self.options = [0] * places  # for each tile, the mask of the choices that would pair it
        nowhere = 1 << places  # never holds a tile, so a link that watches it is due for a test
        self.everywhere = 2 * nowhere - 1
        for choice, links in enumerate(choices_of(groups, blockers)):
            self.choices.append([Link(pair, masks, choice, nowhere) for pair, masks in links])
            for (a, b), _ in links:
                self.options[a] |= 1 << choice
                self.options[b] |= 1 << choice
        self.links = [link for links in self.choices for link in links]
        self.links.sort(key=lambda link: burial(link.masks))

    def rivals(self) -> list[int]:
        """For each choice, the mask of the others that want one of its tiles."""
        options = self.options
        return [(options[link.pair[0]] | options[link.pair[1]]) ^ link.bit for link, *_ in self.choices]

    def within(self, links: list[Link], left: int, allowed: int) -> list[Link]:
        """The links that are allowed, and could take one of the tiles that are left."""
        self.budget.spend(2 * len(links))
        return [link for link in links if link.tiles & left and link.bit & allowed]

    def scan(self, left: int, links: list[Link], keys: int = 0) -> int:
        """The tiles that stay even if a tile may leave with a twin that has already left.

        The caller knows that everything goes once any tile of `keys` does.
        """
        gone = self.everywhere ^ left
        while True:
            before = left
            self.budget.spend(len(links))
            for link in links:
                if link.watched & gone and link.tiles & left and link.is_open(left):
                    if link.tiles & keys:
                        return 0
                    gone |= link.tiles
                    left = self.everywhere ^ gone
            if left == before:
                return left

    def ways_out(self, left: int, allowed: int, excluded: Sequence[int]) -> int:
        """A mask of excluded choices, of which a win needs one, since the allowed ones are stuck on `left`.

        Each is allowed back in turn, and stays allowed if tiles are stuck even so.
        """
        links = self.within(self.links, left, allowed)
        self.budget.spend(6 * len(excluded))
        needed = keys = 0
        for choice in excluded:
            added = [link for link in self.choices[choice] if link.tiles & left]
            freed = 0
            for link in added:
                if link.is_open(left):
                    freed |= link.tiles & left
            if not freed:
                links += added
            elif not freed & keys and (stuck := self.scan(left ^ freed, added + links, keys)):
                left, links = stuck, [link for link in links + added if link.tiles & stuck]
            else:
                needed |= 1 << choice
                if freed.bit_count() == 1:
                    keys |= freed
        return needed


def choices_of(groups: list[list[int]], blockers: Blockers) -> list[ChoiceLinks]:
    """Those whose links could ever open."""
    choices: list[ChoiceLinks] = []
    for group in groups:
        if len(group) == 4:
            a, b, c, d = group
            for one, other in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
                if (masks := blockers(*one)) and (other_masks := blockers(*other)):
                    choices.append(((one, masks), (other, other_masks)))
        else:
            choices += [((pair, masks),) for pair in combinations(group, 2) if (masks := blockers(*pair))]
    return choices


def burial(masks: Sequence[int]) -> int:
    """With the least buried links first, a scan needs fewer rounds."""
    return masks[0].bit_count()
