"""The rule-set seam. A rule set is a frozen dataclass below `RuleSet` that says only what differs.

Its options, scoring and payments are in `rulebook.py`. Here is what it may decide about a hand in play. Each
method only reads the state, which remembers every discard, call and pass.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, cast

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.state import HandState, Phase, Source
from mahjongconnect.games.table.playbook import Playbook
from mahjongconnect.games.table.results import HandResult, NoWin
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.win import (
    DEALT_HAND,
    FIRST_DISCARD,
    FIRST_TURN,
    LAST_DISCARD,
    LAST_TILE,
    ROBBED_KONG,
    SUPPLEMENT,
    Situation,
    Win,
)
from mahjongconnect.games.table.tiles import NO_TILE, count_kinds, without


@dataclass(frozen=True)
class RuleSet(Rulebook):
    playbook: ClassVar[type[Playbook] | None] = None  # with none, computer players head for any complete hand
    customs: ClassVar[tuple[tuple[Phrase, Phrase], ...]] = ()  # for the help: terms of its own, explained

    def romanised_call(self, action: Action, self_drawn: bool) -> str:
        """The Japanese word for a move, if its players have one."""
        return ""

    # What a seat may do

    def permitted(self, state: HandState, seat: int, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """From the usual moves to the legal ones: take some away, or add Action.DECLARE or Action.CALL_OFF."""
        return moves

    def why_not_permitted(self, state: HandState, move: Move) -> Enum:
        """For a move that `permitted` took away or did not add. A reason of its own has a Phrase as its value."""
        return MoveRefusal.NOT_UNDER_THESE_RULES

    def barred(self, state: HandState, seat: int) -> Enum | None:
        """Why the seat may win on nobody else's tile for now."""
        return None

    def why_no_win(self, state: HandState, seat: int) -> Enum | None:
        """With the tile that is on offer, or that the seat has drawn."""
        tiles = state.players[seat].tiles
        if self.distance(count_kinds(tiles if state.offered is None else (*tiles, state.offered))):
            return MoveRefusal.NOT_COMPLETE
        if state.offered is not None and (reason := self.barred(state, seat)):
            return reason
        return None if self.score(self.win_of(state, seat)).legal else MoveRefusal.WORTH_TOO_LITTLE

    # What is scored

    def hand_of(self, state: HandState, seat: int) -> Win:
        """As it stands, with no winning tile. Situations that last, such as a declaration, belong here."""
        player = state.players[seat]
        return Win(
            player.tiles,
            player.melds,
            NO_TILE,
            seat_wind=state.place(seat) if self.winds_score or self.bonus_tiles else None,
            round_wind=state.balance.round_wind if self.winds_score else None,
            bonus=tuple(sorted(player.bonus)),
            dora=self.indicators(state),
            red=tuple(sorted(sum((call.red for call in state.calls if call.seat == seat), player.red))),
        )

    def win_of(self, state: HandState, seat: int) -> Win:
        """The seat's hand with the tile that is on offer, or that it has drawn."""
        hand = self.hand_of(state, seat)
        hand = hand._replace(situations=(*hand.situations, *self.going_out(state, seat)))
        if (tile := state.offered) is not None:
            return hand._replace(tile=tile, red=tuple(sorted(hand.red + (tile,) * state.latest_red)))
        assert state.drawn is not None  # nobody wins in turn without having drawn
        return hand._replace(
            concealed=without(hand.concealed, state.drawn), tile=state.drawn, self_drawn=True
        )

    def going_out(self, state: HandState, seat: int) -> tuple[Situation, ...]:
        """All that a win at this moment would be, the rarest first."""
        if state.phase is Phase.ROBBING:
            return (ROBBED_KONG,)
        if state.phase is Phase.CLAIMS:
            holds = {
                FIRST_DISCARD: not state.calls and len(state.thrown) == 1,
                LAST_DISCARD: not state.drawable,
            }
        else:
            opening = DEALT_HAND if seat == state.dealer else FIRST_TURN
            holds = {
                opening: not state.calls and not state.players[seat].discards_made,
                SUPPLEMENT: state.source is Source.KONG_REPLACEMENT,
                LAST_TILE: not state.drawable,
            }
        return tuple(situation for situation, held in holds.items() if held)

    # How a hand ends

    def winners(self, claimants: tuple[int, ...]) -> tuple[int, ...] | NoWin:
        """Of the seats that claim one tile to win, which are given in turn from its giver."""
        return claimants[:1]

    def abort(self, state: HandState) -> NoWin | None:
        """Asked when nobody has won on a discard, before anyone takes it or draws."""
        return None

    def concluded(self, state: HandState, result: HandResult) -> HandResult:
        """Add what the payments need to know of the tiles: losers' scores, ready hands, liability."""
        if not (self.losers_score and result.winners):
            return result
        scores = (
            None if seat in result.winning_seats else self.score(self.hand_of(state, seat))
            for seat in range(self.players)
        )
        return result._replace(others=tuple(scores))

    # What is shown

    def indicators(self, state: HandState) -> tuple[Face, ...]:
        """The tiles of the wall that lie face up."""
        return ()

    def revealed(self, result: HandResult) -> Collection[int]:
        """The seats whose tiles everybody sees at the end."""
        scored = (seat for seat, score in enumerate(result.others) if score)
        return {*result.winning_seats, *result.ready, *scored}


class Preset(NamedTuple):
    """Rules as New Game offers them. A rule set's module lists its own as PRESETS."""

    rules: RuleSet
    title: Phrase
    summary: Phrase


def rules_of(state: HandState) -> RuleSet:
    """The state cannot name this class, whose methods take a state; `deal` accepts no other."""
    return cast(RuleSet, state.rules)
