import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.storage.layouts.files import read_layout_file
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.ui.solitaire.editor import EditorDialog
from mahjongconnect.ui.solitaire.gallery import SolitaireDialog
from mahjongconnect.ui.solitaire.importing import ImportDialog, import_layouts
from mahjongconnect.ui.solitaire.names import built_in_titles
from mahjongconnect.ui.solitaire.naming import NameDialog
from tests.games.solitaire.shapes import SAMPLES, STEP, layout_of, numbered_layout

LEFT, Key, Answer = Qt.MouseButton.LeftButton, Qt.Key, QMessageBox.StandardButton


@pytest.fixture
def library(places):
    return LayoutLibrary(places.layouts)


@pytest.fixture
def show(qtbot):
    shown = []

    def open_dialog(dialog):
        shown.append(dialog)
        dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    yield open_dialog
    for dialog in shown:
        dialog.hide()
        dialog.deleteLater()


@pytest.fixture
def gallery(library, show):
    def open_gallery(bests=(), cleared=()):
        last = SolitaireSetup(library.find("bridge"), "moss-1", "gentle", "numbers")
        return show(SolitaireDialog(library, last, dict(bests), cleared, None))

    return open_gallery


def names(dialog):
    return [entry.name for entry in dialog.model.shown]


def choose(combo, text):
    assert combo.findText(text) >= 0
    combo.setCurrentText(text)


def question(dialog):
    return next(box for box in dialog.findChildren(QMessageBox) if box.isVisible())


def point(editor, x, y):
    return editor.canvas.face_of(x, y).center().toPoint()


def test_every_built_in_name_can_be_translated(qapp):
    assert built_in_titles() == {layout.id: layout.name for layout in built_in_layouts()}


def test_the_last_setup_is_offered_and_the_keyboard_changes_it(qtbot, gallery):
    dialog = gallery()
    assert dialog.setup().code == "solitaire:bridge:numbers:gentle:moss-1"
    assert dialog.minimumSizeHint().width() <= 712 and dialog.minimumSizeHint().height() <= 410
    qtbot.keyClick(dialog.cards, Key.Key_Right)
    qtbot.keyClick(dialog.cards, Key.Key_Return)
    assert (dialog.result(), dialog.setup().layout.id) == (1, "tower")


def test_a_bad_seed_disables_start_and_says_why(qtbot, gallery):
    dialog = gallery()
    qtbot.keyClicks(dialog.details.seed, "x" * 60)
    qtbot.keyClick(dialog.details.seed, Key.Key_Return)
    assert dialog.isVisible() and not dialog.start.isEnabled()
    assert "limit is 64" in dialog.details.problem.text()
    qtbot.mouseClick(dialog.details.fresh, LEFT)
    assert dialog.start.isEnabled() and not dialog.details.problem.isVisible()


def test_search_filters_and_random_pick(qtbot, gallery, library):
    library.add([layout_of(STEP, "Café")])
    dialog = gallery(cleared={"twin-pyramids-144-hard"})
    qtbot.keyClicks(dialog.finder.search, "CAFE")
    assert names(dialog) == ["Café"] and not dialog.details.faces.isVisible()
    qtbot.keyClicks(dialog.finder.search, "z")
    assert names(dialog) == [] and not dialog.start.isEnabled()
    dialog.finder.search.clear()
    assert dialog.setup().layout.id == "bridge"
    qtbot.keyClicks(dialog.finder.search, "pyr")
    qtbot.mouseClick(dialog.pick, LEFT)
    assert (names(dialog), dialog.setup().layout.id) == (["Twin Pyramids", "Great Pyramid"], "great-pyramid")
    choose(dialog.finder.filter, "Not yet cleared")
    assert names(dialog) == ["Great Pyramid"]


def test_sorting_and_the_tally(gallery, library):
    library.add([numbered_layout(10), numbered_layout(9), layout_of(STEP, "Éclair")])
    dialog = gallery(cleared={"teacup", "teacup-hard", "bridge-numbers", "surprise", "gone"})
    assert dialog.tally.text() == f"2 of {len(built_in_layouts()) + 3} cleared"
    for order, first in (
        ("Easiest first", "Crescent"),
        ("Hardest first", "Great Pyramid"),
        ("Fewest tiles", "Éclair"),
    ):
        choose(dialog.finder.order, order)
        assert (names(dialog)[0], dialog.setup().layout.id) == (first, "bridge")
    assert dialog.details.difficulty.text() == "Difficulty 1 of 5"
    choose(dialog.finder.order, "By name")
    choose(dialog.finder.filter, "My own")
    assert names(dialog) == ["Éclair", "Layout 9", "Layout 10"]


