"""A whole game: hand after hand, with the deal passing round and the scores adding up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.games.table.bots import bot_name
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Move, MoveRefusal
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet, rules_of
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.hand.wall import Wall, is_whole, shuffled_wall, throw_die
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.options import FirstDealer
from mahjongconnect.games.table.seats import Role, Sitter, seats_with
from mahjongconnect.games.table.tiles import NO_TILE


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
    sitters: tuple[Sitter, ...]  # by seat
    seed: str
    throws: tuple[tuple[int, ...], ...]  # for the first deal: a die for each seat, or 0 once it is out
    hands: tuple[PlayedHand, ...]  # the last is the current one
    ledger: Ledger  # of the finished ones

    @property
    def state(self) -> HandState:
        return self.hands[-1].state

    @property
    def rules(self) -> RuleSet:
        return rules_of(self.state)

    @property
    def over(self) -> bool:
        return self.ledger.over

    def play(self, move: Move) -> tuple["Game", tuple[HandEvent, ...]]:
        hand = self.hands[-1]
        state, events = apply(hand.state, move)
        text = f"{hand.text} {format_move(move)}".lstrip()
        played = PlayedHand(hand.start, state, (*hand.moves, move), text)
        ledger = self.ledger.record(state.result) if state.result else self.ledger
        return Game(self.sitters, self.seed, self.throws, (*self.hands[:-1], played), ledger), events

    def next_hand(self, wall: Wall | None = None) -> tuple["Game", tuple[HandEvent, ...]]:
        """Leave the score sheet and deal again, from the seed unless a wall is given."""
        if self.state.result is None:
            raise IllegalMove(MoveRefusal.HAND_NOT_OVER)
        if self.over:
            raise IllegalMove(MoveRefusal.GAME_OVER)
        number = len(self.hands) + 1
        wall = _checked(wall, self.rules) if wall else shuffled_wall(self.rules, self.seed, number)
        state, events = deal(self.rules, wall, self.ledger.now)
        return replace(self, hands=(*self.hands, PlayedHand(state, state))), events


def new_game(
    rules: RuleSet, sitters: Sequence[Sitter], seed: str, wall: Wall | None = None, dealer: int | None = None
) -> tuple[Game, tuple[HandEvent, ...]]:
    """The seed gives the first wall and dealer, if none is given."""
    seed, sitters = clean_seed(seed), checked_sitters(rules, sitters)
    throws: tuple[tuple[int, ...], ...] = ()
    if dealer is None:
        dealer, throws = first_dealer(rules, seed)
    ledger = Ledger.opened(rules, dealer)
    state, events = deal(rules, _checked(wall, rules) if wall else shuffled_wall(rules, seed, 1), ledger.now)
    return Game(sitters, seed, throws, (PlayedHand(state, state),), ledger), events


def checked_sitters(rules: RuleSet, sitters: Sequence[Sitter]) -> tuple[Sitter, ...]:
    if len(sitters) != rules.players:
        bots = len(seats_with(Role.BOT, sitters))
        raise InputError(
            "A table for {players} needs {needed} computer players, not {given}.",
            players=rules.players,
            needed=max(0, rules.players - (len(sitters) - bots)),
            given=bots,
        )
    return tuple(Sitter(role, bot_name(name) if role is Role.BOT else name) for role, name in sitters)


def format_move(move: Move) -> str:
    tile = "" if move.tile == NO_TILE else format_tiles([move.tile])
    return f"{move.seat}{move.action.value}{tile}{'r' * move.red}"


def highest_throwers(throw: Sequence[int]) -> list[int]:
    return [seat for seat, die in enumerate(throw) if die == max(throw)]


def first_dealer(rules: RuleSet, seed: str) -> tuple[int, tuple[tuple[int, ...], ...]]:
    rng = Rng("table", "dealer", seed)
    if rules.first_dealer is FirstDealer.RANDOM:
        return rng.below(rules.players), ()
    throws = []
    throwers = list(range(rules.players))
    while len(throwers) > 1:
        throws.append(tuple(throw_die(rng) if seat in throwers else 0 for seat in range(rules.players)))
        throwers = highest_throwers(throws[-1])
    return throwers[0], tuple(throws)


def _checked(wall: Wall, rules: RuleSet) -> Wall:
    if not is_whole(wall, rules):
        raise InputError("A wall does not have the tiles and dice that these rules need.")
    return wall
