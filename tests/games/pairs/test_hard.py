from dataclasses import replace
from statistics import mean

import pytest

from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.difficulty import clear_share
from mahjongconnect.games.pairs.rules import UNKNOWN, clears
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.rules import SolitaireRules
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from tests.games.pairs.boards import Case, box, fingerprint

PINNED = {
    "connect:small:hard:1": "0fce8958e18b",
    "connect:medium:hard:2": "013b1fb60aec",
    "connect:large:hard:3": "0a5e805b469d",
    "connect:small:hard:gravity:4": "2b3c6abddbf0",
    "connect:large:hard:gravity:5": "dec23126160b",
    "solitaire:courtyard:symbols:hard:garden-1": "a3b5f1060959",
    "solitaire:tower:symbols:hard:garden-1": "6ce5d24012c5",
    "solitaire:turtle:symbols:hard:garden-1": "5e33cc28c591",
}


def setup_of(code):
    if code.startswith("connect"):
        return ConnectSetup.from_code(code)
    return SolitaireSetup.from_code(code, {layout.id: layout for layout in built_in_layouts()}.get)


def boxed(seed, *size):
    return SolitaireSetup(Layout("box", "Box", box(*size).shape), str(seed), "hard")


def shares(setups, level):
    return mean(clear_share(setup.rules, replace(setup, level=level).deal().board) for setup in setups)


@pytest.mark.parametrize("code", PINNED)
def test_a_code_always_gives_the_same_winnable_board_whatever_the_solver_does(code, monkeypatch):
    for rules in (ConnectRules, SolitaireRules):
        monkeypatch.delattr(rules, "solve")
    setup = setup_of(code)
    deal = setup.deal()
    assert fingerprint(deal.board) == PINNED[code]
    assert Case(setup.rules, deal.board).cleared_by(deal.line)


@pytest.mark.parametrize(
    "code", ["connect:medium:hard:{}", "connect:medium:hard:gravity:{}", "solitaire:turtle:symbols:hard:{}"]
)
def test_random_play_clears_hard_deals_far_less_often(code):
    setups = [setup_of(code.format(number)) for number in (1, 2, 3)]
    assert shares(setups, "hard") <= 0.6 * shares(setups, "normal")


def test_where_random_play_clears_no_shuffle_the_solver_finds_one(monkeypatch):
    proved, solve = [], SolitaireRules.solve

    def watched(rules, board, steps):
        if (verdict := solve(rules, board, steps=steps)).winnable:
            proved.append(board)
        return verdict

    monkeypatch.setattr(SolitaireRules, "solve", watched)
    setup = boxed(1, 8, 6, 3)
    deal = setup.deal()
    assert proved == [deal.board]
    assert fingerprint(deal.board) == "13bbbfc1c01d"
    assert clears(setup.rules, deal.board, deal.line)


def test_where_no_shuffle_is_known_to_be_winnable_the_hardest_backward_deal_is_taken(monkeypatch):
    monkeypatch.setattr(SolitaireRules, "solve", lambda *arguments, steps: UNKNOWN)
    setups = [boxed(seed, 4, 4, 9) for seed in range(4)]
    assert shares(setups, "hard") <= 0.6 * shares(setups, "normal")


@pytest.mark.parametrize("size", [(2, 1, 1), (1, 2, 16), (50, 2, 1), (10, 10, 10)])
def test_any_shape_gets_a_deal(size):
    setup = boxed(1, *size)
    deal = setup.deal()
    assert len(deal.board) == setup.place_count
    assert clears(setup.rules, deal.board, deal.line)
