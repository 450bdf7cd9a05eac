"""A game of Riichi as a log."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.game import Game, PlayedHand
from mahjongconnect.games.table.hand.events import Claimed, Discarded, Drew, HandEvent, KongDeclared
from mahjongconnect.games.table.hand.play import apply
from mahjongconnect.games.table.hand.ruleset import rules_of
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.hand.wall import Wall
from mahjongconnect.games.table.mjai.lines import EAST_ONLY, OPTIONS_KEY, SEATS, URA_KEYS, LoggedTile
from mahjongconnect.games.table.results import WALL_RAN_OUT, HandResult, Turning
from mahjongconnect.games.table.rules.riichi import situations
from mahjongconnect.games.table.rules.riichi.ruleset import DORA_PLACES, URA_PLACES
from mahjongconnect.games.table.tiles import WIND_LETTERS, GroupShape, without

Entry: TypeAlias = dict[str, Any]

SUFFIX = ".jsonl"

_CLAIMS = {GroupShape.CHOW: "chi", GroupShape.PUNG: "pon", GroupShape.KONG: "daiminkan"}
_REASONS = {
    WALL_RAN_OUT: "fanpai",
    situations.NAGASHI: "nagashimangan",
    situations.NINE_TERMINALS: "kyushukyuhai",
    situations.FOUR_WINDS: "sufonrenta",
    situations.FOUR_RIICHI: "suchareach",
    situations.FOUR_KONGS: "sukaikan",
    situations.THREE_WINNERS: "sanchaho",
}


def mjai_text(game: Game, names: Sequence[str]) -> str:
    """The finished hands. The names are by seat; in the log the first dealer is player 0, as other tools expect."""
    first = game.hands[0].start.balance
    turning = Turning((first.dealer - first.deals_done) % len(SEATS), len(SEATS))
    entries: list[Entry] = [
        {
            "type": "start_game",
            "names": list(names),
            "kyoku_first": EAST_ONLY if game.rules.wind_rounds == 1 else 0,
            "aka_flag": bool(game.rules.red_tiles),
            OPTIONS_KEY: game.rules.to_json(),
        }
    ]
    for hand in game.hands:
        if hand.state.result:
            entries += [*_play(hand), *_ending(hand.state, hand.state.result), {"type": "end_kyoku"}]
    if game.over:
        entries.append({"type": "end_game", "scores": game.ledger.now.scores})
    return "".join(json.dumps(_turned(each, turning), separators=(",", ":")) + "\n" for each in entries)


def _turned(entry: Entry, turning: Turning) -> Entry:
    seats = {key: turning.seat(entry[key]) for key in ("actor", "target", "oya", "pao") if key in entry}
    by_seat = ("names", "scores", "deltas", "tehais", "tenpais")
    return entry | seats | {key: turning.by_seat(tuple(entry[key])) for key in by_seat if key in entry}


def _names(tiles: Iterable[Face], red: Iterable[Face]) -> list[str]:
    """One copy of each kind in `red` is the red one."""
    reds = tuple(red)
    return [
        str(piece)
        for piece in sorted([*map(LoggedTile, without(tiles, *reds)), *(LoggedTile(r, True) for r in reds)])
    ]


def _at(wall: Wall, place: int) -> str:
    return str(LoggedTile(wall.tiles[place], place % len(wall.tiles) in wall.red))


def _start(state: HandState) -> Iterator[Entry]:
    """Our dealer is dealt fourteen tiles, where mjai's draws the last."""
    assert state.drawn is not None
    balance, drawn = state.balance, str(LoggedTile(state.drawn, state.latest_red))
    hands = [_names(player.tiles, player.red) for player in state.players]
    hands[state.dealer].remove(drawn)
    yield {
        "type": "start_kyoku",
        "bakaze": WIND_LETTERS[balance.round_wind],
        "dora_marker": _at(state.wall, DORA_PLACES[0]),
        "kyoku": balance.deals_done % len(SEATS) + 1,
        "honba": balance.counters,
        "kyotaku": balance.deposits,
        "oya": state.dealer,
        "scores": balance.scores,
        "tehais": hands,
    }
    yield {"type": "tsumo", "actor": state.dealer, "pai": drawn}


def _play(hand: PlayedHand) -> Iterator[Entry]:
    state, rules = hand.start, rules_of(hand.start)
    yield from _start(state)
    for move in hand.moves:
        before, (state, events) = state, apply(state, move)
        if state.players[before.turn].declared and not before.players[before.turn].declared:
            yield {"type": "reach_accepted", "actor": before.turn}
        places = DORA_PLACES[len(rules.indicators(before)) : len(rules.indicators(state))]
        turned_up = [{"type": "dora", "dora_marker": _at(state.wall, place)} for place in places]
        for event in events:
            if isinstance(event, Drew | Discarded):
                yield from turned_up
                turned_up = []
            yield from _entries(event, state)


def _entries(event: HandEvent, state: HandState) -> Iterator[Entry]:
    """The state is the one after the move."""
    match event:
        case Drew(seat, int(tile), _, red):
            yield {"type": "tsumo", "actor": seat, "pai": str(LoggedTile(tile, red))}
        case Discarded(seat, tile, declares, red):
            if declares:
                yield {"type": "reach", "actor": seat}
            from_draw = state.thrown[-1].from_draw
            yield {"type": "dahai", "actor": seat, "pai": str(LoggedTile(tile, red)), "tsumogiri": from_draw}
        case Claimed(seat, giver, tile, meld):
            claimed, consumed = (
                str(LoggedTile(tile, state.thrown[-1].red)),
                _names(meld.tiles, state.calls[-1].red),
            )
            consumed.remove(claimed)
            yield {
                "type": _CLAIMS[meld.shape],
                "actor": seat,
                "target": giver,
                "pai": claimed,
                "consumed": consumed,
            }
        case KongDeclared(seat, meld):
            consumed = _names(meld.tiles, {meld.tile}.intersection(state.rules.red_tiles))
            if meld.concealed:
                yield {"type": "ankan", "actor": seat, "consumed": consumed}
            else:
                added = str(LoggedTile(meld.tile, state.latest_red))
                consumed.remove(added)
                yield {"type": "kakan", "actor": seat, "pai": added, "consumed": consumed}


def _ending(state: HandState, result: HandResult) -> Iterator[Entry]:
    """A deposit was paid when its riichi was accepted, so it is in no `deltas` but its winner's."""
    before = state.balance._replace(deposits=state.balance.deposits + len(result.declared))
    if result.no_win:
        ready = [seat in result.ready for seat in SEATS]
        yield {
            "type": "ryukyoku",
            "reason": _REASONS[result.no_win],
            "deltas": state.rules.payments(before, result._replace(declared=())),
            "tenpais": ready,
        }
    for winner in result.winners:
        assert winner.win is not None
        ura = [_at(state.wall, place) for place in URA_PLACES[: len(winner.win.ura)]]
        yield {
            "type": "hora",
            "actor": winner.seat,
            "target": winner.seat if winner.giver is None else winner.giver,
            "deltas": state.rules.payments(before, HandResult((winner,))),
            **dict.fromkeys(URA_KEYS, ura),
            **({} if winner.liable is None else {"pao": winner.liable}),
        }
        before = before._replace(counters=0, deposits=0)
