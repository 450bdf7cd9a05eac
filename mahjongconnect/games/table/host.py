"""Runs a game for its seats, with no clock or window: views and events out, moves in.

All that goes out is turned, so that whoever gets it is seat 0, and holds only what that seat may see. In place
of a seat, None is an onlooker.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.game import Game, checked_sitters
from mahjongconnect.games.table.hand.events import HandEvent, seen_by
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import ME, View, view_of
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.results import Turning
from mahjongconnect.games.table.seats import Role, Sitter


class GameView(NamedTuple):
    """All that a screen shows of a game."""

    hand: View
    sitters: tuple[Sitter, ...]
    ledger: Ledger  # with this hand's result once it is over
    throws: tuple[tuple[int, ...], ...]  # for the first deal: a die for each seat, or 0 once it is out
    answer: Move | None  # this seat's, while others have yet to give theirs

    @property
    def rules(self) -> RuleSet:
        return self.hand.rules

    @property
    def choices(self) -> tuple[Move, ...]:
        """What the seat has to decide among. A pass that is the only move is made for it."""
        return () if self.hand.legal == (Move(ME, Action.PASS),) else self.hand.legal


class Errand(NamedTuple):
    """A move that needs no person. `run_errands` makes it, in this process or another."""

    view: View
    bot: str | None  # None where there is no choice
    seed: str


def run_errands(errands: Iterable[Errand]) -> list[Move]:
    """The moves, with the host's seat numbers."""
    return [(BOTS[bot](view, seed) if bot else view.legal[0]).by(view.chair) for view, bot, seed in errands]


def game_view(game: Game, seat: int | None) -> GameView:
    turning = Turning(seat or 0, game.rules.players)
    view = view_of(game.state, seat)
    if view.result:  # all hands turn over
        view = view._replace(seats=view_of(game.state, seat, face_up=True).seats)
    return GameView(
        view,
        turning.by_seat(game.sitters),
        game.ledger.turned(turning),
        tuple(map(turning.by_seat, game.throws)),
        next((move.by(ME) for move in game.state.answers if move.seat == seat), None),
    )


class Host:
    def __init__(self, game: Game, events: Iterable[HandEvent] = ()) -> None:
        self.game = game
        self._events = tuple(events)

    def view(self, seat: int | None) -> GameView:
        return game_view(self.game, seat)

    def news(self, seat: int | None) -> tuple[HandEvent, ...]:
        """What the latest change brought about."""
        return seen_by(self._events, seat, self.game.rules)

    @property
    def deciding(self) -> tuple[int, ...]:
        """The people, here or elsewhere, whom the game is waiting for, in turn order."""
        state = self.game.state
        people = (seat for seat in state.waiting if self.game.sitters[seat].role is not Role.BOT)
        return tuple(seat for seat in people if legal_moves(state, seat) != (Move(seat, Action.PASS),))

    def errands(self) -> list[Errand]:
        """For every other waiting seat. Making them all at once, after a fixed wait, shows nobody who had a choice."""
        game, deciding = self.game, self.deciding
        views = (view_of(game.state, seat) for seat in game.state.waiting if seat not in deciding)
        return [
            Errand(view, game.sitters[view.chair].name if view.legal[1:] else None, game.seed)
            for view in views
        ]

    def play(self, seat: int, move: Move) -> None:
        """One of the moves in that seat's view. Raises IllegalMove, and changes nothing, for any other."""
        self.apply([move.by(seat)])

    def apply(self, moves: Iterable[Move]) -> None:
        """Moves with the host's seat numbers, as one change."""
        game, events = self.game, list[HandEvent]()
        for move in moves:
            game, news = game.play(move)
            events += news
        self.game, self._events = game, tuple(events)

    def next_hand(self) -> None:
        self.game, self._events = self.game.next_hand()

    def reseat(self, seat: int, sitter: Sitter) -> None:
        """Let another take over the seat, tiles and score and all."""
        sitters = (*self.game.sitters[:seat], sitter, *self.game.sitters[seat + 1 :])
        self.game, self._events = replace(self.game, sitters=checked_sitters(self.game.rules, sitters)), ()
