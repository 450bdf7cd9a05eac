"""Our engine and jansou's playing the same game in step, each checking the other.

A seat is one of our bots or one of jansou's agents, and gets its own engine's view. Both engines must offer the
same moves and make the same payments, but for a few known differences, which are counted.
"""

from collections import Counter

from jansou.core.rules import preset as their_rules
from jansou.core.tiles import Tile, TileKind, Wind
from jansou.game import actions
from jansou.game.agents import Agent
from jansou.game.events import ScoreChange
from jansou.game.flow import DecisionKind, Position, deal_steps, new_deal
from jansou.game.progression import advance, settle_deposits
from jansou.game.wall import Wall
from jansou.io.mjai import parse_mjai
from jansou.io.replay import replay_round_decisions

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots.common import decision_rng
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.legal import legal_moves, why_refused
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import counts_after, moves_of
from mahjongconnect.games.table.hand.wall import dealing_order
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.mjai.writing import mjai_text
from mahjongconnect.games.table.results import WALL_RAN_OUT
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.riichi.ruleset import DORA_PLACES, URA_PLACES
from mahjongconnect.games.table.rules.riichi.situations import NAGASHI, Furiten, RiichiRefusal
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.games.table.tiles import HONOURS, MAJORS, count_kinds

THEIR_RULES = their_rules("tenhou")
SITTERS = [Sitter(Role.PERSON)] * 4

# jansou forgives a winning tile that was let go for want of a yaku, allows a claim after a fourth kong, and
# allows riichi on a wait whose four tiles are in the hand's own kong.
STRICTER = (Furiten.PASSED, RiichiRefusal.HAND_IS_ENDING, RiichiRefusal.NOT_READY)


def play_beside_jansou(players, seed, differences=None):
    """A whole game, seat 0 dealing first. `differences` is a Counter for those that came up."""
    differences = Counter() if differences is None else differences
    game, _ = new_game(preset("riichi"), SITTERS, seed, dealer=0)
    while True:
        game = _play_hand(game, players, differences)
        if game.over:
            return game
        game, _ = game.next_hand()


def _position(balance):
    return Position(balance.dealer, Wind(balance.round_wind), balance.deals_done % 4 + 1, balance.counters)


def _their_wall(wall, dealer):
    tiles = [Tile(TileKind(tile), red=at in wall.red) for at, tile in enumerate(wall.tiles)]
    dead = [*tiles[:-5:-1], *(tiles[at] for pair in zip(DORA_PLACES, URA_PLACES, strict=True) for at in pair)]
    order = dealing_order(4)[:-1]
    hands = [
        iter([tiles[at] for at, each in enumerate(order) if (dealer + each) % 4 == seat]) for seat in range(4)
    ]
    return Wall((*dead, *(next(hands[seat]) for seat in order), *tiles[len(order) : -14]))


def _our_move(action, seat, offered):
    match action:
        case actions.Discard(tile) | actions.Riichi(tile):
            kind = Action.DECLARE if isinstance(action, actions.Riichi) else Action.DISCARD
            return Move(seat, kind, int(tile.kind), tile.red)
        case actions.Chii(tiles) | actions.Pon(tiles):
            kind = Action.CHOW if isinstance(action, actions.Chii) else Action.PUNG
            return Move(seat, kind, min(offered, *(int(t.kind) for t in tiles)), any(t.red for t in tiles))
        case actions.OpenKan():
            return Move(seat, Action.KONG, offered)
        case actions.ClosedKan(kind) | actions.AddedKan(Tile(kind=kind)):
            return Move(seat, Action.KONG, int(kind))
        case actions.Tsumo() | actions.Ron():
            return Move(seat, Action.WIN)
    return Move(seat, Action.CALL_OFF if isinstance(action, actions.NineTerminals) else Action.PASS)


def _all_pass(game):
    """Those whom jansou did not ask."""
    for seat in game.state.waiting if game.state.offered is not None else ():
        [only] = legal_moves(game.state, seat)
        game, _ = game.play(only)
    return game


