import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.games.solitaire.surprise import ANY_SURPRISE
from mahjongconnect.ui.board.art import Mark
from tests.games.solitaire.shapes import numbered_layout
from tests.support import back_to, click_button, click_pairs, click_tile, dialog, doomed_play, figures, press


@pytest.fixture
def turtle(services):
    return SolitaireSetup(services.layouts.find("turtle"), "<b>&seed")


def test_the_first_solitaire_is_courtyard_and_each_game_keeps_its_place(make_window):
    window = make_window()
    press(window, "Shift+H")
    press(window, "Ctrl+2")
    assert window.page.controller.play.setup.code == "solitaire:courtyard:symbols:normal:garden-1"
    press(window, "Shift+H")
    press(window, "Shift+H")
    later = make_window()
    assert (later.game, len(later.page.controller.play.board)) == ("solitaire", 32)
    press(later, "Ctrl+1")
    assert len(later.page.controller.play.board) == 58


def test_a_perfect_game_has_one_selection_a_tile(make_window, turtle):
    window = make_window(turtle)
    click_pairs(window, turtle.deal().line)
    card = window.page.stage.panel.card
    assert ("144", "Selections") in card.figures and "perfect" in card.text
    assert [choice.text for choice in card.choices][:4] == [
        "New game",
        "Next layout",
        "Replay this deal",
        "Change setup",
    ]
    assert "Time" not in [name for _, name in card.figures] and len(card.rankings) == 1
    assert window.services.statistics.best("solitaire", "turtle")[1] == 144


def test_a_blocked_tile_is_darker_and_shows_what_blocks_it(make_window, turtle):
    window = make_window(turtle)
    tiles, spots = window.page.stage.board.tiles, turtle.layout.shape.spots
    assert sum(not tile.dim for tile in tiles.values()) == 35
    click_tile(window, spots.index((4, 0, 0)))
    blockers = {spots[place] for place, tile in tiles.items() if Mark.BLOCKER in tile.marks}
    assert blockers == {(2, 0, 0), (6, 0, 0)} and "both sides" in window.page.stage.toast.text()
    assert figures(window)["Selections"] == "0"
    assert window.playing.textFormat() == Qt.TextFormat.PlainText and "<b>&seed" in window.playing.text()


def test_the_buttons_count_down_and_the_clock_is_hidden_until_asked_for(make_window, turtle):
    window = make_window(turtle)
    click_button(window.commands.toolbar, "Hint (12)")
    click_button(window.commands.toolbar, "Shuffle (3)")
    click_button(window.commands.toolbar, "Hint (11)")
    assert "Time" not in figures(window)
    window.services.preferences.change(solitaire_clock=True)
    assert figures(window)["Time"].startswith("0:0")


def test_it_pauses_when_another_program_takes_the_focus(make_window, turtle):
    window = make_window(turtle)
    QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    assert window.page.stage.panel.card.title == "Paused"


def test_no_pair_never_ends_a_game(make_window, turtle):
    window = make_window(turtle)
    for key in ("S", "Ctrl+Z") * 3:
        press(window, key)
    click_pairs(window, doomed_play(turtle)[0].log)
    assert window.page.controller.play.outcome is None and figures(window)["Open pairs"] == "0"
    click_button(window.page, "End game")
    assert window.page.stage.panel.card.title == "Game ended"


def test_a_deal_code_recreates_the_start(qtbot, make_window, turtle):
    window = make_window(turtle)
    press(window, "Ctrl+C")
    click_button(window.commands.toolbar, "New")
    click_button(dialog(), "Start")
    assert window.page.controller.play.setup != turtle
    back_to(qtbot, window)
    press(window, "Ctrl+1")
    press(window, "Ctrl+V")
    assert dialog().focusWidget() is dialog().code
    click_button(dialog(), "Start")
    assert window.page.controller.play.board == turtle.deal().board


def test_the_first_screen_offers_the_turtle_in_one_click(make_window):
    window = make_window()
    press(window, "Ctrl+2")
    click_button(window.banners, "Play the classic Turtle")
    assert window.page.controller.play.setup.layout.id == "turtle"
    offered = [each.text() for each in window.banners.findChildren(QPushButton) if each.isVisible()]
    assert offered == ["How to play", "Got it"]


def test_with_the_clock_on_a_win_shows_the_time_and_its_top_ten(make_window, services):
    window = make_window(pebble := SolitaireSetup(services.layouts.find("pebble"), "a"))
    window.services.preferences.change(solitaire_clock=True)
    click_pairs(window, pebble.deal().line)
    card = window.page.stage.panel.card
    (time, caption), times = card.figures[0], card.rankings[0]
    assert (caption, times.values, times.own) == ("Time", (time,), 0)


def test_next_layout_passes_over_those_cleared_and_keeps_the_level(make_window, services):
    window = make_window(bridge := SolitaireSetup(services.layouts.find("bridge"), "a"))
    click_pairs(window, bridge.deal().line)
    window.page.start(courtyard := SolitaireSetup(services.layouts.find("courtyard"), "a", "gentle"))
    click_pairs(window, courtyard.deal().line)
    click_button(window.page, "Next layout")
    assert window.page.controller.play.setup.variant == "tower-gentle"


def test_a_surprise_is_resumed_and_can_be_kept(qtbot, make_window):
    press(make_window(surprise := SolitaireSetup(ANY_SURPRISE, "moss")), "Shift+H")
    window = make_window()
    play = window.page.controller.play
    assert (play.setup, len(play.board)) == (surprise, 142) and "Surprise · moss" in window.playing.text()
    window.run("keep_layout")
    click_button(dialog(), "Keep")
    assert window.services.layouts.find("Surprise moss").shape == surprise.layout.shape
    back_to(qtbot, window)
    window.run("keep_layout")
    assert "already in the gallery" in window.page.stage.toast.text()
    assert window.page.next_setup().layout.shape != surprise.layout.shape


def test_the_gallery_opens_on_what_was_imported_and_remembers_its_order(qtbot, make_window, turtle):
    window = make_window(turtle)
    window.services.layouts.add(layouts := [numbered_layout(number) for number in range(3)])
    window.page.choose_setup(layouts[1:])
    assert [entry.name for entry in dialog().model.shown] == ["Layout 1", "Layout 2"]
    assert dialog().setup().layout == layouts[1]
    qtbot.waitUntil(lambda: dialog().details.difficulty.text().startswith("Difficulty"))
    qtbot.keyClick(dialog().finder.order, Qt.Key.Key_Down)
    click_button(dialog(), "Cancel")
    window.page.choose_setup()
    assert dialog().model.shown[0].name == "Aeroplane"
