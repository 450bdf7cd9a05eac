import hashlib
import json
from itertools import pairwise
from statistics import mean

import pytest

from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.journey import LEVEL_COUNT, Progress, journey_level, levels_of
from mahjongconnect.games.connect.journey_levels import LEVELS
from mahjongconnect.games.pairs.play import Note, Play, apply
from mahjongconnect.games.pairs.rules import clears

ALL = [journey_level(ordinal) for ordinal in range(1, LEVEL_COUNT + 1)]
CHAPTERS = [[journey_level(ordinal) for ordinal in levels_of(chapter)] for chapter in range(1, 9)]


def luck(level):
    return LEVELS[level.ordinal - 1][-1]


def test_every_level_can_be_cleared_and_keeps_its_board():
    deals = [level.deal() for level in ALL]
    assert len(LEVELS) == 120
    assert all(clears(level.rules, deal.board, deal.line) for level, deal in zip(ALL, deals, strict=True))
    boards = json.dumps([deal.board.faces for deal in deals])
    assert hashlib.sha256(boards.encode()).hexdigest()[:16] == "83941e66ceec9461"


def test_levels_grow_or_are_cleared_by_luck_less_often_and_neighbours_differ():
    for before, after in (two for chapter in CHAPTERS for two in pairwise(chapter)):
        assert after.tile_count > before.tile_count or luck(after) < luck(before)
        assert after.shape != before.shape
    means = [(mean(level.tile_count for level in each), mean(map(luck, each))) for each in CHAPTERS]
    assert all(after[0] > before[0] or after[1] < before[1] for before, after in pairwise(means))
    assert ALL[0].par < 60


def test_a_chapter_opens_with_something_new_on_a_tiny_board():
    def features(level):
        return {level.flow, *["stones"] * bool(level.stones), *["push"] * level.push}

    for first, *_ in CHAPTERS:
        assert first.tile_count <= 24
        assert features(first) - set().union(*map(features, ALL[: first.ordinal - 1]))
    assert {level.flow for level in ALL} == set(FLOWS)


@pytest.mark.parametrize(
    ("notes", "over_par", "stars"), [((), 0.9, 3), ((), 1, 2), ((Note.HINT,), 0, 1), ((Note.COACH,), 0, 1)]
)
def test_stars(notes, over_par, stars):
    level = ALL[0]
    play = Play.start(level, deal := level.deal())
    assert level.stars(play, 0) == 0
    for move in (*notes, *deal.line):
        play = apply(play, move)
    assert level.stars(play, level.par + over_par) == stars


@pytest.mark.parametrize(
    ("cleared", "opened", "following"),
    [((), {1}, 1), ((1,), {1, 2, 3}, 2), ((1, 3), {1, 2, 3, 4, 5}, 4), ((50,), {1, 50, 51, 52}, 1)],
)
def test_a_clear_opens_the_next_two_levels(cleared, opened, following):
    progress = Progress(dict.fromkeys(cleared, 1))
    assert set(filter(progress.is_open, range(1, 121))) == opened and progress.next_level == following


def test_after_the_last_level_the_way_leads_to_missing_stars():
    perfect = dict.fromkeys(range(1, 121), 3)
    assert Progress(perfect).next_level is None and Progress(perfect | {9: 2, 70: 1}).next_level == 70


def test_deal_goes_on_with_the_next_levels(command):
    status, output, _ = command("deal", "connect", "--journey", 119, "--count", 2, "--json")
    codes = [json.loads(line)["code"] for line in output.splitlines()]
    assert (status, codes) == (0, ["connect:journey:119", "connect:journey:120"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--journey 120 --count 2", "last level"),
        ("--journey 121", "120"),
        ("--journey 3 --size small", "--size"),
        ("--journey 3 --stones 0", "--stones"),
        ("--journey 3 --number 4", "--number"),
        ("--arcade", "play"),
    ],
)
def test_what_cannot_be_dealt_gets_one_line(command, options, cause):
    status, output, errors = command("deal", "connect", *options.split())
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors
