from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.rules import preset
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.spots import Zone, hand_spots, other_spots
from mahjongconnect.ui.table.scene.table import TableScene
from tests.ui.table.support import played_out

RULES = [
    *(preset("quick", players=players) for players in range(2, 7)),
    preset("quick", players=6, shared_discards=True),
    *(preset(name, wind_rounds=0) for name in ("traditional", "four-rounds")),
]


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.preset}-{rules.players}")
def test_every_tile_has_a_place_of_its_own_inside_the_table(rules):
    states = played_out(rules).hands[0].states()
    for size in ((640, 340), (640, 400), (700, 1000), (1440, 800), (3440, 1300)):
        for review in (False, True):
            plan, table = TablePlan(QSizeF(*size), rules, not review), QRectF(0, 0, *size)
            parts = [plan.wall, plan.hand, plan.strip, *(mat.area for mat in plan.mats)]
            assert not any(a.intersects(b) for a, b in combinations(parts, 2))
            for state in (states[0], states[-8], states[-1]):
                view = view_of(state, 0, review)
                hand, others = hand_spots(view, plan), list(other_spots(view, plan))
                areas = [spot.area.adjusted(0.5, 0.5, -0.5, -0.5) for spot in (*hand, *others)]
                assert len(areas) + view.wall.drawable + rules.reserve == 2 * view.wall.size
                assert len({spot.key for spot in (*hand, *others)}) == len(areas)
                assert all(map(table.contains, areas))
                assert not any(a.intersects(b) for a, b in combinations(areas, 2))
                assert hand[0].width > 1.5 * max(spot.width for spot in others)


@pytest.mark.parametrize("rules", RULES[-2:], ids=lambda rules: rules.preset)
def test_an_animated_table_ends_as_one_drawn_afresh_and_hides_the_other_hands(qtbot, rules):
    def lying(scene):
        return {
            key: (item.face, item.pos(), item.scale(), item.zValue()) for key, item in scene.tiles.items()
        }

    game, scene = played_out(rules), TableScene(Settings())
    qtbot.addWidget(scene)
    scene.show()
    for state in game.hands[0].states()[:-1:2]:
        scene.show_view(view_of(state, 0), game.sitters, ())
        assert {item.face for key, item in scene.tiles.items() if key.seat and key.zone is Zone.HAND} == {
            BACK
        }
        down = [key for key in scene.tiles if key.zone is Zone.DISCARD and key.serial < state.face_down]
        assert [scene.tiles[key].face for key in down] == [BACK] * state.face_down
    assert scene.motion.active
    scene.motion.finish()
    animated, count = lying(scene), len(scene.stage.items())
    scene.arrange()
    assert (lying(scene), len(scene.stage.items())) == (animated, count)


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.preset}-{rules.players}")
def test_a_call_covers_no_name_and_few_seats_get_larger_discards(rules):
    plan = TablePlan(QSizeF(800, 490), rules, True)
    for mat in plan.mats:
        call = mat.call_area(QSizeF(130, 30))
        assert QRectF(0, 0, 800, 490).contains(call)
        assert not any(call.intersects(other.plate) for other in plan.mats)
    view = view_of(played_out(rules).hands[0].states()[12], 0)
    widths = [spot.width for spot in other_spots(view, plan) if spot.key.zone is Zone.DISCARD]
    assert rules.shared_discards or (min(widths) > 1.25 * plan.unit) == (rules.players <= 3)
