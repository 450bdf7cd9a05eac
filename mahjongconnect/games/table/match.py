"""Computer players against each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS, Bot
from mahjongconnect.games.table.game import Game, new_game
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.hand.wall import Wall, shuffled_wall
from mahjongconnect.games.table.results import HandResult
from mahjongconnect.games.table.seats import Role, Sitter


class MatchHand(NamedTuple):
    wall: int  # from 1
    seating: tuple[int, ...]  # for each seat, the index of its bot
    result: HandResult


class MatchGame(NamedTuple):
    number: int  # from 1
    seating: tuple[int, ...]
    game: Game


def bot_move(state: HandState, seat: int, bot: Bot, seed: str) -> Move:
    """The move of a waiting seat. The bot is shown its view, and asked only if there is a choice."""
    legal = legal_moves(state, seat)
    return legal[0] if len(legal) == 1 else bot(view_of(state, seat), seed).by(seat)


def play_wall(rules: RuleSet, wall: Wall, bots: Sequence[Bot], seed: str) -> HandResult:
    """One hand of the East round, with a bot in each seat and seat 0 dealing."""
    state, _ = deal(rules, wall)
    while state.result is None:
        for seat in state.waiting:
            state, _ = apply(state, bot_move(state, seat, bots[seat], seed))
    return state.result


def play_match(
    rules: RuleSet, bots: Sequence[Bot], walls: int, seed: str, first: int = 1
) -> Iterator[MatchHand]:
    """Each wall once for each rotation of the bots, so that all of them get the same luck."""
    for number in range(first, first + walls):
        wall = shuffled_wall(rules, seed, number)
        for rotation in range(len(bots)):
            seating = _rotated(len(bots), rotation)
            seated = [bots[index] for index in seating]
            yield MatchHand(number, seating, play_wall(rules, wall, seated, f"{seed}/{number}/{rotation}"))


def play_games(
    rules: RuleSet, names: Sequence[str], games: int, seed: str, first: int = 1
) -> Iterator[MatchGame]:
    """Whole games, each on its own walls, with the bots moving round by one seat from each to the next."""
    for number in range(first, first + games):
        seating = _rotated(len(names), number - 1)
        sitters = [Sitter(Role.BOT, names[index]) for index in seating]
        game, _ = new_game(rules, sitters, str(Rng("table", "match", seed, number).below(10**12)))
        while not game.over:
            if game.state.result:
                game, _ = game.next_hand()
            for seat in game.state.waiting:
                game, _ = game.play(bot_move(game.state, seat, BOTS[game.sitters[seat].name], game.seed))
        yield MatchGame(number, seating, game)


def by_bot(seating: Sequence[int], by_seat: Sequence[int]) -> list[int]:
    return [by_seat[seating.index(index)] for index in range(len(seating))]


def _rotated(players: int, by: int) -> tuple[int, ...]:
    return tuple((seat + by) % players for seat in range(players))
