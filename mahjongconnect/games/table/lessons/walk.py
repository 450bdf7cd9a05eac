"""A learner's way through a lesson: its games, the step that is up, and the moves that are made for the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjongconnect.games.table.game import Game, new_game
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.lessons.script import Do, Find, FreePlay, Lesson, LessonDeal, Step
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.games.table.tiles import NO_TILE

_ANY_DISCARD = Move(ME, Action.DISCARD)


def read_move(text: str) -> Move:
    word, *tiles = text.removesuffix(" red").split()
    tile = min(parse_tiles(tiles[0])) if tiles else NO_TILE
    return Move(ME, Action[word.upper().replace("-", "_")], tile, text.endswith(" red"))


def moves_wanted(step: Do) -> list[Move]:
    return [read_move(text) for text in step.moves.split(" or ")]


def answers_to(step: Step | None) -> list[Move]:
    """The moves that take the step. Pointing a tile out is trying to discard it."""
    if isinstance(step, Find):
        return [Move(ME, Action.DISCARD, tile) for tile in parse_tiles(step.any_of)]
    return moves_wanted(step) if isinstance(step, Do) else []


class Walk(NamedTuple):
    lesson: Lesson
    deal_index: int = 0
    step_index: int = 0  # one past the last step of the last deal once the lesson is done

    @property
    def deal(self) -> LessonDeal:
        return self.lesson.deals[self.deal_index]

    @property
    def step(self) -> Step | None:
        """None once the lesson is done."""
        return self.deal.steps[self.step_index] if self.step_index < len(self.deal.steps) else None

    @property
    def steps_done(self) -> int:
        return sum(len(deal.steps) for deal in self.lesson.deals[: self.deal_index]) + self.step_index

    @property
    def step_count(self) -> int:
        return sum(len(deal.steps) for deal in self.lesson.deals)

    def onward(self) -> "Walk":
        if self.step_index + 1 == len(self.deal.steps) and self.deal_index + 1 < len(self.lesson.deals):
            return Walk(self.lesson, self.deal_index + 1)
        return self._replace(step_index=self.step_index + 1)

    def dealt(self) -> tuple[Game, tuple[HandEvent, ...]]:
        """The game of this deal, with the learner's scripted moves made."""
        deal, rules = self.deal, preset(self.lesson.preset, **self.lesson.options)
        by_seat = [*deal.hands, *[""] * (rules.players - len(deal.hands))]
        hands = [parse_tiles(hand) for hand in by_seat[deal.dealer :] + by_seat[: deal.dealer]]
        wall = arranged_wall(rules, hands, parse_tiles(deal.draws), parse_tiles(deal.replacements), deal.seed)
        sitters = alone_against(["beginner"] * (rules.players - 1))
        game, events = new_game(rules, sitters, self.lesson.key, wall, deal.dealer)
        while self._still_to_make(game, ME):
            if game.state.result:
                raise ValueError(f"{self.lesson.key}: the hand ends before the learner's script does")
            game, events = game.play(self._scripted(game, game.state.waiting[0]))
        return game, events

    def is_up(self, game: Game) -> bool:
        """Whether the table waits for the learner to take the step."""
        state = game.state
        if self.step is None or state.result:
            return True
        if ME not in state.waiting:
            return False
        ahead = (step for step in self.deal.steps[self.step_index :] if isinstance(step, Do | FreePlay))
        legal, coming = legal_moves(state, ME), next(ahead, None)
        if state.offered is None or isinstance(coming, FreePlay):
            return len(legal) > 1 or state.offered is None
        return len(legal) > 1 and coming is not None and any(move in legal for move in moves_wanted(coming))

    def scripted_moves(self, game: Game) -> list[Move]:
        """For every waiting seat that has no step to take."""
        return [
            self._scripted(game, seat) for seat in game.state.waiting if seat != ME or not self.is_up(game)
        ]

    def _scripted(self, game: Game, seat: int) -> Move:
        legal, drawn = legal_moves(game.state, seat), game.state.drawn
        plain = (Move(seat, Action.PASS), Move(seat, Action.DISCARD, drawn or 0, game.state.latest_red))
        wanted = [move.by(seat) for move in self._still_to_make(game, seat)[:1]]
        return next((move for move in (*wanted, *plain) if move in legal), legal[-1])

    def _still_to_make(self, game: Game, seat: int) -> Sequence[Move]:
        left = [read_move(text) for text in self.deal.script.get(seat, ())]
        for made in game.hands[-1].moves:
            if left and made.seat == seat and left[0] in (made.by(ME), made.discards and _ANY_DISCARD):
                del left[0]
        return left
