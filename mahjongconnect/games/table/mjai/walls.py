"""A wall that deals what a log says was dealt and drawn. The tiles that nobody saw are filled in."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.wall import Wall, dealing_order, full_set, throw_die
from mahjongconnect.games.table.mjai.lines import SEATS, URA_KEYS, Line, LoggedTile
from mahjongconnect.games.table.rules.riichi.ruleset import DORA_PLACES, MOST_KONGS, URA_PLACES, Riichi
from mahjongconnect.games.table.rules.riichi.waits import dora_of

KONGS = ("daiminkan", "ankan", "kakan")
DEALT = 13


def wall_of(rules: Riichi, lines: Sequence[Line], dealer: int, no_ura_for: Collection[Face] = ()) -> Wall:
    """From a hand's lines. An ura indicator that the log leaves out points to none of the kinds given."""
    spare = Counter(LoggedTile(tile) for tile in full_set(rules))
    for five in rules.red_tiles:
        spare.update({LoggedTile(five): -1, LoggedTile(five, True): 1})
    size = spare.total()
    known: dict[int, LoggedTile] = {}
    for line, place, piece in _places(lines, dealer, size - rules.reserve):
        if place % size not in known:  # two winners name the same ura indicators
            if not spare[piece]:
                raise line.error(phrase("There is one {tile} more than the set has.", tile=str(piece)))
            spare[piece] -= 1
            known[place % size] = piece
    rng = Rng("table", "mjai", *map(str, known.values()))
    rest = rng.shuffled(list(spare.elements()))
    for place in (size + each for each in URA_PLACES if size + each not in known):
        known[place] = min(rest, key=lambda piece: dora_of(piece.tile) in no_ura_for)
        rest.remove(known[place])
    pieces = [known[place] if place in known else rest.pop() for place in range(size)]
    red = tuple(pieces.index(LoggedTile(five, True)) for five in rules.red_tiles)
    return Wall(tuple(piece.tile for piece in pieces), (throw_die(rng), throw_die(rng)), red)


def _places(lines: Sequence[Line], dealer: int, live: int) -> Iterator[tuple[Line, int, LoggedTile]]:
    """Draws and indicators for which the wall has no place are left for the play to refuse."""
    start, order = lines[0], dealing_order(len(SEATS))[:-1]
    hands = _dealt(start)
    for place, turn in enumerate(order):
        yield start, place, hands[(dealer + turn) % len(SEATS)].pop()
    draws, replacements = iter(range(len(order), live)), iter(range(-1, -1 - MOST_KONGS, -1))
    indicators, source = iter(DORA_PLACES), draws
    for line in lines:
        if line.kind in ("start_kyoku", "dora"):
            yield from zip([line], indicators, [line.piece("dora_marker")], strict=False)
        elif line.kind == "tsumo":
            yield from zip([line], source, [line.piece("pai")], strict=False)
            source = draws
        elif line.kind in KONGS:
            source = replacements
        elif line.kind == "hora":
            for key in filter(line.data.get, URA_KEYS):
                yield from ((line, *each) for each in zip(URA_PLACES, line.pieces(key), strict=False))


def _dealt(start: Line) -> list[list[LoggedTile]]:
    names = start.data.get("tehais")
    if not isinstance(names, list) or len(names) != len(SEATS):
        raise start.wrong("tehais")
    hands = [start.pieces_in(each, "tehais")[::-1] for each in names]
    if any(len(hand) != DEALT for hand in hands):
        raise start.wrong("tehais")
    return hands
