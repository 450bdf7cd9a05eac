"""Lets the monkey loose on one data folder: python -m tests.benchmarks.monkey FIRST_SEED SEEDS STEPS."""

import faulthandler
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.monkey import session


def main(first, seeds, steps):
    faulthandler.enable()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application, screens, faults = QApplication([]), Counter(), set()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(first, first + seeds):
            monkey = session(Path(folder), seed, steps)
            screens += monkey.screens
            for fault in monkey.faults.keys() - faults:
                print(f"Seed {seed}, after {monkey.faults[fault]}:\n{fault}\n", flush=True)
            faults |= monkey.faults.keys()
    application.quit()
    print(f"{seeds * steps} steps, {len(faults)} faults, {len(screens)} screens: {dict(screens)}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
