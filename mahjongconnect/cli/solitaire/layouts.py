"""The layouts command."""

import argparse
from pathlib import Path

from mahjongconnect.cli.console import BAD_INPUT, complain, print_json, with_progress
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.storage.layouts.files import read_boards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a KMahjongg, Kyodai, GNOME, xmahjongg or mah file, or a .zip",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    if not arguments.files:
        for layout in built_in_layouts():
            _describe(None, layout, arguments.json)
    for file in with_progress(arguments.files, len(arguments.files)):
        for board in read_boards(Path(file)):
            if isinstance(board, InputError):
                status = BAD_INPUT
                complain(f"{file}: {board}")
                if arguments.json:
                    print_json({"file": file, "error": str(board)})
            else:
                _describe(file, board, arguments.json)
    return status


def _describe(file: str | None, layout: Layout, as_json: bool) -> None:
    shape = layout.shape
    tiles, layers, free = len(shape.spots), shape.layers, len(shape.free(shape.full))
    if as_json:
        print_json({"file": file, "name": layout.name, "tiles": tiles, "layers": layers, "free": free})
    else:
        source = "" if file is None else f"{file}: "
        print(f"{source}{layout.name}: {tiles} tiles, {layers} layer{'s' * (layers > 1)}, {free} free")
