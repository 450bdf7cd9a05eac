"""Flows, stones, shapes and pushing, through the real window."""

from functools import cache

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Push, places_in
from mahjongconnect.games.pairs.play import Outcome, Play, apply
from mahjongconnect.games.pairs.rules import Refusal, obstacle
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.connect.plan import push_of
from mahjongconnect.ui.connect.pushing import WayChooser
from mahjongconnect.ui.kit.words import face_name
from tests.support import click_pairs, click_tile, dialog, press

LEFT = Qt.MouseButton.LeftButton


def play(window):
    return window.page.controller.play


def assert_shown(view, board):
    """Once at rest, the scene holds this board and nothing else but stones."""
    assert {place: tile.face for place, tile in view.tiles.items()} == {
        p: board.faces[p] for p in places_in(board.mask)
    }
    view.motion.finish()
    for place, tile in view.tiles.items():
        assert tile.opacity() == 1 and (tile.marks or tile.pos() == tile.home == view.fit.home(place))


@cache
def position_with(ways):
    """A game along its winning line, and a push there that is one of so many ways to take its pair."""
    for number in range(1, 40):
        setup = ConnectSetup("small", number, push=True)
        game = Play.start(setup, setup.deal())
        for move in game.deal.line:
            if isinstance(move, Push) and len(setup.rules.ways(game.board, *move)) == ways:
                return game, move
            game = apply(game, move)
    raise AssertionError("no deal needs such a push")


def window_at(make_window, game):
    window = make_window(game.setup)
    for move in game.log:
        window.page.controller.attempt([move], move[0])
    window.page.stage.board.motion.finish()
    return window


def drag(window, place, way, cells, release=True):
    board = window.page.stage.board
    tile = board.tiles[place]
    x, y = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}[way]
    start = tile.area.center().toPoint()
    end = start + QPoint(round(x * cells * tile.art.width), round(y * cells * tile.art.height))
    QTest.mousePress(board.viewport(), LEFT, pos=start)
    QTest.mouseMove(board.viewport(), end)
    if release:
        QTest.mouseRelease(board.viewport(), LEFT, pos=end)
    return end


def test_the_screen_keeps_up_with_every_flow_forwards_and_back(make_window):
    window = make_window()
    view = window.page.stage.board
    for flow in FLOWS:
        window.page.controller.start(
            ConnectSetup("small", 2, flow=flow, shape="heart", stones=2, push="-" in flow)
        )
        for move in play(window).deal.line[:8]:
            window.page.controller.attempt([move], move[0])
        for keys in ["Ctrl+Z"] * 8 + ["Ctrl+Y"] * 3:
            press(window, keys)
        assert play(window).cursor == 3
        assert_shown(view, play(window).board)
        assert (
            len([item for item in view.stage.items() if item.topLevelItem() is item]) == len(view.tiles) + 2
        )


def test_a_tile_that_flows_or_is_undone_never_jumps(make_window):
    window = make_window(ConnectSetup("small", 1, flow="outward"))
    view, moved = window.page.stage.board, 0
    view.motion.finish()
    for move in [*play(window).deal.line[:12], None, None]:
        before = [(tile, tile.pos(), tile.home) for tile in view.tiles.values()]
        window.page.controller.attempt([move], move[0]) if move else window.page.controller.undo()
        staying = [entry for entry in before if entry[0] in view.tiles.values()]
        assert all((tile.pos() - shown).manhattanLength() < 1 for tile, shown, _ in staying)
        moved += sum(tile.home != home for tile, _, home in staying)
    assert moved > 10


def test_review_steps_both_ways_under_a_flow(qtbot, make_window):
    window = make_window(ConnectSetup("small", 1, flow="inward", stones=2))
    click_pairs(window, play(window).deal.line[:5])
    press(window, "R")
    review = dialog()
    qtbot.waitUntil(lambda: bool(review.verdicts))
    for position in (4, 3, 4, 0):
        review.bar.go_to(position)
        assert_shown(review.board, play(window).steps[position].board)


def test_stones_are_named_blamed_and_cannot_be_chosen(make_window):
    window = make_window(setup := ConnectSetup("medium", 1, stones=18))
    view, board = window.page.stage.board, play(window).board
    assert list(view.stones) == list(places_in(setup.rules.stones)) and "18 stones" in window.playing.text()
    place, stone = next(iter(view.stones.items()))
    view.describe_now()
    assert (
        view.access.buttons[place].accessibleName()
        == f"Stone, row {place // 14 + 1}, column {place % 14 + 1}"
    )
    QTest.mouseClick(view.viewport(), LEFT, pos=stone.area.center().toPoint())
    assert window.page.controller.selected is None
    twins = [(a, b) for group in board.groups() for a in group for b in group if a < b]
    pair = next(
        p for p in twins if (o := obstacle(setup.rules, board, p)) and o.reason is Refusal.STONE_IN_THE_WAY
    )
    click_pairs(window, [pair])
    assert "A stone" in window.page.stage.toast.text()
    assert any(Mark.BLOCKER in stone.marks for stone in view.stones.values())


def test_two_clicks_make_the_only_push(make_window):
    game, push = position_with(1)
    window = window_at(make_window, game)
    click_pairs(window, [push])
    assert play(window).step.pair == push
    assert_shown(window.page.stage.board, play(window).board)


