"""A hand of Riichi in play."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.tiles import DRAGONS, WINDS, Face
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.ruleset import Preset, RuleSet
from mahjongconnect.games.table.hand.state import Call, HandState, Phase, Source
from mahjongconnect.games.table.results import CALLED_OFF, WALL_RAN_OUT, HandResult, NoWin
from mahjongconnect.games.table.rules.riichi.aims import RiichiPlaybook
from mahjongconnect.games.table.rules.riichi.rulebook import RiichiRulebook
from mahjongconnect.games.table.rules.riichi.scoring import MOST_INDICATORS
from mahjongconnect.games.table.rules.riichi.situations import (
    DOUBLE_RIICHI,
    FOUR_KONGS,
    FOUR_RIICHI,
    FOUR_WINDS,
    IPPATSU,
    NAGASHI,
    NINE_TERMINALS,
    RIICHI,
    THREE_WINNERS,
    RiichiRefusal,
)
from mahjongconnect.games.table.rules.riichi.terms import CALLS, CUSTOMS, SELF_DRAWN_CALL
from mahjongconnect.games.table.rules.riichi.waits import barred_tiles, declared_at, furiten, waits_of
from mahjongconnect.games.table.scoring.win import Situation, Win
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape, count_kinds, starts_chow, without

MOST_KONGS = 4
# Counted from the rear of the wall, whose last two stacks are the replacements.
DORA_PLACES = tuple(-6 - 2 * stack for stack in range(MOST_INDICATORS))
URA_PLACES = tuple(place + 1 for place in DORA_PLACES)


@dataclass(frozen=True)
class Riichi(RiichiRulebook, RuleSet):
    playbook = RiichiPlaybook
    customs = CUSTOMS

    def romanised_call(self, action: Action, self_drawn: bool) -> str:
        return SELF_DRAWN_CALL if action is Action.WIN and self_drawn else CALLS.get(action, "")

    # What a seat may do

    def permitted(self, state: HandState, seat: int, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        kept = tuple([move for move in moves if self._objection(state, move) is None])
        return kept if state.offered is not None else (*kept, *self._declarations(state, kept))

    def why_not_permitted(self, state: HandState, move: Move) -> Enum:
        if move.action not in (Action.DECLARE, Action.CALL_OFF):
            return self._objection(state, move) or MoveRefusal.NOT_UNDER_THESE_RULES
        if state.offered is not None:
            return MoveRefusal.ANSWER_FIRST
        if move.action is Action.CALL_OFF:
            return RiichiRefusal.NOT_NINE_TERMINALS
        if move.tile not in state.players[move.seat].tiles:
            return MoveRefusal.TILE_NOT_HELD
        return self._why_no_riichi(state) or RiichiRefusal.NOT_READY

    def _objection(self, state: HandState, move: Move) -> RiichiRefusal | None:
        if move.action in (Action.WIN, Action.PASS):
            return None
        player = state.players[move.seat]
        if move.discards:
            if player.declared and (move.tile, move.red) != (state.drawn, state.latest_red):
                return RiichiRefusal.LOCKED
            swaps = state.source is Source.CLAIM and move.tile in _swaps(*state.calls[-1][1:3])
            return RiichiRefusal.SWAP_CALL if swaps else None
        if move.action is Action.KONG and len(_kongs(state)) == MOST_KONGS:
            return RiichiRefusal.FIFTH_KONG
        if state.offered is None:
            changes = player.declared and not self._keeps_wait(state, move.tile)
            return RiichiRefusal.KONG_CHANGES_WAIT if changes else None
        if player.declared:
            return RiichiRefusal.LOCKED
        if self.abort(state):
            return RiichiRefusal.HAND_IS_ENDING
        left = without((*player.tiles, state.offered), *move.meld.tiles)
        return RiichiRefusal.ONLY_SWAPS_LEFT if set(left) <= _swaps(move.meld, state.offered) else None

    def _keeps_wait(self, state: HandState, tile: Face) -> bool:
        tiles, melds, *_ = state.players[state.turn]
        kong = Group(GroupShape.KONG, tile, True)
        after = waits_of(self, without(tiles, *kong.tiles), (*melds, kong))
        return tile == state.drawn and after == waits_of(self, without(tiles, tile), melds)

    def _declarations(self, state: HandState, moves: tuple[Move, ...]) -> Iterator[Move]:
        tiles, melds, *_ = player = state.players[state.turn]
        if self._why_no_riichi(state) is None:
            for move in moves:
                if move.discards and waits_of(self, without(tiles, move.tile), melds):
                    yield move._replace(action=Action.DECLARE)
        if not state.calls and not player.discards_made and len(MAJORS.intersection(tiles)) >= 9:
            yield Move(state.turn, Action.CALL_OFF)

    def _why_no_riichi(self, state: HandState) -> RiichiRefusal | None:
        player = state.players[state.turn]
        if player.declared:
            return RiichiRefusal.LOCKED
        if not all(meld.concealed for meld in player.melds):
            return RiichiRefusal.OPEN_HAND
        if self.distance(count_kinds(player.tiles)) > 1:
            return RiichiRefusal.NOT_READY
        if state.balance.scores[state.turn] < self.deposit:
            return RiichiRefusal.NO_DEPOSIT
        return RiichiRefusal.NO_DRAW_TO_COME if state.drawable < self.players else None

    def barred(self, state: HandState, seat: int) -> Enum | None:
        tiles, melds, *_ = player = state.players[seat]
        if len(tiles) % 3 == 2:  # its wait depends on the discard to come, unless it is in riichi
            if not player.declared or state.drawn is None:
                return None
            tiles = without(tiles, state.drawn)
        waits = waits_of(self, tiles, melds)
        return furiten(waits, barred_tiles(state.thrown, state.passes, seat)) if waits else None

    def why_no_win(self, state: HandState, seat: int) -> Enum | None:
        reason = super().why_no_win(state, seat)
        return RiichiRefusal.NO_YAKU if reason is MoveRefusal.WORTH_TOO_LITTLE else reason

    # What is scored

    def hand_of(self, state: HandState, seat: int) -> Win:
        hand, at = super().hand_of(state, seat), declared_at(state.thrown, seat)
        if at is None:
            return hand
        first = at < self.players and all(call.after > at for call in state.calls)
        return hand._replace(situations=(DOUBLE_RIICHI if first else RIICHI,))

    def win_of(self, state: HandState, seat: int) -> Win:
        win = super().win_of(state, seat)
        if not state.players[seat].declared:
            return win
        return win._replace(ura=tuple(state.wall.tiles[place] for place in URA_PLACES[: len(win.dora)]))

    def going_out(self, state: HandState, seat: int) -> tuple[Situation, ...]:
        """A replacement is never the last tile, and a win on the first discard is nothing special."""
        way = tuple(each for each in super().going_out(state, seat) if each in self.situations)[:1]
        at = declared_at(state.thrown, seat)
        if at is None or any(each.seat == seat for each in state.thrown[at + 1 :]):
            return way
        return way if any(call.after > at for call in _calls_made(state)) else (IPPATSU, *way)

    # How a hand ends

    def winners(self, claimants: tuple[int, ...]) -> tuple[int, ...] | NoWin:
        if not self.double_wins:
            return claimants[:1]
        return THREE_WINNERS if len(claimants) == 3 else claimants

    def abort(self, state: HandState) -> NoWin | None:
        if len(state.thrown) == self.players and not state.calls:
            first, *others = (each.tile for each in state.thrown)
            if first in WINDS and set(others) == {first}:
                return FOUR_WINDS
        kongs = _kongs(state)
        if len(kongs) == MOST_KONGS and len({kong.seat for kong in kongs}) > 1:
            return FOUR_KONGS
        return FOUR_RIICHI if all(player.declared for player in state.players) else None

    def concluded(self, state: HandState, result: HandResult) -> HandResult:
        if result.no_win == CALLED_OFF:
            return result._replace(no_win=NINE_TERMINALS)
        if result.no_win != WALL_RAN_OUT:
            return result._replace(
                winners=tuple(each._replace(liable=_liable(state, each.seat)) for each in result.winners)
            )
        ready = tuple(
            seat for seat, each in enumerate(state.players) if waits_of(self, each.tiles, each.melds)
        )
        spoilt = {each.seat for each in state.thrown if each.tile not in MAJORS or each.taken_by is not None}
        rewarded = tuple(sorted({each.seat for each in state.thrown} - spoilt))
        return result._replace(no_win=NAGASHI if rewarded else WALL_RAN_OUT, ready=ready, rewarded=rewarded)

    # What is shown

    def indicators(self, state: HandState) -> tuple[Face, ...]:
        kongs = _kongs(state)
        due = bool(kongs) and not kongs[-1].meld.concealed and kongs[-1].after == len(state.thrown)
        return tuple([state.wall.tiles[place] for place in DORA_PLACES[: 1 + len(kongs) - due]])


def _calls_made(state: HandState) -> tuple[Call, ...]:
    """A kong is not made while it can still be robbed."""
    return state.calls[:-1] if state.phase is Phase.ROBBING else state.calls


def _kongs(state: HandState) -> list[Call]:
    return [call for call in _calls_made(state) if call.meld.shape is GroupShape.KONG]


def _swaps(meld: Group, claimed: Face) -> set[Face]:
    """The kinds that would have made a set with the same two tiles."""
    if meld.shape is GroupShape.CHOW:
        if claimed == meld.tile and starts_chow(meld.tile + 1):
            return {claimed, claimed + 3}
        if claimed == meld.tile + 2 and meld.tile % 9:
            return {claimed, claimed - 3}
    return {claimed}


def _liable(state: HandState, seat: int) -> int | None:
    """Who fed the last set of dragons or of winds, when all the others lay on the table."""
    kinds: Collection[Face]
    for kinds in (DRAGONS, WINDS):
        givers: dict[Face, int | None] = {}
        for call in state.calls:
            if call.seat == seat and call.tile in kinds:
                givers.setdefault(call.tile, call.giver)  # adding to a pung changes nothing
        if len(givers) == len(kinds):
            return list(givers.values())[-1]
    return None


PRESETS = (
    Preset(
        Riichi("riichi"),
        phrase("Riichi", "the name of a rule set"),
        phrase("The Japanese game, as played online: a win needs a yaku, and the discarder pays."),
    ),
)