def test_only_the_players_layouts_are_renamed(qtbot, gallery, library):
    library.add([mine := layout_of(STEP)])
    dialog = gallery()
    qtbot.keyClick(dialog.cards, Key.Key_F2)
    assert dialog.findChild(NameDialog) is None
    choose(dialog.finder.filter, "My own")
    qtbot.keyClick(dialog.cards, Key.Key_F2)
    field = dialog.findChild(NameDialog).field
    for text in (" ", "<b>Steps"):
        assert field.isVisible()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Key.Key_Return)
    assert names(dialog) == [library.find(mine.id).name] == ["<b>Steps"]


def test_the_surprise_follows_the_seed_and_is_kept_as_shown(qtbot, gallery):
    dialog = gallery()
    qtbot.keyClicks(dialog.finder.search, "surprise")
    first = dialog.details.picture.spots
    qtbot.keyClicks(dialog.details.seed, "2")
    shown = dialog.setup()
    assert (
        shown.variant == "surprise-gentle"
        and dialog.details.picture.spots == shown.layout.shape.spots != first
    )
    qtbot.mouseClick(dialog.keep, LEFT)
    qtbot.keyClick(dialog.findChild(NameDialog).field, Key.Key_Return)
    kept = dialog.setup()
    assert (kept.layout.name, kept.deal()) == ("Surprise moss-12", shown.deal()) and dialog.rename.isVisible()


def test_the_best_is_that_of_the_chosen_level_and_style(qtbot, gallery):
    dialog = gallery({"bridge-gentle-numbers": 70, "bridge-numbers": 64})
    for best in ("70", "64"):
        assert f"Best: {best}" in dialog.cards.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
        qtbot.keyClick(dialog.details.level, Key.Key_Down)


def test_favourites_are_kept(qtbot, gallery):
    dialog = gallery()
    dialog.details.favourite.click()
    star = dialog.cards.visualRect(dialog.model.index(0)).topRight() + QPoint(-20, 20)
    qtbot.mouseClick(dialog.cards.viewport(), LEFT, pos=star)
    again = gallery()
    choose(again.finder.filter, "Favourites")
    assert names(again) == ["Courtyard", "Bridge"]


def test_only_the_previews_in_view_are_loaded(qtbot, gallery, library, monkeypatch):
    library.add(map(numbered_layout, range(60)))
    loaded, find = set(), library.find
    monkeypatch.setattr(library, "find", lambda name: loaded.add(name) or find(name))
    gallery()
    qtbot.waitUntil(lambda: "courtyard" in loaded)
    assert len(loaded) < 25


def test_remove_takes_only_the_players_layouts(qtbot, gallery, library):
    library.add(map(numbered_layout, range(3)))
    dialog = gallery()
    assert not dialog.remove.isEnabled()
    qtbot.keyClick(dialog.cards, Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    qtbot.mouseClick(dialog.remove, LEFT)
    box = question(dialog)
    assert box.text() == "Remove 3 layouts?"
    next(button for button in box.buttons() if button.text() == "Remove").click()
    assert len(library.entries()) == len(built_in_layouts()) and "Layout 1" not in names(dialog)


def test_a_damaged_store_is_reported_in_the_gallery(gallery, places):
    places.data.mkdir(parents=True)
    places.layouts.write_text("nonsense" * 99)
    dialog = gallery()
    assert "set aside" in dialog.banners.shown[0].text and dialog.start.isEnabled()


def test_a_dropped_file_is_imported_and_chosen(qtbot, gallery):
    dialog, data = gallery(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(SAMPLES / "step.map")])
    details = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    dialog.dropEvent(QDropEvent(QPointF(9, 9), *details))
    qtbot.waitUntil(lambda: dialog.setup().layout.name == "Café Step")


def test_a_folder_is_imported_with_a_list_of_refusals(qtbot, library, show, tmp_path):
    folder = shutil.copytree(SAMPLES, tmp_path / "pack" / "deep").parent
    (folder / "odd.txt").write_text("0 0 0")
    (folder / ".hidden").write_text("")
    (folder / "deep" / "step.desktop").write_text("[KMahjonggLayout]\nName=Step")
    dialog = show(ImportDialog(library, [folder], None))
    qtbot.waitUntil(lambda: not dialog.busy)
    assert dialog.heading.text() == "1 layout imported"
    assert dialog.summary.text() == "4 duplicates were skipped.\n1 file or board was refused:"
    assert "odd.txt\nThe layout has an odd number" in dialog.refusals.toPlainText()
    assert [set(one.shape.spots) for one in import_layouts(library, [SAMPLES / "step"], None)] == [STEP]


