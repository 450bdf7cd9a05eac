"""What a race needs to know of Solitaire."""

from typing import Any

from mahjongconnect.core.record import Record
from mahjongconnect.engine.puzzle.race import Race
from mahjongconnect.engine.together.messages import not_understood
from mahjongconnect.games.pairs.board import Board, places_in
from mahjongconnect.games.solitaire.layout import Shape
from mahjongconnect.games.solitaire.rules import SolitaireRules
from mahjongconnect.games.solitaire.setup import STYLES, SolitaireSetup
from mahjongconnect.games.solitaire.stored import shape_from_json

_QUARTERS = ((0, 0), (1, 0), (0, 1), (1, 1))


def buried(shape: Shape, board: Board) -> set[int]:
    spots = shape.spots
    under = {
        place: {(spots[place][0] + x, spots[place][1] + y) for x, y in _QUARTERS}
        for place in places_in(board.mask)
    }
    uppermost = {quarter: place for place, quarters in under.items() for quarter in quarters}
    return under.keys() - set(uppermost.values())


class SolitaireRace(Race):
    @classmethod
    def setup(cls, options: dict[str, Any], seed: str) -> SolitaireSetup:
        return SolitaireSetup.from_record(Record("solitaire", options, seed, {}))

    @classmethod
    def ground(cls, setup: SolitaireSetup) -> dict[str, Any]:
        return {"spots": setup.layout.shape.spots, "style": setup.style}

    @classmethod
    def rules_on(cls, ground: dict[str, Any]) -> tuple[SolitaireRules, int]:
        if (shape := shape_from_json(ground.get("spots"))) is None or ground.get("style") not in STYLES:
            raise not_understood("ground")
        return SolitaireRules(shape), len(shape.spots)

    @classmethod
    def hidden(cls, setup: SolitaireSetup, board: Board) -> set[int]:
        return buried(setup.layout.shape, board)
