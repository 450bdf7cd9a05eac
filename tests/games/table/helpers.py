"""Arranged hands and random play."""

from itertools import islice

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.options import KongShows
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.tiles import BONUS

PRESETS = {name: preset(name) for name in ("traditional", "quick", "four-rounds")}
EVERY_TABLE = [*PRESETS.values(), *(preset("quick", players=players) for players in (2, 3, 5, 6))]


def table_name(rules):
    return f"{rules.preset}-{rules.players}"


def tile(text):
    [face] = parse_tiles(text)
    return face


def move(seat, action, text=""):
    return Move(seat, Action[action.upper()], *parse_tiles(text))


class Table:
    """A hand dealt as written, seat 0 dealing, that keeps its latest state and events."""

    def __init__(self, rules, *hands, draws="", replacements=""):
        hands = [parse_tiles(hand) for hand in hands]
        self.wall = arranged_wall(rules, hands, parse_tiles(draws), parse_tiles(replacements))
        self.state, self.events = deal(rules, self.wall)

    def do(self, seat, action, text=""):
        self.state, self.events = apply(self.state, move(seat, action, text))
        return self

    def others_pass(self):
        for seat in self.state.waiting:
            self.do(seat, "pass")
        return self

    def discard(self, text):
        return self.do(self.state.turn, "discard", text)

    def discard_drawn(self):
        self.state, self.events = apply(self.state, Move(self.state.turn, Action.DISCARD, self.state.drawn))
        return self

    def leave(self, drawable):
        """Skip to the end of the wall."""
        self.state = self.state._replace(front_taken=self.state.front_taken + self.state.drawable - drawable)
        return self

    def actions(self, seat):
        return {legal.action.name.lower() for legal in legal_moves(self.state, seat)}


def lively_move(state, rng):
    """Any waiting seat's move: mostly a good one, so that hands are won, and otherwise any at all."""
    seat = rng.choice(state.waiting)
    if rng.below(4):
        return bot_move(state, seat, BOTS["greedy"], "lively")
    return rng.choice(legal_moves(state, seat))


def lively_games(game, seed):
    """The game after each step, until it is over."""
    rng = Rng(seed)
    while not game.over:
        game, _ = game.next_hand() if game.state.result else game.play(lively_move(game.state, rng))
        yield game


def add_tiny_rules(monkeypatch):
    """All that a new rule set takes besides its own module."""
    monkeypatch.setitem(REGISTRY, "tiny", "tests.games.table.tiny_rules")
    return preset("tiny")


def with_hidden_tiles_shuffled(state, seat, rng):
    """The other hands and the drawable wall change places, and so do the faces of kongs that are kept hidden."""
    shown = {seat, *(state.rules.revealed(state.result) if state.result else ())}
    others, wall = (
        [other for other in range(len(state.players)) if other not in shown],
        list(state.wall.tiles),
    )
    places = [
        at for at in range(state.front_taken, state.front_taken + state.drawable) if wall[at] not in BONUS
    ]
    hidden = [wall[at] for at in places] + [tile for other in others for tile in state.players[other].tiles]
    pool = iter(rng.shuffled(hidden))
    for at in places:
        wall[at] = next(pool)

    def other_face(meld):
        secret = meld.concealed and state.rules.concealed_kong_shows is KongShows.NOTHING
        return meld._replace(tile=(meld.tile + 1) % 34) if secret else meld

    for other in others:
        player = state.players[other]
        tiles = tuple(sorted(islice(pool, len(player.tiles))))
        state = state.with_player(
            other, player._replace(tiles=tiles, red=(), melds=tuple(map(other_face, player.melds)))
        )
    if state.turn in others and state.drawn is not None:
        state = state._replace(drawn=state.players[state.turn].tiles[0], latest_red=not state.latest_red)
    answers = tuple(answer for answer in state.answers if answer.seat == seat)
    return state._replace(wall=state.wall._replace(tiles=tuple(wall)), answers=answers)
