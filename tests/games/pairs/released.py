"""A digest of all that a deal code promises. released.json holds what release 1 gave for each code."""

import hashlib
import json
from unittest.mock import patch

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs import hard
from mahjongconnect.games.pairs.play import Play, apply
from mahjongconnect.games.solitaire.layout import Layout, Shape
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts


def layout_named(name):
    """Random play clears hardly any shuffle of a box, so the solver decides its Hard deals."""
    if not name.startswith("box-"):
        return next(layout for layout in built_in_layouts() if layout.id == name)
    width, depth, layers = map(int, name.split("-")[1:])
    spots = ((2 * x, 2 * y, z) for z in range(layers) for y in range(depth) for x in range(width))
    return Layout(name, name, Shape(tuple(spots)))


def luckless_digest(code):
    """As if random play cleared nothing, which befalls about one Large Hard gravity number in ten million."""
    with patch.object(hard, "random_win", lambda *_: None):
        return digest(code)


def digest(code):
    """Of the names, the deal and its line, a random game on it, and two shuffles along that game."""
    connect = code.startswith("connect")
    setup = ConnectSetup.from_code(code) if connect else SolitaireSetup.from_code(code, layout_named)
    rules, deal = setup.rules, setup.deal()
    found = [
        setup.code,
        setup.variant,
        setup.options(),
        rules.position(deal.board),
        deal.board.faces,
        deal.line,
    ]
    play = Play.start(setup, deal)
    for _ in range(2):
        found.append(game := rules.random_game(play.board, Rng(code)))
        for pair in game[: len(game) // 2]:
            play = apply(play, pair)
        play = apply(play, shuffle := play.next_shuffle())
        found += [shuffle.board.faces, shuffle.line]
    return hashlib.sha256(json.dumps(found).encode()).hexdigest()[:16]
