"""A rule set that lives in the tests alone, and leans on every part of the seam."""

from dataclasses import dataclass
from enum import Enum

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import Preset, RuleSet
from mahjongconnect.games.table.options import KongShows, Section, option
from mahjongconnect.games.table.results import NoWin
from mahjongconnect.games.table.scoring.forms import SEVEN_PAIRS
from mahjongconnect.games.table.scoring.pattern import PatternBook, Worth
from mahjongconnect.games.table.scoring.win import COMMON_SITUATIONS, Situation
from mahjongconnect.games.table.tiles import MAJORS, count_kinds, without

BOOK = PatternBook(__name__)
FIVE = 4
PROMISED = Situation("promised", phrase("After a promise"))
TOO_MANY_PROMISES = NoWin("promises", phrase("Too many have promised."))


class TinyRefusal(Enum):
    LET_IT_GO = phrase("You have let a winning tile go.")
    PROMISED = phrase("You have promised to keep this hand.")


def pattern(name, points, test, example, **more):
    return BOOK.add(Phrase(name), Worth(points), test, Phrase(f"{name} scores."), example, **more)


PLAIN = "123m 456p 234s 99s 789p"
pattern("Pair", 1, lambda hand: hand.pairs, PLAIN)
pattern("Unclaimed", 1, lambda hand: hand.win.won and hand.concealed, PLAIN)
pattern("Triplet", 1, lambda hand: hand.triplets, "[555m] 456p 234s 99s 789p")
pattern(
    "Seven pairs",
    9,
    lambda hand: len(hand.pairs) == 7,
    "1133m 5577p 2244s 11z seat=S round=E",
    excludes=["Pair"],
)
pattern("Promise", 2, lambda hand: PROMISED in hand.win.situations, f"{PLAIN} promised")
pattern("Red five", 1, lambda hand: len(hand.win.red), "345m 456p 234s 99s 789p red=5m")
pattern("Lucky", 1, lambda hand: sum(tile in hand.win.dora for tile in hand.win.tiles), f"{PLAIN} dora=9s")


@dataclass(frozen=True)
class Tiny(RuleSet):
    patterns = BOOK
    situations = (*COMMON_SITUATIONS, PROMISED)
    wind_rounds = 0
    hands = 2
    starting_score = 100
    reserve = 14
    red_tiles = (FIVE, FIVE + 9, FIVE + 18)
    concealed_kong_shows = KongShows.NOTHING
    losers_score = True
    has_indicators = True
    deposit = 5

    minimum: int = option(2, Section.SCORING, phrase("Least:"), {1: phrase("One"), 2: phrase("Two")})
    several_win: bool = option(True, Section.PLAY, phrase("Several may win"), formerly=False)

    @property
    def special_forms(self):
        return (SEVEN_PAIRS,)

    def indicators(self, state):
        return (state.wall.tiles[-self.reserve],)

    def permitted(self, state, seat, moves):
        player = state.players[seat]
        if player.declared:
            kept = [move for move in moves if move.discards and move[2:] == (state.drawn, state.latest_red)]
            return (*kept, *(move for move in moves if move.action in (Action.WIN, Action.PASS)))
        promises = [
            move._replace(action=Action.DECLARE)
            for move in moves
            if move.discards and self.distance(count_kinds(without(player.tiles, move.tile))) == 1
        ]
        hopeless = state.offered is None and not player.discards_made and len(MAJORS & {*player.tiles}) > 8
        return (*moves, *promises, *[Move(seat, Action.CALL_OFF)] * hopeless)

    def why_not_permitted(self, state, move):
        return (
            TinyRefusal.PROMISED
            if state.players[move.seat].declared
            else super().why_not_permitted(state, move)
        )

    def barred(self, state, seat):
        tiles = state.players[seat].tiles
        waits = self.winning_tiles(count_kinds(tiles)) if len(tiles) % 3 == 1 else ()
        return TinyRefusal.LET_IT_GO if state.passed_by(seat) & {*waits} else None

    def hand_of(self, state, seat):
        return super().hand_of(state, seat)._replace(situations=(PROMISED,) * state.players[seat].declared)

    def winners(self, claimants):
        return claimants if self.several_win else claimants[:1]

    def abort(self, state):
        return TOO_MANY_PROMISES if sum(player.declared for player in state.players) > 2 else None

    def payments(self, before, result):
        changes = [-self.deposit * (seat in result.declared) for seat in range(4)]
        for winner in result.winners:
            for payer in {*range(4)} - {winner.seat} if winner.giver is None else {winner.giver}:
                changes[payer] -= winner.score.total + before.counters
                changes[winner.seat] += winner.score.total + before.counters
        if result.winners:
            changes[result.winners[0].seat] += self.deposit * (before.deposits + len(result.declared))
        return changes

    def following(self, before, result):
        after = super().following(before, result)
        if result.winners:
            return after._replace(counters=0, deposits=0)
        return after._replace(counters=before.counters + 1, deposits=before.deposits + len(result.declared))


PRESETS = (Preset(Tiny("tiny"), phrase("Tiny"), phrase("A little of everything.")),)
