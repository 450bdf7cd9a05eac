"""A whole game: hand after hand, with the deal passing round and the scores adding up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.games.table.bots import bot_name
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import NO_TILE, Move, MoveRefusal
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.state import HandResult, HandState
from mahjongconnect.games.table.hand.wall import Wall, is_whole, shuffled_wall, throw_die
from mahjongconnect.games.table.rules.house.ruleset import MAX_HANDS, DealerStays, FirstDealer, RuleSet
from mahjongconnect.games.table.tiles import format_tiles

PERSON = 0  # the seat


class Placing(NamedTuple):
    place: int  # from 1; equal scores share one
    seat: int
    score: int


class PlayedHand(NamedTuple):
    """One hand, finished or under way."""

    start: HandState
    state: HandState
    moves: tuple[Move, ...] = ()
    text: str = ""  # the moves as a record has them, kept so that saving stays cheap

    def states(self) -> list[HandState]:
        """The state before each move, and then the last one."""
        states = [self.start]
        for move in self.moves:
            states.append(apply(states[-1], move)[0])
        return states


@dataclass(frozen=True)
class Game:
    bots: tuple[str | None, ...]  # by seat; None for the person
    seed: str
    throws: tuple[tuple[int, ...], ...]  # for the first deal: a die for each seat, or 0 once it is out
    hands: tuple[PlayedHand, ...]  # the last is the current one

    @property
    def state(self) -> HandState:
        return self.hands[-1].state

    @property
    def rules(self) -> RuleSet:
        return self.state.rules

    @property
    def results(self) -> tuple[HandResult, ...]:
        return tuple(hand.state.result for hand in self.hands if hand.state.result)

    @property
    def standings(self) -> tuple[tuple[int, ...], ...]:
        """Every seat's score after each finished hand."""
        return tuple(hand.state.scores for hand in self.hands if hand.state.result)

    @property
    def placings(self) -> list[Placing]:
        """The leader first; final once the game is over."""
        scores = self.state.scores
        places = (1 + sum(other > score for other in scores) for score in scores)
        return sorted(Placing(place, seat, scores[seat]) for seat, place in enumerate(places))

    @cached_property
    def over(self) -> bool:
        if self.state.result is None:
            return False
        if self.rules.wind_rounds:
            return self._rounds_done >= self.rules.wind_rounds or len(self.hands) >= MAX_HANDS
        return len(self.hands) >= self.rules.hands

    @property
    def next_dealer(self) -> int:
        """Who deals after the current hand, once that is finished."""
        return (self.state.dealer + (not _dealer_stays(self.state))) % self.rules.players

    @property
    def _rounds_done(self) -> int:
        always = self.rules.dealer_stays is DealerStays.ALWAYS
        return sum(always or not _dealer_stays(hand.state) for hand in self.hands) // self.rules.players

    def play(self, move: Move) -> tuple["Game", tuple[HandEvent, ...]]:
        hand = self.hands[-1]
        state, events = apply(hand.state, move)
        text = f"{hand.text} {format_move(move)}".lstrip()
        played = PlayedHand(hand.start, state, (*hand.moves, move), text)
        return replace(self, hands=(*self.hands[:-1], played)), events

    def next_hand(self, wall: Wall | None = None) -> tuple["Game", tuple[HandEvent, ...]]:
        """Leave the score sheet and deal again, from the seed unless a wall is given."""
        if self.state.result is None:
            raise IllegalMove(MoveRefusal.HAND_NOT_OVER)
        if self.over:
            raise IllegalMove(MoveRefusal.GAME_OVER)
        number = len(self.hands) + 1
        wall = _checked(wall, self.rules) if wall else shuffled_wall(self.rules, self.seed, number)
        round_wind = self._rounds_done % 4
        state, events = deal(self.rules, wall, self.next_dealer, round_wind, number, self.state.scores)
        return replace(self, hands=(*self.hands, PlayedHand(state, state))), events


def new_game(
    rules: RuleSet, opponents: Sequence[str], seed: str, wall: Wall | None = None, dealer: int | None = None
) -> tuple[Game, tuple[HandEvent, ...]]:
    """The person in seat 0 against the named bots. The seed gives the first wall and dealer, if none is."""
    seed = clean_seed(seed)
    if len(opponents) != rules.players - 1:
        raise InputError(
            "A table for {players} needs {needed} computer players, not {given}.",
            players=rules.players,
            needed=rules.players - 1,
            given=len(opponents),
        )
    throws: tuple[tuple[int, ...], ...] = ()
    if dealer is None:
        dealer, throws = _first_dealer(rules, Rng("table", "dealer", seed))
    state, events = deal(rules, _checked(wall, rules) if wall else shuffled_wall(rules, seed, 1), dealer)
    return Game((None, *map(bot_name, opponents)), seed, throws, (PlayedHand(state, state),)), events


def format_move(move: Move) -> str:
    return f"{move.seat}{move.action.value}{'' if move.tile == NO_TILE else format_tiles([move.tile])}"


def highest_throwers(throw: Sequence[int]) -> list[int]:
    return [seat for seat, die in enumerate(throw) if die == max(throw)]


def _first_dealer(rules: RuleSet, rng: Rng) -> tuple[int, tuple[tuple[int, ...], ...]]:
    if rules.first_dealer is FirstDealer.RANDOM:
        return rng.below(rules.players), ()
    throws = []
    throwers = list(range(rules.players))
    while len(throwers) > 1:
        throws.append(tuple(throw_die(rng) if seat in throwers else 0 for seat in range(rules.players)))
        throwers = highest_throwers(throws[-1])
    return throwers[0], tuple(throws)


def _dealer_stays(state: HandState) -> bool:
    winner = state.result.winner if state.result else None
    match state.rules.dealer_stays:
        case DealerStays.ON_WIN:
            return winner == state.dealer
        case DealerStays.ON_WIN_OR_DRAW:
            return winner in (state.dealer, None)
        case stays:
            return stays is DealerStays.ALWAYS


def _checked(wall: Wall, rules: RuleSet) -> Wall:
    if not is_whole(wall, rules):
        raise InputError("A wall does not have the tiles and dice that these rules need.")
    return wall
