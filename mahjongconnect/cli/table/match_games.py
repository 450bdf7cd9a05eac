"""What `match --games` prints and writes."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from mahjongconnect.cli.console import print_json, with_progress
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import SAVED_GAME_SUFFIX
from mahjongconnect.games.table.match import MatchGame, by_bot
from mahjongconnect.games.table.mjai import can_export, writing
from mahjongconnect.games.table.saving import to_record
from mahjongconnect.storage.files import write_atomically


def report_games(names: Sequence[str], games: Iterable[MatchGame], arguments: Namespace) -> None:
    sums = {key: [0] * len(names) for key in ("scores", "places", "wins", "deal_ins")}
    hands = drawn = 0
    for played in with_progress(games, arguments.games):
        if arguments.log:
            _write_log(played, arguments.log, len(str(arguments.games)))
        figures, results = _figures(played), played.game.ledger.results
        if arguments.json:
            print_json({**figures, "hands": len(results)})
        for key, values in figures.items():
            sums[key] = [old + new for old, new in zip(sums[key], values, strict=True)]
        hands += len(results)
        drawn += sum(not result.winners for result in results)
    if arguments.json:
        return
    print(f"{arguments.games} game{'s' * (arguments.games > 1)}, {hands} hands, {drawn} drawn")
    print(f"{'Bot':<12}{'Mean place':>12}{'Mean score':>12}{'Wins':>8}{'Deal-ins':>10}")
    for index, name in enumerate(names):
        place, score = (sums[key][index] / arguments.games for key in ("places", "scores"))
        print(
            f"{index} {name:<10}{place:>12.2f}{score:>12.1f}{sums['wins'][index]:>8}{sums['deal_ins'][index]:>10}"
        )


def _figures(played: MatchGame) -> dict[str, list[int]]:
    """A discard that two win on is one deal-in."""
    ledger, seats = played.game.ledger, range(len(played.seating))
    wins = Counter(seat for result in ledger.results for seat in result.winning_seats)
    deal_ins = Counter(result.winners[0].giver for result in ledger.results if result.winners)
    places = {each.seat: each.place for each in ledger.placings}
    return {
        key: by_bot(played.seating, [by_seat[seat] for seat in seats])
        for key, by_seat in (
            ("scores", dict(enumerate(ledger.now.scores))),
            ("places", places),
            ("wins", wins),
            ("deal_ins", deal_ins),
        )
    }


def _write_log(played: MatchGame, folder: Path, digits: int) -> None:
    game = played.game
    if can_export(game.rules):
        names = [f"{index} {sitter.name}" for index, sitter in zip(played.seating, game.sitters, strict=True)]
        suffix, text = writing.SUFFIX, writing.mjai_text(game, names)
    else:
        suffix, text = SAVED_GAME_SUFFIX, to_record(game).to_json()
    path = folder / f"game-{played.number:0{digits}}{suffix}"
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise InputError("Cannot write {path}: {cause}.", path=path, cause=error.strerror) from None
