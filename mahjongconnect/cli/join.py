"""join: open the window on a game that somebody is hosting."""

import argparse
from typing import TYPE_CHECKING

from mahjongconnect.engine.together.link import JoinLink

if TYPE_CHECKING:
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.engine.services import Services


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="as the host shows it; put it in quotes")
    parser.add_argument("--name", help="1 to 24 characters; default: the one you used last")


def opening(arguments: argparse.Namespace, services: "Services") -> "Opening":
    from mahjongconnect.engine.opening import TOGETHER, Opening
    from mahjongconnect.engine.together.messages import clean_name

    link = JoinLink.found_in(arguments.link)
    return Opening(TOGETHER, (link, "" if arguments.name is None else clean_name(arguments.name)))
