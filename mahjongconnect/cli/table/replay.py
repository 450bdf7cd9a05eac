"""The `replay` command: mjai logs played over, and paid, by our Riichi rules."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mahjongconnect.cli.console import BAD_INPUT, complain, print_json, with_progress
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.mjai.lines import MAX_UNPACKED_MB
from mahjongconnect.games.table.mjai.reading import Log, read_log
from mahjongconnect.games.table.results import Balance, HandResult
from mahjongconnect.games.table.tiles import WIND_LETTERS
from mahjongconnect.storage.files import read_file


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=f"plain or gzipped, at most {MAX_UNPACKED_MB} MB unpacked")
    add("--json", action="store_true", help="print one JSON object for each hand")


def run(arguments: Namespace) -> int:
    """A bad file does not keep the others from being read."""
    status = 0
    for file in with_progress(arguments.files, len(arguments.files)):
        try:
            log = read_log(read_file(Path(file)))
        except InputError as error:
            complain(f"{file}: {error}")
            status = BAD_INPUT
            continue
        if arguments.json:
            for number, scores in enumerate(log.standings, 1):
                print_json({"file": file, "hand": number, "scores": scores})
        else:
            _print_hands(file, log)
        if log.cut_short:
            complain(f"{file}: The log stops before the game ends; these are its whole hands.")
    return status


def _print_hands(file: str, log: Log) -> None:
    ledger = log.game.ledger
    names = [sitter.name or f"Player {seat}" for seat, sitter in enumerate(log.game.sitters)]
    print(file)
    print(f"{'Hand':<10}" + "".join(f"{name[:9]:>10}" for name in names))
    for before, result, scores in zip(ledger.balances, ledger.results, log.standings, strict=False):
        figures = "".join(f"{score:>10}" for score in scores)
        print(f"{before.number:>3} {_position(before):<6}{figures}  {_outcome(result, names)}")


def _position(balance: Balance) -> str:
    return f"{WIND_LETTERS[balance.round_wind]}{balance.deals_done % 4 + 1}-{balance.counters}"


def _outcome(result: HandResult, names: list[str]) -> str:
    if result.no_win:
        return f"no winner ({result.no_win.key.replace('-', ' ')})"
    return ", ".join(
        f"{names[each.seat]} wins {each.score.total} from {'the wall' if each.giver is None else names[each.giver]}"
        for each in result.winners
    )