def test_two_ways_are_offered_and_chosen_by_key_or_mouse(make_window):
    game, push = position_with(2)
    window = window_at(make_window, game)
    ways, chooser = game.rules.ways(game.board, *push), window.page.findChild(WayChooser)
    click_pairs(window, [push])
    assert [button.way for button in chooser.buttons] == ways and play(window).cursor == game.cursor
    assert chooser.buttons[1].accessibleName().startswith("Push the tile in row")
    press(window, "Esc")
    assert not chooser.buttons and window.page.controller.selected is None
    click_pairs(window, [push])
    for key in ("Right", "Tab", "Left", "Return"):
        press(window, key)
    assert play(window).step.pair == ways[1] and window.page.isAncestorOf(window.focusWidget())
    press(window, "Ctrl+Z")
    click_pairs(window, [push])
    QTest.mouseClick(chooser.buttons[0], LEFT)
    assert play(window).step.pair == ways[0]
    press(window, "Ctrl+Z")
    click_pairs(window, [push])
    window.page.controller.start(ConnectSetup("4x2", 1))
    assert not chooser.buttons


def test_a_drag_pushes_that_way_without_asking(make_window):
    game, push = position_with(2)
    window = window_at(make_window, game)
    drag(window, push.pusher, *push_of(game.rules, push))
    assert play(window).step.pair == push
    assert_shown(window.page.stage.board, play(window).board)


def test_a_drag_that_is_refused_or_overtaken_leaves_the_board_as_it_was(make_window):
    game, push = position_with(1)
    window = window_at(make_window, game)
    view, (way, cells) = window.page.stage.board, push_of(game.rules, push)
    drag(window, push.pusher, way, 0.3)
    drag(window, push.pusher, {"up": "down", "down": "up", "left": "right", "right": "left"}[way], 12)
    assert play(window).cursor == game.cursor and "into line" in window.page.stage.toast.text()
    end = drag(window, push.pusher, way, cells, release=False)
    assert Mark.TWIN in view.tiles[push.twin].marks and view.tiles[push.pusher].pos() != view.fit.home(
        push.pusher
    )
    press(window, "Ctrl+Z")
    QTest.mouseRelease(view.viewport(), LEFT, pos=end)
    assert play(window).cursor == game.cursor - 1
    assert_shown(view, play(window).board)


def test_a_hint_draws_its_push_and_two_clicks_take_that_way(make_window):
    game, push = position_with(2)
    window = window_at(make_window, game)
    scene = window.page.stage.board.stage

    def strokes():
        return [item for item in scene.items() if hasattr(item, "path")]

    assert not strokes()
    press(window, "H")
    pusher = window.page.stage.board.tiles[push.pusher].area.center()
    assert any(stroke.path().pointAtPercent(0) == pusher for stroke in strokes())
    click_tile(window, push[0])
    click_tile(window, push[1])
    window.page.stage.board.motion.finish()
    assert play(window).step.pair == push and not strokes()


def test_hints_clear_a_board_with_every_option_and_nothing_moves_with_reduced_motion(make_window):
    window = make_window(ConnectSetup("small", 4, flow="shear-vertical", shape="ring", stones=2, push=True))
    window.services.preferences.change(reduced_motion=True)
    while play(window).outcome is None:
        press(window, "Shift+H")
        assert all(tile.pos() == tile.home for tile in window.page.stage.board.tiles.values())
    assert play(window).outcome is Outcome.WON


@pytest.mark.parametrize("size", ["small", "giant"])
def test_a_board_that_cannot_be_dealt_says_so_and_costs_nothing(qtbot, make_window, monkeypatch, size):
    def deal(setup):
        raise InputError("These stones leave no playable board. Try fewer, or another game number.")

    window = make_window(ConnectSetup("small", 1))
    press(window, "H")
    before = play(window)
    monkeypatch.setattr(ConnectSetup, "deal", deal)
    with qtbot.waitSignal(window.page.noticed) as notice:
        window.page.controller.start(ConnectSetup(size, 2, stones=2))
    assert "stones" in notice.args[0] and window.page.controller.live == before


def test_without_undo_the_coach_cannot_rewind_either(make_window):
    window = make_window(ConnectSetup("small", 1, undo=False))
    click_pairs(window, play(window).deal.line[:2])
    window.page.controller.rewind()
    assert not window.page.controller.thinking and "No undo" in window.playing.text()


def test_a_screen_reader_finds_every_tile_of_a_big_board_where_it_has_flowed(qtbot, make_window):
    window = make_window(ConnectSetup("huge", 1, flow="inward"))
    view = window.page.stage.board
    qtbot.waitUntil(lambda: len(view.access.buttons) == 288)
    click_pairs(window, play(window).deal.line[:6])
    qtbot.waitUntil(lambda: len(view.access.buttons) == 276)
    for place, button in view.access.buttons.items():
        name = (
            f"{face_name(play(window).board.faces[place])}, row {place // 24 + 1}, column {place % 24 + 1},"
        )
        assert (
            button.accessibleName().startswith(name) and button.geometry() == view.tiles[place].area.toRect()
        )
