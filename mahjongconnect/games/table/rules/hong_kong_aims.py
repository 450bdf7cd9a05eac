"""What the computer players play for under Hong Kong rules."""

from collections.abc import Iterable

from mahjongconnect.games.table import playbook as ways
from mahjongconnect.games.table.playbook import Aim, Playbook
from mahjongconnect.games.table.scoring.forms import SEVEN_PAIRS, THIRTEEN_ORPHANS


class HongKongPlaybook(Playbook):
    usual_worth = 4
    ready_turn = 18
    claiming = 0.3
    self_drawn = 0.6
    unread = 0.05
    bonus_patterns = ("Own flower", "Own season", "No bonus tiles", "All four flowers", "All four seasons")

    def main_aims(self) -> Iterable[Aim]:
        yield from self.aims("All chows", ways.ONLY_CHOWS)
        yield from self.aims("One suit with honours", *ways.ONE_SUIT_AND_HONOURS)
        yield from self.aims("One suit only", *ways.ONE_SUIT)
        yield from self.aims("Little three dragons", needs=ways.TWO_DRAGONS_AND_A_PAIR, more=-2)
        yield from self.aims("Big three dragons", needs=[ways.DRAGON_TRIPLETS], more=-3)
        yield from self.aims("Seven pairs", form=SEVEN_PAIRS, more=-1)
        yield from self.aims("Thirteen orphans", form=THIRTEEN_ORPHANS)

    def side_aims(self) -> Iterable[Aim]:
        return self.aims("Four triplets", ways.ONLY_TRIPLETS)
