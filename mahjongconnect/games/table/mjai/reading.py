"""A log as a game. Each hand starts from what the log says, and is played and paid by our rules."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import phrase
from mahjongconnect.games.table.game import Game, PlayedHand
from mahjongconnect.games.table.hand.play import deal
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.mjai.lines import EAST_ONLY, OPTIONS_KEY, SEATS, URA_KEYS, Line, read_lines
from mahjongconnect.games.table.mjai.playback import CLAIMS, Playback
from mahjongconnect.games.table.mjai.walls import KONGS, wall_of
from mahjongconnect.games.table.results import MAX_HANDS, Balance
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.games.table.rules.riichi.ruleset import Riichi
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.games.table.tiles import WIND_LETTERS

MAX_NAME_LENGTH = 24

_PLAY = {"tsumo", "dahai", "reach", "dora", "hora", "ryukyoku", *CLAIMS, *KONGS}
_SCORES = range(-10_000_000, 10_000_000)
_THREE_PLAYERS = phrase("This is a game for three players. Only games for four can be read.")


class Log(NamedTuple):
    game: Game  # of the whole hands
    standings: tuple[tuple[int, ...], ...]  # every seat's score after each of them
    cut_short: bool


def read_log(data: bytes) -> Log:
    """From a file's bytes, plain or gzipped. Raises InputError, with the line, unless every move is legal."""
    lines = list(read_lines(data))
    header = next((line for line in lines if line.kind == "start_game"), Line(1, {}))
    _check_four_players(lines)
    rules = _rules_of(header, lines)
    hands: list[PlayedHand] = []
    afters = [rules.opening(0)]
    for block, closed in _blocks(lines):
        if len(hands) == MAX_HANDS:
            raise block[0].error(phrase("A game has at most {count} hands.", count=MAX_HANDS))
        hand = _played(rules, block, _balance_of(block[0], afters[-1]), closed)
        if hand and hand.state.result:
            hands.append(hand)
            afters.append(rules.carried(hand.start.balance, hand.state.result))
        elif closed:
            raise block[-1].error(phrase("The hand stops here with neither a win nor a draw."))
    results = tuple(hand.state.result for hand in hands if hand.state.result)
    if not results:
        raise InputError("There is no finished hand of an mjai log in this file.")
    over = rules.following(hands[-1].start.balance, results[-1]).over
    ended = over or any(line.kind == "end_game" for line in lines)
    if ended:
        afters[-1] = rules.closed(afters[-1])
    ledger = Ledger(rules, (*(hand.start.balance for hand in hands), afters[-1]), results)
    game = Game(_sitters(header), "mjai", (), tuple(hands), ledger)
    return Log(game, tuple(after.scores for after in afters[1:]), not ended)


def log_or_error(data: bytes) -> Log | InputError:
    """For the worker, to which an exception is a fault."""
    try:
        return read_log(data)
    except InputError as error:
        return error


def _check_four_players(lines: Iterable[Line]) -> None:
    """Some tools keep a fourth seat, with no tiles or no points."""
    for line in lines:
        seats = line.data.get({"start_game": "names", "start_kyoku": "tehais"}.get(line.kind, ""))
        three = isinstance(seats, list) and (len(seats) == 3 or seats[3:] == [[]])
        if three or line.kind in ("kita", "nukidora") or line.data.get("scores") == [35000] * 3 + [0]:
            raise line.error(_THREE_PLAYERS)


def _rules_of(header: Line, lines: Iterable[Line]) -> Riichi:
    """Our own logs state their options. Of another we can tell only its length and whether it has red fives."""
    stated = header.data.get(OPTIONS_KEY)
    if isinstance(stated, dict) and isinstance(rules := rules_from_json(stated), Riichi):
        return rules
    shown = (str(line.data.get(key)) for line in lines for key in ("pai", "tehais", "dora_marker", *URA_KEYS))
    rounds = 1 if header.data.get("kyoku_first") == EAST_ONLY else 2
    return Riichi("riichi", wind_rounds=rounds, red_fives=any("r" in names for names in shown))


def _blocks(lines: Iterable[Line]) -> Iterator[tuple[list[Line], bool]]:
    """Each hand's lines, and whether something follows that closes it."""
    block: list[Line] = []
    begun = False
    for line in lines:
        if line.kind in _PLAY:
            if not block:
                raise line.error(phrase("This move is outside any hand."))
            block.append(line)
        elif line.kind == "start_game" and begun:
            raise line.error(phrase("A second game starts here. Give each game a file of its own."))
        elif line.kind in ("start_kyoku", "end_kyoku", "end_game"):
            if block:
                yield block, True
            block, begun = [line] * (line.kind == "start_kyoku"), True
    if block:
        yield block, False


def _balance_of(start: Line, carried: Balance) -> Balance:
    """The oldest logs state neither scores nor deposits."""
    wind, scores = start.data.get("bakaze"), start.data.get("scores", list(carried.scores))
    if wind not in WIND_LETTERS:
        raise start.wrong("bakaze")
    if (
        not isinstance(scores, list)
        or [type(each) is int and each in _SCORES for each in scores] != [True] * 4
    ):
        raise start.wrong("scores")
    deal_of_round = start.whole("kyoku", range(1, 5)) - 1
    return Balance(
        tuple(scores),
        start.whole("oya", SEATS, deal_of_round),
        carried.number,
        len(SEATS) * WIND_LETTERS.index(wind) + deal_of_round,
        start.whole("honba", range(1000), carried.counters),
        start.whole("kyotaku", range(1000), carried.deposits),
    )


def _played(rules: Riichi, block: Sequence[Line], balance: Balance, closed: bool) -> PlayedHand | None:
    wall = wall_of(rules, block, balance.dealer)
    hand = Playback(deal(rules, wall, balance)[0]).hand(block, closed)
    winners = hand.state.result.winners if hand and hand.state.result else ()
    held = {tile for winner in winners if winner.win and winner.win.ura for tile in winner.win.tiles}
    if not held or any(line.data.get(key) for line in block for key in URA_KEYS):
        return hand
    return Playback(deal(rules, wall_of(rules, block, balance.dealer, held), balance)[0]).hand(block, closed)


def _sitters(header: Line) -> tuple[Sitter, ...]:
    names = header.data.get("names")
    if not isinstance(names, list) or len(names) != len(SEATS):
        names = [""] * len(SEATS)
    printable = ("".join(filter(str.isprintable, str(name or ""))) for name in names)
    return tuple(Sitter(Role.GUEST, name.strip()[:MAX_NAME_LENGTH]) for name in printable)
