"""host: host a game for others, with no window and no seat."""

import argparse
import sys
from contextlib import closing
from functools import partial
from typing import Any

from mahjongconnect.cli.console import complain, print_json, whole_number
from mahjongconnect.cli.entry import Console, consoles
from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.places import Places


def configure(parser: argparse.ArgumentParser) -> None:
    games: Any = parser.add_subparsers(dest="game", required=True)
    for name, console in consoles().items():
        games.add_parser(name, help=console.summary, configure=partial(_add_options, console))


def _add_options(console: Console, parser: argparse.ArgumentParser) -> None:
    console.options.add_options(parser)
    add = parser.add_argument
    add(
        "--guests",
        type=whole_number(1, 8),
        default=1,
        metavar="N",
        help="start when N have joined; default: 1",
    )
    add("--listen", metavar="ADDRESS", help="default: this computer's likeliest address")
    add("--port", type=whole_number(0, 65535), default=0, metavar="N", help="default: any that is free")
    add("--computers", type=whole_number(0, 7), default=0, metavar="N", help="at least N computer players")
    add("--skill", type=str.lower, metavar="NAME", help="theirs: beginner (the default), greedy or expert")
    add(
        "--pace",
        type=whole_number(1, 5),
        metavar="N",
        help="theirs at a table, 1 to 5; default: as in Preferences",
    )
    add(
        "--timer", type=whole_number(5, 3600), default=0, metavar="SECONDS", help="for each choice at a table"
    )
    add("--best-of", type=int, choices=(1, 3, 5), default=1, help="boards in a race; default: 1")
    add(
        "--hints",
        action=argparse.BooleanOptionalAction,
        help="allow hint and guide; default: only at a table",
    )
    add(
        "--new", action="store_true", help="do not reopen the game that this command was hosting when it died"
    )
    add("--json", action="store_true")


def run(arguments: argparse.Namespace) -> int:
    from mahjongconnect.engine.contest import Arrangement
    from mahjongconnect.engine.services import Services
    from mahjongconnect.engine.together.hosting import contest_of
    from mahjongconnect.ui.kit.banners import trouble_text
    from mahjongconnect.ui.together.headless import Invitation, host
    from mahjongconnect.ui.together.words import venue_of

    with closing(Services(Places.of_user())) as services:
        settings, kind = services.preferences.settings, contest_of(arguments.game)
        setup: Any = consoles()[arguments.game].options.to_play(arguments, settings)
        options, level = kind.options_of(setup), arguments.skill or kind.levels[0]
        if arguments.guests + arguments.computers > (seats := kind.seating(options)[-1]):
            raise InputError("This game has only {seats} seats.", seats=seats)
        if level not in kind.levels:
            raise InputError("--skill is one of: {names}.", names=", ".join(kind.levels))
        if arguments.best_of not in kind.lengths or (arguments.timer and not kind.timed):
            raise InputError("--best-of is for a race, and --timer for a table.")
        helped = kind.helped if arguments.hints is None else arguments.hints
        beat = venue_of(arguments.game).beat(settings, arguments.pace)
        arrangement = Arrangement(arguments.game, options, helped, arguments.timer, arguments.best_of, beat)
        typed = any(getattr(arguments, name, None) is not None for name in ("seed", "number"))
        invitation = Invitation(
            arrangement,
            arguments.guests,
            arguments.computers,
            level,
            setup.seed if typed else None,
            arguments.listen,
            arguments.port,
        )

        def report() -> None:
            for trouble in services.notices.collect():
                complain(trouble_text(*trouble))

        services.notices.arrived.connect(report)
        room = host(invitation, arguments.new, services, partial(_print_link, arguments.json))
    assert room.contest is not None
    scores, names = room.contest.scores, [fellow.name for fellow in room.fellows()]
    if arguments.json:
        print_json({"scores": scores, "names": names})
    else:
        print(*(f"{score:>7}  {name}" for score, name in zip(scores, names, strict=True)), sep="\n")
    return 0


def _print_link(as_json: bool, link: object) -> None:
    if as_json:
        print_json({"link": str(link)})
    else:
        print(f"Guests open this link, in a browser or with Play Together:\n\n  {link}\n")
    sys.stdout.flush()
