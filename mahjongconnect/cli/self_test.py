"""self-test: play each game briefly in the real window, on throwaway data."""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from mahjongconnect.storage.places import Places

FAILED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--screenshot", type=Path, metavar="FILE", help="save a picture of the window, as PNG"
    )


def run(arguments: argparse.Namespace) -> int:
    from mahjongconnect.engine.services import Services
    from mahjongconnect.games.pairs.solver.kernel import library
    from mahjongconnect.ui.kit.probe import Failure
    from mahjongconnect.ui.shell.self_test import run_checks

    with tempfile.TemporaryDirectory() as folder, closing(Services(Places.under(Path(folder)))) as services:
        try:
            for passed in run_checks(services, arguments.screenshot):
                print(f"ok: {passed}", flush=True)
        except Failure as failure:
            print(f"self-test failed: {failure}", file=sys.stderr)
            return FAILED
    print("solver:", "the C kernel" if library() else "Python, as the C kernel is not compiled")
    print("self-test passed")
    return 0
