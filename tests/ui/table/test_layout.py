from functools import cache
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.table.scene.hand_order import HandOrder
from mahjongconnect.ui.table.scene.layout import lay_out
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.spots import Zone
from mahjongconnect.ui.table.scene.table import TableScene

RULES = [
    *(preset("quick", players=players) for players in range(2, 7)),
    *(preset("quick", players=players, shared_discards=True) for players in (2, 3, 6)),
    *map(preset, ("traditional", "four-rounds", "chinese-official", "riichi")),
]
SIZES = ((560, 500), (800, 380), (800, 496), (700, 1000), (1280, 616), (1920, 976), (3440, 1300))
every_table = pytest.mark.parametrize("rules", RULES, ids=lambda rules: f"{rules.preset}-{rules.players}")


@cache
def crowded(rules):
    """A hand in which everybody claims all they can and nobody wins, so that the table fills."""
    game, rng = new_game(rules, alone_against(["beginner"] * (rules.players - 1)), "crowd")[0], Rng("crowd")
    while not game.state.result:
        moves = [m for m in legal_moves(game.state, game.state.waiting[0]) if m.action.value not in "wxu"]
        eager = [move for move in moves if move.action not in (Action.PASS, Action.DISCARD)]
        game, _ = game.play(rng.choice(eager or moves))
    return game


def laid_out(view, size, controls=True):
    plan = TablePlan(QSizeF(*size), view.rules, controls)
    return plan, lay_out(view, plan, HandOrder().runs(view))


def clashes(areas):
    inner = sorted(area.adjusted(0.6, 0.6, -0.6, -0.6).getCoords() for area in areas)  # by their left edges
    return [(a, b) for a, b in combinations(inner, 2) if b[0] < a[2] and a[1] < b[3] and b[1] < a[3]]


