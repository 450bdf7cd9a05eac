"""The `match` command: computer players against each other, on the same walls from every seat."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mahjongconnect.cli.console import print_json, whole_number, with_progress
from mahjongconnect.cli.table.rules import add_rules, chosen_rules
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.games.table.bots import BOTS, bot_name
from mahjongconnect.games.table.cases import to_case
from mahjongconnect.games.table.match import MatchHand, play_match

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
    add(
        "--walls",
        required=True,
        type=whole_number(1, MAX_WALLS),
        metavar="N",
        help="how many walls; each is played once for each rotation of the bots round the seats",
    )
    add("--seed", default="match", metavar="TEXT", help="the same seed plays the same hands (default: match)")
    add("--json", action="store_true", help="print one JSON object for each hand")


def run(arguments: Namespace) -> int:
    names = [bot_name(name) for name in arguments.bots.split(",")]
    rules = chosen_rules(arguments, len(names))
    played = play_match(rules, [BOTS[name] for name in names], arguments.walls, clean_seed(arguments.seed))
    hands = with_progress(played, arguments.walls * len(names))
    if arguments.json:
        for hand in hands:
            print_json(_row(hand))
    else:
        _print_summary(names, hands)
    return 0


def _row(hand: MatchHand) -> dict[str, object]:
    if not hand.result.winners:
        return {"winner": None, "turns": None, "total": 0, "case": None}
    first = hand.result.winners[0]
    return {
        "winner": hand.seating[first.seat],
        "turns": first.turns,
        "total": first.score.total,
        "case": to_case(first.win) if first.win else None,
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
