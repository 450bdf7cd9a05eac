"""What the computer players play for under Classical rules."""

from collections.abc import Iterable

from mahjongconnect.games.table import playbook as ways
from mahjongconnect.games.table.playbook import Aim, Holdings, Playbook
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win

_FOR_WINNING = 24  # the 20, and the few points that usually come with them


class ClassicalPlaybook(Playbook):
    open_win = (0, 0)
    concealed_win = (0, 1)
    usual_worth = 1
    usual_points = 28
    ready_turn = 13
    bonus_patterns = ("Own flower and season", "All four flowers", "All four seasons")

    def main_aims(self) -> Iterable[Aim]:
        yield from self.aims("No points from sets or pair", ways.CHOWS_AND_SUITED_PAIR, more=-0.15)
        yield from self.aims("One suit with honours", *ways.ONE_SUIT_AND_HONOURS)
        yield from self.aims("One suit only", *ways.ONE_SUIT)
        yield from self.aims("Little three dragons", needs=ways.TWO_DRAGONS_AND_A_PAIR)
        yield from self.aims("Three dragon triplets", needs=[ways.DRAGON_TRIPLETS])
        yield from self.aims("Thirteen orphans", form=THIRTEEN_ORPHANS)

    def side_aims(self) -> Iterable[Aim]:
        return self.aims("Four triplets", ways.ONLY_TRIPLETS, more=0.25)  # with the points of those to come

    def holdings(self, hand: Win) -> Holdings:
        return Holdings(self.bonus_worth(hand), 0, _FOR_WINNING + self.rules.score(hand).points)

    def measure(self, score: Score) -> Holdings:
        return Holdings(ways.LIMIT_WORTH if score.limit else score.doubles, 0, score.points)

    def likely_score(self, worth: int, points: int, dealer: bool, self_drawn: bool) -> Score:
        return Score(points, worth, False, points << worth)  # the payments hold it to the limit