def _play_hand(game, players, differences):
    before = game.state.balance
    wall = _their_wall(game.state.wall, before.dealer)
    theirs = new_deal(THEIR_RULES, wall, _position(before), list(before.scores), 1000 * before.deposits)

    def tell(event):
        for seat, player in enumerate(players):
            if isinstance(player, Agent):
                player.observe(event.mask_for(seat))

    steps, answer = deal_steps(theirs, tell), None
    while True:
        try:
            point = steps.send(answer)
        except StopIteration as stop:
            game = _all_pass(game)
            _compare_endings(game, before, theirs, stop.value, differences)
            return game
        if point.kind is DecisionKind.SELF:
            game = _all_pass(game)
        state, seat = game.state, point.seat
        ours = {
            move._replace(red=move.red and move.action is not Action.KONG): move
            for move in legal_moves(state, seat)
        }
        offers = {action: _our_move(action, seat, state.offered) for action in point.actions}
        assert set(ours) <= set(offers.values()), (state, point)
        for move in set(offers.values()) - set(ours):
            reason = why_refused(state, move)
            if reason not in STRICTER and move.action is Action.KONG:
                reason = why_refused(state, move._replace(red=True))
            assert reason in STRICTER, (state, move)
            differences[reason.name] += 1
        offers = {action: ours[move] for action, move in offers.items() if move in ours}
        if isinstance(players[seat], Agent):
            answer = players[seat].act(seat, point.kind, list(offers))
        else:
            chosen = bot_move(state, seat, players[seat], game.seed)
            answer = [action for action, move in offers.items() if move == chosen][-1]
        game, _ = game.play(offers[answer])


def _compare_endings(game, before, theirs, outcome, differences):
    after, result = game.ledger.now, game.state.result
    assert (list(game.state.scores), result.winning_seats) == (theirs.scores, outcome.winners), game.state
    step = advance(
        _position(before), outcome, theirs.scores, THEIR_RULES, in_extension=before.rounds_done > 1
    )
    if step.position and game.over:
        assert result.no_win in (WALL_RAN_OUT, NAGASHI) and before.dealer in result.ready
        differences["A_READY_LAST_DEALER_ENDS_IT"] += 1
    elif step.position:
        assert (_position(after), 1000 * after.deposits) == (step.position, theirs.deposit_pool)
    else:
        assert game.over
        assert list(after.scores) == settle_deposits(theirs.scores, theirs.deposit_pool, THEIR_RULES)


def check_export(game):
    """jansou reads the game's mjai log, replays every move, and pays what the log says."""
    log = parse_mjai(mjai_text(game, "ABCD").encode())
    assert not game.over or log.final_scores == game.ledger.now.scores
    for index, (hand, logged) in enumerate(zip(game.hands, log.rounds, strict=True)):
        events = []
        list(replay_round_decisions(log, index, observe=events.append))
        paid = [event for event in events if isinstance(event, ScoreChange)]
        endings = logged.outcome if hand.state.result.winners else [logged.outcome]
        deltas = tuple(map(sum, zip(*(each.deltas for each in endings), strict=True)))
        assert [(each.deltas, each.scores) for each in paid] == [(deltas, hand.state.scores)] or not (
            paid or any(deltas)
        )


def rash(view, seed):
    """A player for rare rules. By the hand, it rushes, hoards honours, throws only terminals or acts at random."""
    rng, mood = decision_rng(view, seed), Rng(seed, view.number, view.chair).below(8)
    if mood == 0:
        return rng.choice(view.legal)
    if (wins := moves_of(view, Action.WIN)) and rng.below(8):
        return wins[0]
    if eager := moves_of(view, Action.KONG, Action.DECLARE, Action.CALL_OFF):
        return rng.choice(eager)
    choices = moves_of(view, Action.DISCARD)
    if not choices:
        now = view.rules.distance(count_kinds(view.hand))
        claims = moves_of(view, Action.PUNG) if mood < 4 else []
        claims += [
            m
            for m in moves_of(view, Action.CHOW)
            if mood == 3 and view.rules.distance(counts_after(view, m)) < now
        ]
        return rng.choice(claims or moves_of(view, Action.PASS))
    if mood == 1:
        choices = [move for move in choices if move.tile in MAJORS] or choices
    if mood == 2:
        choices = [move for move in choices if move.tile not in HONOURS] or choices
    away = {move: view.rules.distance(counts_after(view, move)) for move in rng.shuffled(choices)}
    return min(away, key=lambda move: (away[move], _neighbours(move.tile, view.hand)))


def _neighbours(tile, hand):
    return sum(other // 9 == tile // 9 and abs(other - tile) <= 2 * (tile not in HONOURS) for other in hand)
