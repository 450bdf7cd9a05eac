"""What the computer players play for under the Competition Rules."""

from collections.abc import Iterable

from mahjongconnect.core.tiles import DRAGONS, WINDS
from mahjongconnect.games.table import playbook as ways
from mahjongconnect.games.table.playbook import Aim, Holdings, Playbook, in_one_suit, in_three_suits, of_ranks
from mahjongconnect.games.table.rules.chinese_official.forms import (
    ANY_SEVEN_PAIRS,
    HONOURS_AND_KNITTED,
    KNITTINGS,
)
from mahjongconnect.games.table.rules.chinese_official.low_fan import FLOWER_TILE
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import Group, GroupShape

_CHOW, _PUNG, _PAIR = GroupShape.CHOW, GroupShape.PUNG, GroupShape.PAIR
_WIND_AND_DRAGON = [
    (Group(one, wind), Group(other, dragon))
    for wind in WINDS
    for dragon in DRAGONS
    for one, other in ((_PUNG, _PAIR), (_PAIR, _PUNG), (_PUNG, _PUNG))
]
_KNITTED = [tuple(Group(GroupShape.KNITTED, low) for low in nine[::3]) for nine in KNITTINGS]


class ChineseOfficialPlaybook(Playbook):
    concealed_win = (2, 4)
    windfalls = (0.75, 0.4, 0.15, 0.05)  # waits, terminal pungs, two chows that go together and the like
    usual_worth = 12
    ready_turn = 16
    honour_patterns = (*["Dragon pung"] * 3, "Seat wind", "Prevalent wind")

    def main_aims(self) -> Iterable[Aim]:
        yield from self.aims("Mixed shifted chows", needs=in_three_suits(_CHOW, 0, 1, 2))
        yield from self.aims("Mixed triple chow", needs=in_three_suits(_CHOW, 0, 0, 0))
        yield from self.aims("Mixed straight", needs=in_three_suits(_CHOW, 0, 3, 6))
        yield from self.aims("Pure straight", needs=in_one_suit(_CHOW, 0, 3, 6))
        yield from self.aims(
            "Pure shifted chows", needs=in_one_suit(_CHOW, 0, 1, 2) + in_one_suit(_CHOW, 0, 2, 4)
        )
        yield from self.aims("Knitted straight", needs=_KNITTED)
        yield from self.aims(
            "All types", ways.ANY_GROUPS._replace(one_each=True), needs=_WIND_AND_DRAGON, more=1
        )
        yield from self.aims("Little three dragons", needs=ways.TWO_DRAGONS_AND_A_PAIR)
        yield from self.aims("Half flush", *ways.ONE_SUIT_AND_HONOURS, more=1)
        yield from self.aims("Full flush", *ways.ONE_SUIT)
        yield from self.aims("All pungs", ways.ONLY_TRIPLETS, more=2)
        yield from self.aims("Outside hand", ways.WITH_MAJORS, more=2)
        yield from self.aims("Upper four", of_ranks(6, 7, 8, 9))
        yield from self.aims("Lower four", of_ranks(1, 2, 3, 4))
        yield from self.aims("Seven pairs", form=ANY_SEVEN_PAIRS, more=-2)
        yield from self.aims("Lesser honours and knitted tiles", form=HONOURS_AND_KNITTED, more=-2)
        yield from self.aims("Thirteen orphans", form=THIRTEEN_ORPHANS)

    def side_aims(self) -> Iterable[Aim]:
        yield from self.aims("All chows", ways.CHOWS_AND_SUITED_PAIR)
        yield from self.aims("All simples", ways.ONLY_SIMPLES)

    def holdings(self, hand: Win) -> Holdings:
        return Holdings(0, len(hand.bonus))

    def measure(self, score: Score) -> Holdings:
        flowers = sum([line.pattern is FLOWER_TILE for line in score.lines])
        return Holdings(score.total - flowers, flowers)