def test_an_import_can_be_cancelled(qtbot, library, tmp_path):
    board = '{"map": [[0, [' + ",".join(f"[{2 * y}, [[0, 40]]]" for y in range(25)) + "]]]}"
    (path := tmp_path / "many.mah").write_text("[" + ",".join([board] * 300) + "]")
    dialog = ImportDialog(library, [path], None)
    qtbot.keyClick(dialog, Key.Key_Escape)
    qtbot.waitUntil(lambda: not dialog.busy, timeout=20_000)
    assert "stopped early" in dialog.summary.text() and dialog.job.outcome.duplicates < 299


def test_draw_with_the_mouse_mirror_undo_and_play(qtbot, library, show):
    editor = show(EditorDialog(library, None, None))
    assert editor.minimumSizeHint().width() <= 768 and editor.minimumSizeHint().height() <= 540
    qtbot.mouseClick(editor.canvas, LEFT, pos=point(editor, -7, 1))
    assert "odd number" in editor.verdict.text() and not editor.play.isEnabled()
    qtbot.mouseClick(editor.canvas, LEFT, pos=point(editor, -7, 1))
    editor.across.click()
    qtbot.mousePress(editor.canvas, LEFT, pos=point(editor, -6, 0))
    qtbot.mouseMove(editor.canvas, point(editor, -2, 0))
    qtbot.mouseRelease(editor.canvas, LEFT, pos=point(editor, -2, 0))
    assert editor.sketch.spots == {(x, 0, 0) for x in (-6, -4, -2, 2, 4, 6)}
    qtbot.mouseClick(editor.undo, LEFT)
    assert editor.count.text() == "0 tiles, 0 on this layer"
    qtbot.mouseClick(editor.redo, LEFT)
    qtbot.mouseClick(editor.play, LEFT)
    assert editor.result() == 1 and editor.layout_to_play() == library.find("My Layout")


def test_draw_with_the_keyboard(qtbot, library, show):
    editor = show(EditorDialog(library, None, None))
    for key in (Key.Key_Space, Key.Key_PageUp, Key.Key_Right, Key.Key_Return):
        qtbot.keyClick(editor.canvas, key)
    assert editor.sketch.spots == {(0, 0, 0), (1, 0, 1)}
    assert "cannot be emptied" in editor.verdict.text()
    qtbot.keyClick(editor.canvas, Key.Key_Delete)
    assert editor.sketch.spots == {(0, 0, 0)}


@pytest.mark.parametrize(
    ("answer", "still_open", "name"),
    [(Answer.Cancel, True, "Mine"), (Answer.Discard, False, "Mine"), (Answer.Save, False, "Mine!")],
)
def test_closing_asks_about_unsaved_work(qtbot, library, show, answer, still_open, name):
    library.add([mine := layout_of(STEP)])
    editor = show(EditorDialog(library, mine, None))
    qtbot.keyClicks(editor.name, "!")
    editor.close()
    qtbot.mouseClick(question(editor).button(answer), LEFT)
    assert (editor.isVisible(), library.find(mine.id).name) == (still_open, name)


@pytest.mark.parametrize(("suffix", "kept"), [("", ["Mine"]), (" 2", ["Mine", "Mine 2"])])
def test_saving_replaces_a_layout_only_under_its_own_name(qtbot, library, show, suffix, kept):
    library.add([mine := layout_of(STEP)])
    editor = show(EditorDialog(library, mine, None))
    editor.layer.stepUp()
    qtbot.mouseClick(editor.clear, LEFT)
    qtbot.keyClicks(editor.name, suffix)
    qtbot.mouseClick(editor.save, LEFT)
    assert [entry.name for entry in library.entries() if not entry.built_in] == kept
    assert len(library.find(kept[-1]).shape.spots) == 6


def test_work_that_cannot_be_saved_stays_open(qtbot, places, show):
    places.data.parent.write_text("a file where the folder should be")
    editor = show(EditorDialog(LayoutLibrary(places.layouts), layout_of(STEP), None))
    qtbot.keyClicks(editor.name, "!")
    editor.close()
    qtbot.mouseClick(question(editor).button(Answer.Save), LEFT)
    assert editor.isVisible() and "could not be saved" in editor.banners.shown[0].text


def test_export(qtbot, library, show, tmp_path):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    editor = show(EditorDialog(library, layout_of(STEP), None))
    qtbot.mouseClick(editor.export, LEFT)
    chooser = editor.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "out"))
    chooser.accept()
    assert read_layout_file(tmp_path / "out.layout") == [layout_of(STEP)]


def test_the_editor_starts_a_game_from_the_gallery(qtbot, gallery):
    dialog = gallery()
    qtbot.mouseClick(dialog.edit, LEFT)
    editor = dialog.findChild(EditorDialog)
    qtbot.mouseClick(editor.clear, LEFT)
    qtbot.mouseClick(editor.play, LEFT)
    assert (dialog.result(), dialog.setup().layout.name, dialog.setup().place_count) == (
        1,
        "Bridge (edited)",
        32,
    )
