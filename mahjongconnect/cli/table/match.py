"""The `match` command: computer players against each other, on the same walls from every seat."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mahjongconnect.cli.console import print_json, whole_number, with_progress
from mahjongconnect.cli.table.match_games import report_games
from mahjongconnect.cli.table.rules import add_rules, chosen_rules
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.games.table.bots import BOTS, bot_name
from mahjongconnect.games.table.cases import to_case
from mahjongconnect.games.table.match import MatchHand, by_bot, play_games, play_match

MAX_WALLS = 1_000_000


@dataclass
class _Tally:
    wins: int = 0
    points: int = 0
    totals: int = 0
    turns: int = 0


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_rules(parser)
    add("--bots", required=True, metavar="NAME,NAME,...", help=f"one for each seat, from: {', '.join(BOTS)}")
    length = parser.add_mutually_exclusive_group(required=True).add_argument
    length(
        "--walls",
        type=whole_number(1, MAX_WALLS),
        metavar="N",
        help="how many walls; each is played once for each rotation of the bots round the seats",
    )
    length(
        "--games",
        type=whole_number(1, MAX_WALLS),
        metavar="N",
        help="how many whole games; the bots move round by one seat after each",
    )
    add(
        "--log",
        type=Path,
        metavar="DIR",
        help="with --games, write each game to a file: mjai for Riichi, else .mjgame",
    )
    add("--seed", default="match", metavar="TEXT", help="the same seed plays the same hands (default: match)")
    add("--json", action="store_true", help="print one JSON object for each hand, or for each game")


def run(arguments: Namespace) -> int:
    names = [bot_name(name) for name in arguments.bots.split(",")]
    rules = chosen_rules(arguments, len(names))
    seed = clean_seed(arguments.seed)
    if arguments.games:
        report_games(names, play_games(rules, names, arguments.games, seed), arguments)
        return 0
    if arguments.log:
        raise InputError("--log writes whole games, so it needs --games.")
    played = play_match(rules, [BOTS[name] for name in names], arguments.walls, seed)
    hands = with_progress(played, arguments.walls * len(names))
    if arguments.json:
        for hand in hands:
            print_json(_row(hand))
    else:
        _print_summary(names, hands)
    return 0


def _row(hand: MatchHand) -> dict[str, object]:
    deltas = by_bot(hand.seating, hand.result.changes)
    if not hand.result.winners:
        return {"winner": None, "turns": None, "total": 0, "case": None, "deltas": deltas}
    first = hand.result.winners[0]
    return {
        "winner": hand.seating[first.seat],
        "turns": first.turns,
        "total": first.score.total,
        "case": to_case(first.win) if first.win else None,
        "deltas": deltas,
    }


def _print_summary(names: Sequence[str], hands: Iterable[MatchHand]) -> None:
    tallies = [_Tally() for _ in names]
    played = drawn = 0
    for _, seating, result in hands:
        played += 1
        drawn += not result.winners
        for index, change in zip(seating, result.changes, strict=True):
            tallies[index].points += change
        for winner in result.winners:
            tally = tallies[seating[winner.seat]]
            tally.wins += 1
            tally.totals += winner.score.total
            tally.turns += winner.turns or 0
    print(f"{played} hands, {drawn} drawn")
    print(f"{'Bot':<12}{'Wins':>8}{'Share':>8}{'Points':>10}{'Mean total':>12}{'Mean turns':>12}")
    for index, (name, tally) in enumerate(zip(names, tallies, strict=True)):
        means = (f"{value / tally.wins:.1f}" if tally.wins else "-" for value in (tally.totals, tally.turns))
        row = f"{index} {name:<10}{tally.wins:>8}{tally.wins / played:>8.0%}{tally.points:>10}"
        print(row + "".join(f"{mean:>12}" for mean in means))
