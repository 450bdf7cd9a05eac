"""Whole games as release 1 played them: a digest of the walls, every bot's moves, the scores and the record."""

import hashlib
import json
from pathlib import Path

import pytest

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.rules import preset, rules_from_json
from mahjongconnect.games.table.saving import to_record
from mahjongconnect.games.table.seats import alone_against

SAMPLES = Path(__file__).parents[2] / "samples" / "table-games-v1.jsonl"
GAMES = [json.loads(line) for line in SAMPLES.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("pinned", GAMES, ids=lambda pinned: pinned["seed"])
def test_a_seed_plays_the_same_game_for_ever(pinned):
    rules = rules_from_json(preset(pinned["preset"]).to_json() | pinned["options"])
    bots, seed = pinned["bots"], pinned["seed"]
    game, _ = new_game(rules, alone_against(bots[1:]), seed)
    while not game.over:
        if game.state.result:
            game, _ = game.next_hand()
        seat = game.state.waiting[0]
        game, _ = game.play(bot_move(game.state, seat, BOTS[bots[seat]], seed))
    record = to_record(game)
    text = json.dumps([record.options, record.deal, record.log, game.ledger.standings])
    assert list(game.state.scores) == pinned["scores"]
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == pinned["digest"]
