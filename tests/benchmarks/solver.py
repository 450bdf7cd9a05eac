"""The solver's speed and reach, and how much harder Hard deals are.

Usage: python -m tests.benchmarks.solver [PART...] [--scale FACTOR]. Times are CPU time.
The status is 1 if a target is missed.
"""

import argparse
import sys
from math import sqrt
from statistics import mean, median
from time import process_time

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import SIZES
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Board, Deal
from mahjongconnect.games.pairs.difficulty import clear_share
from mahjongconnect.games.pairs.review import review
from mahjongconnect.games.pairs.rules import Verdict, clears, line_after
from mahjongconnect.games.pairs.solver.budget import STEPS
from mahjongconnect.games.pairs.solver.decide import decide
from mahjongconnect.games.pairs.solver.kernel import library
from mahjongconnect.games.solitaire.blockers import Stack
from mahjongconnect.games.solitaire.layout import Layout, Shape
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts

PUBLISHED_DEAD_SHARE = 0.0295  # de Bondt, arXiv 1203.6559
BRICK = Layout(
    "brick", "Brick", Shape(tuple((2 * x, 2 * y, z) for z in range(5) for y in range(10) for x in range(20)))
)
missed = []


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, 1000 * (process_time() - start)


def check(name, holds):
    if not holds:
        missed.append(name)
    return "met" if holds else "MISSED"


