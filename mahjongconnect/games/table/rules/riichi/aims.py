"""What the computer players play for in Riichi."""

from collections.abc import Iterable, Sequence

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table import playbook as ways
from mahjongconnect.games.table.playbook import Aim, Holdings, Playbook
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.rules.riichi.situations import RIICHI
from mahjongconnect.games.table.rules.riichi.waits import dora_of
from mahjongconnect.games.table.scoring.forms import SEVEN_PAIRS, THIRTEEN_ORPHANS
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import GroupShape


class RiichiPlaybook(Playbook):
    open_win = (0, 0)
    declaration = RIICHI
    declaration_luck = 0.6  # one shot and hidden dora
    own_discards_bar = True
    usual_worth = 3
    usual_points = 30
    ready_turn = 14
    claiming = 0.7
    unread = 0.3
    honour_patterns = ("White dragons", "Green dragons", "Red dragons", "Seat wind", "Round wind")

    def __init__(self, rules: Rulebook) -> None:
        super().__init__(rules)
        self.least = 1

    def main_aims(self) -> Iterable[Aim]:
        yield from self.aims("Half flush", *ways.ONE_SUIT_AND_HONOURS, less_open=1)
        yield from self.aims("Full flush", *ways.ONE_SUIT, less_open=1)
        yield from self.aims("All triplets", ways.ONLY_TRIPLETS)
        yield from self.aims("Outside hand", ways.WITH_MAJORS, less_open=1)
        yield from self.aims(
            "Three-suit chows", needs=ways.in_three_suits(GroupShape.CHOW, 0, 0, 0), less_open=1
        )
        yield from self.aims("Full straight", needs=ways.in_one_suit(GroupShape.CHOW, 0, 3, 6), less_open=1)
        yield from self.aims("Big three dragons", needs=[ways.DRAGON_TRIPLETS])
        yield from self.aims("Seven pairs", form=SEVEN_PAIRS, more=-0.3)  # it has few fu
        yield from self.aims("Thirteen orphans", form=THIRTEEN_ORPHANS)

    def side_aims(self) -> Iterable[Aim]:
        yield from self.aims(
            "All simples", ways.ONLY_SIMPLES, concealed=not self.rules.to_json()["open_simples"]
        )
        # It needs a two-sided wait as well, and has fewer fu.
        yield from self.aims("No-points hand", ways.CHOWS_AND_SUITED_PAIR, concealed=True, more=-0.6)

    def lucky_kinds(self, hand: Win) -> Sequence[Face]:
        return list(map(dora_of, hand.dora))

    def measure(self, score: Score) -> Holdings:
        if score.limit:
            return Holdings(ways.LIMIT_WORTH, 0, self.usual_points)
        return Holdings(score.doubles, 0, max(self.usual_points, score.points))

    def likely_score(self, worth: int, points: int, dealer: bool, self_drawn: bool) -> Score:
        return self.rules.bare_score([max(1, min(worth, ways.LIMIT_WORTH)), points], dealer, self_drawn)