@every_table
def test_nothing_overlaps_and_every_tile_has_a_place_inside_the_window(rules):
    game = crowded(rules)
    states = game.hands[0].states()
    views = [(view_of(states[at], 0), True) for at in (0, len(states) // 2, -8)]
    views += [
        (game_view(game, 0).hand, True),
        (view_of(states[-8], None), True),
        (view_of(states[-8], 1, True), False),
    ]
    for size in SIZES:
        for view, controls in views:
            plan, laid = laid_out(view, size, controls)
            assert len(laid.tiles) + view.wall.drawable + rules.reserve == 2 * view.wall.size
            assert len({spot.key for spot in laid.tiles}) == len(laid.tiles)
            fixed = [plan.centre, *(place.plate for place in plan.places)]
            tiles = [spot.area for spot in (*laid.tiles, *laid.taken)]
            loose = [
                spot.area for spot in (*laid.tiles, *laid.taken) if spot.key.zone in (Zone.HAND, Zone.DISCARD)
            ]
            trays = [tray.area for tray in laid.trays]
            assert not clashes([*tiles, *fixed, plan.rail]), size
            assert not clashes([*loose, *trays, *fixed]), size
            assert all(map(QRectF(0, 0, *size).contains, [*tiles, *trays, *fixed])), size
            court = plan.court.adjusted(-1, -1, 1, 1)  # tiles lie on whole pixels
            assert all(court.contains(s.area) for s in laid.tiles if s.key.zone is Zone.DISCARD), size
            own = {spot.width for spot in laid.tiles if spot.key[:2] == (Zone.HAND, 0)}
            assert min(own) > max(spot.width for spot in laid.tiles if spot.key[:2] != (Zone.HAND, 0)), size


@pytest.mark.parametrize(
    "rules", [rules for rules in RULES if rules.players == 4], ids=lambda rules: rules.preset
)
def test_four_seats_have_discards_of_32_pixels_in_a_window_of_1280_by_720(window, sit, rules):
    window.banners.hide()
    window.resize(1280, 720)
    table = sit(crowded(rules)).table
    window.layout().activate()
    discards = [spot for spot in table.laid.tiles if spot.key.zone is Zone.DISCARD and spot.key.face != BACK]
    assert discards and min(spot.width for spot in discards) >= 32


def test_discards_lie_in_rows_of_six_before_their_seat_and_a_taken_one_leaves_its_mark():
    view = view_of(crowded(preset("four-rounds")).hands[0].states()[-8], 0)
    plan, laid = laid_out(view, (1280, 616))
    assert {s.key.serial for s in laid.taken} == {
        i for i, d in enumerate(view.thrown) if d.taken_by is not None
    }
    for seat, (x, y) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
        own = sorted(
            (s for s in (*laid.tiles, *laid.taken) if s.key[:2] == (Zone.DISCARD, seat)),
            key=lambda s: s.key.serial,
        )
        out = [
            x * (s.area.center() - plan.centre.center()).x()
            + y * (s.area.center() - plan.centre.center()).y()
            for s in own
        ]
        assert out[:12] == [out[0]] * 6 + [out[6]] * 6 and 0 < out[0] < out[6] < out[12]


@pytest.mark.parametrize("rules", [preset("quick"), preset("riichi")], ids=lambda rules: rules.preset)
def test_a_claimed_tile_lies_sideways_toward_its_giver_in_a_meld_at_the_right_hand_end(rules):
    view = view_of(crowded(rules).hands[0].states()[-8], 0)
    _, laid = laid_out(view, (1280, 616))
    seen = set()
    for seat, (x, y) in enumerate(((1, 0), (0, -1), (-1, 0), (0, 1))):  # the way to the seat's right
        own = sorted(
            (s for s in laid.tiles if s.key.seat == seat), key=lambda s: x * s.corner.x() + y * s.corner.y()
        )
        own = [spot for spot in own if spot.key.zone is not Zone.DISCARD]
        assert own[0].key.zone is Zone.HAND and (own[-1].key.zone is Zone.MELD) == bool(
            view.seats[seat].melds
        )
        for index, feed in enumerate(view.seats[seat].feeds):
            meld = [spot for spot in own if spot.key.zone is Zone.MELD and spot.key.serial // 4 == index]
            sideways = [spot for spot in meld if spot.style.turn != own[0].style.turn]
            assert [spot.key.face for spot in sideways] == [feed.tile] * (feed.giver is not None) * (
                1 + feed.added
            )
            if sideways:
                seen.add(place := (feed.giver - seat) % 4)
                assert meld[{3: 0, 2: 1, 1: -1}[place]] in sideways
    assert seen == {1, 2, 3}


@pytest.mark.parametrize("name", ["traditional", "riichi"])
def test_an_animated_table_ends_as_one_drawn_afresh_and_hides_the_other_hands(qtbot, name):
    def lying(scene):
        return {
            key: (item.face, item.pos(), item.scale(), item.rotation(), item.zValue(), item.transform())
            for key, item in scene.tiles.items()
        }

    game, scene = crowded(preset(name)), TableScene(Settings())
    qtbot.addWidget(scene)
    scene.show()
    for state in game.hands[0].states()[:-1:4]:
        scene.show_view(view_of(state, 0), game.sitters, ())
        assert {item.face for key, item in scene.tiles.items() if key.seat and key.zone is Zone.HAND} == {
            BACK
        }
        down = [key for key in scene.tiles if key.zone is Zone.DISCARD and key.face == BACK]
        assert len(down) == state.face_down
    scene.show_view(game_view(game, 0).hand, game.sitters, ())
    assert BACK not in {key.face for key in scene.tiles if key.zone is Zone.HAND}  # all hands turn over
    assert scene.motion.active
    scene.motion.finish()
    animated, count = lying(scene), len(scene.stage.items())
    scene.arrange()
    assert (lying(scene), len(scene.stage.items())) == (animated, count)


def test_a_riichi_river_turns_the_declaring_tile_and_shades_those_straight_from_the_draw():
    view = view_of(crowded(preset("riichi")).hands[0].states()[-8], 0)
    own = [at for at, each in enumerate(view.thrown) if each.seat == 0 and each.taken_by is None]
    declaring, following = own[2:4]
    for taken_by, sideways in ((None, declaring), (1, following)):
        thrown = [each._replace(declares=False) for each in view.thrown]
        thrown[declaring] = thrown[declaring]._replace(declares=True, taken_by=taken_by)
        _, laid = laid_out(view._replace(thrown=tuple(thrown)), (1280, 616))
        river = {spot.key.serial: spot.style for spot in laid.tiles if spot.key[:2] == (Zone.DISCARD, 0)}
        assert [at for at, style in river.items() if style.turn] == [sideways]
        shaded = [at for at, style in river.items() if style.shaded]
        assert shaded and shaded == [at for at in river if thrown[at].from_draw]


def test_the_centre_holds_riichis_deal_indicators_counters_and_sticks(qtbot):
    game, scene = crowded(preset("riichi")), TableScene(Settings())
    qtbot.addWidget(scene)
    view = view_of(game.hands[0].start, 0)
    seats = (view.seats[0], view.seats[1]._replace(declared=True), *view.seats[2:])
    scene.show_view(view._replace(seats=seats, deals_done=2, counters=3, deposits=1), game.sitters)
    figures = scene.fittings["centre"][0]
    assert (figures.round, figures.sticks, len(figures.indicators)) == ("East 3", (1, 3), 1)
    assert [plate.declared for plate in figures.plates] == [False, True, False, False]
    assert "1 deposit. 3 counters" in scene.explain(scene.plan.centre.center())[0]