def report(name, times, verdicts, **targets):
    times = sorted(times)
    figures = {"median": median(times), "p99": times[len(times) * 99 // 100], "max": times[-1]}
    parts = [
        f"{key} {value:.1f} ms" + (f" ({check(name, value <= targets[key])})" if key in targets else "")
        for key, value in figures.items()
    ]
    unknown = sum(verdict.winnable is None for verdict in verdicts)
    print(f"{name}: {', '.join(parts)}; {len(times)} timed, {unknown} unknown", flush=True)


def solitaire(name, number, level="normal"):
    layout = next(layout for layout in (BRICK, *built_in_layouts()) if layout.id == name)
    return SolitaireSetup(layout, f"benchmark-{number}", level)


def shuffles(setup, count):
    faces = setup.deal().board.faces
    return [Board.of(Rng("benchmark", "plain shuffle", number).shuffled(faces)) for number in range(count)]


def random_game(rules, board, number):
    moves, boards = rules.random_game(board, Rng("benchmark", "game", number)), [board]
    for pair in moves:
        boards.append(rules.remove(boards[-1], pair))
    return boards, moves


def fresh(count):
    turtle = solitaire("turtle", 0)
    rules, boards = turtle.rules, shuffles(turtle, count(20_000))
    verdicts, times = zip(*(timed(rules.solve, board) for board in boards), strict=True)
    assert all(clears(rules, b, v.line) for b, v in zip(boards, verdicts, strict=True) if v.winnable)
    report("Shuffled Turtle", times, verdicts, median=2, p99=25)
    dead = [verdict.winnable is False for verdict in verdicts]
    margin = 1.96 * sqrt(PUBLISHED_DEAD_SHARE * (1 - PUBLISHED_DEAD_SHARE) / len(dead))
    agrees = check("unwinnable share", abs(mean(dead) - PUBLISHED_DEAD_SHARE) <= margin)
    print(f"Unwinnable: {mean(dead):.2%}, against {PUBLISHED_DEAD_SHARE:.2%} +- {margin:.2%} ({agrees})")


def baseline(count):
    turtle = solitaire("turtle", 0)
    rules, boards = turtle.rules, shuffles(turtle, count(30))
    searches = {
        "Move orders": lambda board: decide(board, Stack(rules.shape, board.mask), None, (), STEPS // 4),
        "Pairings": lambda board: rules.solve(board, None, STEPS // 4),
    }
    for name, search in searches.items():
        verdicts, times = zip(*(timed(search, board) for board in boards), strict=True)
        report(f"{name}, on {STEPS // 4:,} steps", times, verdicts)


def follow(rules, deals, reviewing=True, first=0):
    """Play each deal at random, and time the verdict after each move as the coach gets it, then the review.

    Moves after the losing one need no search, and are not counted.
    """
    moved, reviewed = ([], []), ([], [])
    for number, deal in enumerate(deals, first):
        boards, moves = random_game(rules, deal.board, number)
        guide = deal
        for before, after, pair in zip(boards, boards[1:], moves, strict=False):
            rest, took = timed(line_after, rules, guide.line if guide.board == before else (), pair)
            verdict = Verdict(True, rest)
            if rest is None:
                verdict, took = timed(rules.solve, after, guide)
            moved[0].append(took)
            moved[1].append(verdict)
            if verdict.winnable is False:
                break
            if verdict.winnable:
                guide = Deal(after, verdict.line)
        if reviewing:
            verdicts, took = timed(review, rules, boards, moves, [deal.line] + [None] * len(moves))
            reviewed[0].append(took)
            reviewed[1].extend(verdicts)
    return moved, reviewed


def report_games(name, rules, deals, review_targets=None, **targets):
    moved, reviewed = follow(rules, deals)
    report(f"{name}, verdict after a move", *moved, **targets)
    report(f"{name}, review", *reviewed, **review_targets or {})


def connect_games(count, size, **options):
    return [ConnectSetup(size, number, **options) for number in range(1, count + 1)]


def turtle_games(count):
    rules, boards = (turtle := solitaire("turtle", 0)).rules, shuffles(turtle, count(300))
    deals = [Deal(board, line) for board in boards if (line := rules.solve(board).line)]
    report_games("Shuffled Turtle", rules, deals, {"p99": 1000}, p99=100)


def other_games(count):
    def play(name, setups, **targets):
        report_games(name, setups[0].rules, [setup.deal() for setup in setups], **targets)

    play("Connect Large", connect_games(count(100), "large"), p99=16)
    play("Connect Large, Hard", connect_games(count(30), "large", level="hard"))
    play("Tower, Hard", [solitaire("tower", n, "hard") for n in range(count(50))])
    play("1,000 tiles", [solitaire("brick", n) for n in range(count(1))])


def hard_gravity(count):
    name, setups = "Large Hard gravity", connect_games(count(100), "large", level="hard", flow="down")
    rules, deals = setups[0].rules, [setup.deal() for setup in setups]
    report_games(name, rules, deals, p99=100)
    boards = [board for n, deal in enumerate(deals) for board in random_game(rules, deal.board, n)[0][::4]]
    verdicts, times = zip(*(timed(rules.solve, board) for board in boards), strict=True)
    report(f"{name}, every fourth position from scratch", times, verdicts)
    unknown = mean(verdict.winnable is None for verdict in verdicts)
    print(f"Unknown from scratch: {unknown:.2%} ({check(name, unknown <= 0.01)})", flush=True)


def followed(setups):
    """The verdicts after moves, over games that need not share their stones."""
    games = [follow(setup.rules, [setup.deal()], False, setup.number)[0] for setup in setups]
    return [each for times, _ in games for each in times], [
        each for _, verdicts in games for each in verdicts
    ]


def flows(count):
    for flow in FLOWS:
        for size in SIZES:
            setups = connect_games(count(2 if size in ("huge", "giant") else 5), size, flow=flow)
            report(f"{size}, {flow}, verdict after a move", *followed(setups), p99=250)


def obstacles(count):
    for options in (
        {"stones": 12},
        {"stones": 12, "flow": "down"},
        {"push": True},
        {"stones": 12, "push": True},
    ):
        setups = connect_games(count(10), "large", **options)
        report(f"{setups[0].variant}, verdict after a move", *followed(setups))


def big_deals(count):
    def dealing(setups):
        return [timed(setup.deal)[1] for setup in setups]

    normal = [setup for flow in FLOWS for setup in connect_games(count(10), "giant", flow=flow)]
    report("Giant under every flow, Normal deal", dealing(normal), [], max=100)
    crowded = connect_games(count(20), "giant", flow="outward", stones=48, push=True)
    report("Giant with pushing and the most stones, Normal deal", dealing(crowded), [])
    for size in ("huge", "giant"):
        setups = [ConnectSetup(size, level="hard", flow=flow) for flow in ("none", "down", "inward")]
        report(f"{size}, Hard deal", dealing(setups), [])


def compare_levels(name, setup_of, deals, bounded):
    """Judged by random games that took no part in choosing the deals."""
    shares, times, rating_times = {"normal": [], "hard": []}, [], []
    for number in range(1, deals + 1):
        for level, found in shares.items():
            setup = setup_of(number, level)
            deal, took = timed(setup.deal)
            assert clears(setup.rules, deal.board, deal.line)
            share, rating = timed(clear_share, setup.rules, deal.board)
            found.append(share)
            rating_times.append(rating)
            if level == "hard":
                times.append(took)
    normal, hard = mean(shares["normal"]), mean(shares["hard"])
    ratio = f" ({hard / normal:.2f} times, {check(name, hard <= 0.6 * normal)})" if bounded else ""
    print(
        f"{name}: random play clears {normal:.0%} of Normal, {hard:.0%} of Hard{ratio};",
        f"dealt in {median(times):.0f} ms, at most {max(times):.0f} ({check(name, max(times) <= 2000)});",
        f"rated in {median(rating_times):.0f} ms",
        flush=True,
    )


def hard(count):
    for gravity in (False, True):
        for size in list(SIZES)[:3]:

            def connect(number, level, size=size, gravity=gravity):
                return ConnectSetup(size, number, level=level, flow="down" if gravity else "none")

            compare_levels(size.capitalize() + ", gravity" * gravity, connect, count(20), size != "small")
    for name in ("courtyard", "bridge", "tower", "turtle", "brick"):
        deals = count(3 if name == "brick" else 20)
        compare_levels(
            name.capitalize(), lambda *key, name=name: solitaire(name, *key), deals, name == "turtle"
        )


PARTS = {
    part.__name__: part
    for part in (fresh, baseline, turtle_games, other_games, hard_gravity, flows, obstacles, big_deals, hard)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    arguments = parser.parse_args()
    print("Searching with", "the C kernel" if library() else "Python")
    for name in arguments.parts or PARTS:
        PARTS[name](lambda deals: max(1, round(deals * arguments.scale)))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
