from collections import Counter

import pytest

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.match import play_match
from mahjongconnect.games.table.rules import preset
from tests.games.table.helpers import Table, move

QUICK, TRADITIONAL = preset("quick"), preset("traditional")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("123m789m789s34p66z5p", ("win",)),
        ("123m789m789s134p66z", ("discard", "1p")),  # both keep it ready, but 34 waits for more than 13
        ("5555p123m789m78s67z", ("kong", "5p")),
        ("345555p123m789m67z", None),  # the kong would break up a run
    ],
)
def test_greedy_in_its_turn(hand, expected):
    chosen = BOTS["greedy"](view_of(Table(QUICK, hand).state, 0), "seed")
    assert chosen == move(0, *expected) if expected else chosen in (move(0, "discard", f"{n}z") for n in "67")


@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        (QUICK, "34p123m789m78s667z", ("chow", "3p")),
        (QUICK, "345p123m789m7s667z", ("pass",)),
        (QUICK, "55p123m789m78s667z", ("pung", "5p")),
        (QUICK, "555p123m789m7s667z", ("kong", "5p")),
        (TRADITIONAL, "4p123m789m789s667z", ("pick_up", "5p")),
    ],
)
def test_greedy_claims_only_what_shortens_the_distance(rules, hand, expected):
    table = Table(rules, "147m19p258s12345z5p", hand).discard("5p")
    assert BOTS["greedy"](view_of(table.state, 1), "seed") == move(0, *expected)


def test_greedy_counts_the_tiles_it_has_seen():
    table = Table(QUICK, "147m19p258s12345z6z", "123m789m789s345p6z", draws="7z").discard("6z").others_pass()
    assert {BOTS["greedy"](view_of(table.state, 1), seed) for seed in "abcdef"} == {move(0, "discard", "6z")}


def test_greedy_beats_a_beginner_who_still_wins_some():
    bots = [BOTS["beginner"], BOTS["greedy"]]
    hands = play_match(preset("quick", players=2), bots, 60, "levels")
    wins = Counter(hand.seating[hand.result.winners[0].seat] for hand in hands if hand.result.winners)
    assert wins[1] > 1.5 * wins[0] > 15
