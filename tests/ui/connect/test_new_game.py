import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.connect.shapes import SHAPES
from mahjongconnect.ui.connect.names import kind_name
from tests.support import back_to, click_button, dialog, press


@pytest.fixture
def window(make_window):
    return make_window(ConnectSetup("small", 1))


def new_game(qtbot, window):
    back_to(qtbot, window)
    press(window, "Ctrl+N")
    back_to(qtbot, dialog())
    return dialog()


def pick(choice, value):
    choice.setCurrentIndex(choice.findData(value))


def test_an_arrow_and_enter_start_the_next_size_with_the_options_folded_away(qtbot, window):
    new = new_game(qtbot, window)
    assert not new.options.isVisible() and not new.plain.isVisible()
    press(new, "Right")
    press(new, "Return")
    assert window.page.controller.play.setup.variant == "medium"


def test_tab_passes_over_the_sizes_that_enter_would_not_start(qtbot, window):
    new = new_game(qtbot, window)
    press(new, "Right")
    press(new, "Tab")
    assert new.focusWidget() is new.doors["journey"]
    QTest.keyClick(new.focusWidget(), Qt.Key.Key_Backtab)
    assert new.focusWidget() is new.cards["medium"]


def test_options_are_played_remembered_named_and_put_back(qtbot, window):
    new = new_game(qtbot, window)
    click_button(new, "More options")
    pick(new.options.shape, "heart")
    pick(new.options.flow, "outward")
    QTest.keyClick(new.options.stones, Qt.Key.Key_Up)
    click_button(new, "Pushing")
    click_button(new, "Start")
    assert window.page.controller.play.setup.parameters == Parameters(
        shape="heart", flow="outward", stones=2, push=True
    )
    new = new_game(qtbot, window)
    assert (
        new.note.text() == "Heart · Outward · 2 stones · Pushing · 40 tiles" and not new.options.isVisible()
    )
    click_button(new, "Plain board")
    QTest.mouseDClick(new.cards["small"], Qt.MouseButton.LeftButton)
    assert window.page.controller.play.setup.variant == "small"


def test_impossible_options_disable_start_with_the_reason(qtbot, window):
    new = new_game(qtbot, window)
    click_button(new, "More options")
    options = new.options
    for change, mend, reason in (
        (lambda: options.stones.setValue(3), lambda: options.stones.setValue(2), "57 tiles"),
        (lambda: options.stones.setValue(12), lambda: options.stones.setValue(0), "0 to 10 stones"),
        (lambda: pick(options.shape, "fish"), lambda: click_button(new, "Large"), "at least 14 × 8"),
    ):
        change()
        assert not new.start.isEnabled() and reason in new.note.text()
        mend()
        assert new.start.isEnabled()
    options.columns.setValue(21)
    assert new.setup().size == "21x8" and not any(card.isChecked() for card in new.cards.values())
    assert new.height() <= 360, "the modes need room too"


@pytest.mark.parametrize("reduced", [False, True])
def test_the_preview_plays_unless_motion_is_reduced(qtbot, window, reduced):
    window.services.preferences.change(reduced_motion=reduced, animation_speed="fast")
    new = new_game(qtbot, window)
    pick(new.options.flow, "left")
    chosen, other = new.cards["small"].preview, new.cards["large"].preview
    qtbot.wait(700) if reduced else qtbot.waitUntil(lambda: len(chosen.board) < 60)
    assert (len(chosen.board) == 60, len(other.board)) == (reduced, 144)


def test_every_kind_of_board_has_its_own_name(qapp):
    kinds = [Parameters("giant", shape=shape) for shape in SHAPES] + [
        Parameters("7x6", flow=flow) for flow in FLOWS
    ]
    kinds += [Parameters(hints=0), Parameters(shuffles=0), Parameters(undo=False), Parameters(level="hard")]
    assert len({kind_name(kind) for kind in kinds}) == len(kinds)
