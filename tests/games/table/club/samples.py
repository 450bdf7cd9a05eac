"""Hands under Hong Kong, Classical and Chinese Official rules, whose totals come from other scorers."""

import json
from pathlib import Path

NAMES = ("hong-kong", "classical", "chinese-official")


def cases(name):
    return [*map(json.loads, (Path(__file__).parent / f"{name}.jsonl").read_text("utf-8").splitlines())]
