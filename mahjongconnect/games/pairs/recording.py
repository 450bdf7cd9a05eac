"""A play as a record, and a record replayed into a play."""

from dataclasses import replace
from typing import Any

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import MAX_SECONDS, Record, bad_field, field
from mahjongconnect.core.tiles import FACE_IDS
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal, Pair, Push, pair_of, spelled
from mahjongconnect.games.pairs.play import Move, Note, Play, advance
from mahjongconnect.games.pairs.rules import Setup, clears

_NOTES = {note.value: note for note in Note}
_FLAGS = ("scored", "replay")  # written only when true, as the first release knew neither


def to_record(play: Play, seconds: float) -> Record:
    setup = play.setup
    options = {**setup.options(), "practice": play.practice}
    options |= {flag: True for flag in _FLAGS if getattr(play, flag)}
    log = tuple(map(_write_move, play.log))
    return Record(setup.game, options, setup.seed, _write_deal(play.deal), log, round(seconds, 2))


def setup_options(record: Record) -> dict[str, Any]:
    """The options that the set-up wrote, without those that this module adds."""
    return {key: value for key, value in record.options.items() if key not in ("practice", *_FLAGS)}


def from_record(record: Record, setup: Setup) -> Play:
    deal = _read_deal(record.deal, setup)
    if deal.board.mask != setup.start_mask:
        raise bad_field("faces")
    play = Play.start(setup, deal, field(record.options, "practice", bool))
    flags = {flag: flag in record.options and field(record.options, flag, bool) for flag in _FLAGS}
    play = replace(play, scored=flags["scored"] and play.scored, replay=flags["replay"])
    log = []
    for number, entry in enumerate(record.log, 1):
        move = _read_move(entry, play)
        try:
            play = advance(play, move)
        except IllegalMove:
            raise InputError(
                "The saved game is damaged: step {number} breaks the rules.", number=number
            ) from None
        log.append(move)
    return replace(play, log=tuple(log))


def _write_move(move: Move) -> object:
    if isinstance(move, int):
        return move
    if isinstance(move, tuple):
        return spelled(move)
    return _write_deal(move) if isinstance(move, Deal) else move.value


def _read_move(entry: object, play: Play) -> Move:
    if isinstance(entry, str) and entry in _NOTES:
        return _NOTES[entry]
    if type(entry) is int and play.now < entry <= 1000 * MAX_SECONDS:
        return entry
    if not isinstance(entry, dict):
        return _read_pair(entry, "log")
    shuffle = _read_deal(entry, play.setup)
    if sorted(shuffle.board.tiles()) != sorted(play.board.tiles()):
        raise bad_field("faces")
    return shuffle


def _write_deal(deal: Deal) -> dict[str, Any]:
    return {"faces": list(deal.board.faces), "line": [spelled(pair) for pair in deal.line]}


def _read_deal(data: Any, setup: Setup) -> Deal:
    faces, line = field(data, "faces", list), field(data, "line", list)
    if len(faces) != setup.place_count or not all(
        type(f) is int and EMPTY <= f < len(FACE_IDS) for f in faces
    ):
        raise bad_field("faces")
    deal = Deal(Board.of(faces), tuple(_read_pair(pair, "line") for pair in line[: len(faces)]))
    if not clears(setup.rules, deal.board, deal.line, setup.terms.goal):
        raise bad_field("line")
    return deal


def _read_pair(data: object, key: str) -> Pair:
    match data:
        case [pusher, twin, "row" | "column" as along] if type(pusher) is type(twin) is int:
            return Push(pusher, twin, along)
    if not (isinstance(data, list) and len(data) == 2 and all(type(place) is int for place in data)):
        raise bad_field(key)
    return pair_of(*data)
