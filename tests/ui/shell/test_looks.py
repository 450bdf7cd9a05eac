"""The theme, the tables, the player's own picture and the depth of a stack, as they reach the screen."""

import struct
import zlib

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QPushButton, QToolButton

from mahjongconnect.core.tiles import DRAGONS, WINDS
from mahjongconnect.storage.settings import FELTS, LANGUAGES, OWN_PICTURE, SCENES, TILE_SETS
from mahjongconnect.ui.board import felt
from mahjongconnect.ui.board.art import Look, TileArt
from mahjongconnect.ui.board.own_picture import BRIGHTEST, KEPT_SIDE, MOST_BYTES, keep_picture
from mahjongconnect.ui.kit import theme
from mahjongconnect.ui.kit.commands import Command
from tests.support import click_button, dialog

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def no_earlier_picture():
    felt.forget_pictures()


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def table(name, width=160, height=100):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        felt.paint_felt(painter, QRectF(image.rect()), name)
    return image


def photograph(path, left="red", right="blue", size=(80, 40), turn=None):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(right))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, size[0] // 2, size[1], QColor(left))
    assert image.save(str(path))
    if turn:  # as a camera notes that it was held on its side
        exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, turn, 0, 0)
        data = path.read_bytes()
        path.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    return path


def strongest(colour):
    return max(("red", "green", "blue"), key=lambda part: getattr(colour, part)())


def open_looks(window):
    window.commands.of[Command.PREFERENCES].trigger()
    return dialog().looks


def choose(looks, path):
    click_button(looks, "Choose…")
    picker = looks.findChildren(QFileDialog)[-1]
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()


def test_text_reads_on_every_ground_whatever_the_tint():
    for hue in range(0, 360, 10):
        tones = theme.Tones.of(QColor.fromHsl(hue, 255, 128))
        for ink in (theme.TEXT, theme.MUTED, theme.GOLD, theme.PALE_GOLD, theme.GOOD, theme.BAD):
            for ground in (tones.well, tones.window, tones.card, tones.control, tones.hover):
                assert contrast(ink, ground) >= 4.5, (hue, ink, ground)
    assert contrast(theme.ON_GOLD, theme.GOLD) >= 4.5


def test_the_frame_and_an_open_dialog_follow_the_table(make_window):
    window = make_window()
    looks = open_looks(window)
    for name, part in (("Red Lacquer", "red"), ("Midnight", "blue"), ("Bamboo Grove", "green")):
        click_button(looks, name)
        close = next(each for each in looks.window().findChildren(QPushButton) if "Close" in each.text())
        for widget in (window.menuBar(), window.commands.toolbar, window.statusBar(), looks.window(), close):
            x = widget.width() - 6 if widget is close else widget.width() * 2 // 3
            ground = widget.window().grab().toImage().pixelColor(widget.mapTo(widget.window(), QPoint(x, 6)))
            assert strongest(ground) == part and contrast(ground, theme.TEXT) >= 4.5, (name, widget)


def test_the_arrow_keys_choose_and_the_focus_shows(qtbot, make_window):
    window = make_window()
    looks = open_looks(window)
    looks.window().activateWindow()
    qtbot.waitUntil(looks.window().isActiveWindow)
    jade = looks.tables.buttons["jade"]
    unfocused = jade.grab().toImage()
    jade.setFocus()
    assert jade.grab().toImage() != unfocused
    for key, chosen in ((Qt.Key.Key_Right, "midnight"), (Qt.Key.Key_Down, "grove")):
        QTest.keyClick(QApplication.focusWidget(), key)
        assert window.services.preferences.settings.felt == chosen


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_toolbar_hides_no_button_and_sheds_labels_only_when_it_must(make_window, language):
    window = make_window()
    window.services.preferences.change(language=language)
    toolbar = window.commands.toolbar
    window.show_game("solitaire")
    # At 800 pixels the longer languages may lose the labels of New, Undo, Redo and Hint.
    for width, bare in ((520, None), (800, 0 if language == "en" else 4), (1000, 0)):
        window.setFixedWidth(width)
        QApplication.processEvents()
        buttons = [toolbar.widgetForAction(each) for each in toolbar.actions() if each.isVisible()]
        assert all(each.isVisible() for each in buttons)
        styles = [each.toolButtonStyle() for each in buttons if isinstance(each, QToolButton)]
        assert bare is None or set(styles[bare:]) == {Qt.ToolButtonStyle.ToolButtonTextUnderIcon}


@pytest.mark.parametrize("name", [*FELTS, *SCENES])
@pytest.mark.parametrize("size", [(160, 100), (60, 120), (200, 40)])
def test_a_table_fills_any_shape_and_is_dark_under_tiles_and_routes(name, size):
    image = table(name, *size)
    pixels = [image.pixelColor(x, y) for x in range(0, size[0], 2) for y in range(0, size[1], 2)]
    assert min(contrast(each, "white") for each in pixels) >= 2
    assert sum(contrast(each, theme.GOLD) < 4 for each in pixels) < len(pixels) / 50


def test_a_scene_is_drawn_once_for_each_size(make_window, monkeypatch):
    drawn, renderer = [], felt.QSvgRenderer
    monkeypatch.setattr(felt, "QSvgRenderer", lambda source: drawn.append(source) or renderer(source))
    window = make_window()
    window.services.preferences.change(felt="pond")
    for volume in (10, 20, 30):
        window.services.preferences.change(volume=volume)
        window.grab()
    assert len(drawn) == 1
    window.resize(window.width() - 20, window.height())
    QApplication.processEvents()
    window.grab()
    assert len(drawn) == 2


def test_the_own_picture_outlives_its_original_and_gives_way_to_the_next(make_window, tmp_path):
    window = make_window()
    looks = open_looks(window)
    assert not looks.tables.buttons[OWN_PICTURE].isEnabled()
    for colour in ("blue", "red"):
        choose(looks, original := photograph(tmp_path / "Füße.png", colour, colour))
        original.unlink()
        assert strongest(window.page.stage.board.grab().toImage().pixelColor(2, 2)) == colour
    click_button(looks.window(), "Close")
    window.close()
    felt.forget_pictures()
    later = make_window()
    assert strongest(later.page.stage.board.grab().toImage().pixelColor(2, 2)) == "red"
    assert strongest(later.palette().color(QPalette.ColorRole.Window)) == "red"


@pytest.mark.parametrize("size", [(80, 40), (KEPT_SIDE + 160, 40)])
@pytest.mark.parametrize(("turn", "top"), [(6, "red"), (8, "blue")])
def test_a_photograph_is_kept_upright(places, tmp_path, size, turn, top):
    keep_picture(photograph(tmp_path / "sideways.jpg", size=size, turn=turn), places.own_picture)
    kept = QImage(str(places.own_picture))
    assert kept.width() <= 40 and kept.height() == min(size[0], KEPT_SIDE)
    shown = table(OWN_PICTURE, 20, 40)
    assert strongest(shown.pixelColor(10, 2)) == top != strongest(shown.pixelColor(10, 37))


def test_only_a_bright_picture_is_dimmed(places, tmp_path):
    for colour, grey in (("white", BRIGHTEST), ("#323232", 50)):
        keep_picture(photograph(tmp_path / "flat.bmp", colour, colour), places.own_picture)
        assert QImage(str(places.own_picture)).pixelColor(5, 5).value() == pytest.approx(grey, abs=2)


def test_a_bad_picture_is_refused_with_the_reason_and_costs_nothing(make_window, places, tmp_path):
    good = photograph(tmp_path / "good.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20000, 10000) + good[24:29]
    vast = good[:12] + header + struct.pack(">I", zlib.crc32(header)) + good[33:]  # would fail to decode
    looks = open_looks(window := make_window())
    choose(looks, tmp_path / "good.png")
    kept = places.own_picture.read_bytes()
    click_button(looks, "Plum")
    for content, reason in (
        (b"", "is not a JPEG, PNG or BMP picture"),
        (
            b"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>",
            "is not a JPEG, PNG or BMP picture",
        ),
        (good[:-40], "is damaged"),
        (photograph(tmp_path / "whole.jpg", size=(800, 600)).read_bytes()[:-2000], "is damaged"),
        (photograph(tmp_path / "whole.bmp").read_bytes()[:-2000], "is damaged"),
        (vast, "is 20000 × 10000 pixels, and a picture may have 64 million at most"),
        (bytes(MOST_BYTES + 1), "larger than 50 MB"),
    ):
        (tmp_path / "bad.png").write_bytes(content)
        choose(looks, tmp_path / "bad.png")
        assert looks.refusal.isVisible() and reason in looks.refusal.text()
        assert (places.own_picture.read_bytes(), window.services.preferences.settings.felt) == (kept, "plum")
        looks.refusal.clear()


def test_a_lost_copy_leaves_a_plain_table(make_services, make_window):
    make_services().preferences.change(felt=OWN_PICTURE)
    assert make_window().services.preferences.settings.felt == OWN_PICTURE
    assert table(OWN_PICTURE) == table("slate")


@pytest.mark.parametrize("tile_set", TILE_SETS)
def test_a_blocked_tile_is_darker_but_not_grey_and_keeps_its_ink(tile_set):
    art = TileArt(Look(tile_set), 100, 1)
    free, blocked = (art.tile(DRAGONS[0], dim).toImage().pixelColor(56, 72) for dim in (False, True))
    assert 1.2 < contrast(free, blocked) < 1.5
    assert blocked.hsvSaturationF() > 0.15
    east = art.tile(WINDS[0], True).toImage()
    assert max(contrast(east.pixelColor(x, 72), blocked) for x in range(20, 90)) >= 7


@pytest.mark.parametrize("tile_set", TILE_SETS)
def test_a_raised_tile_has_a_solid_coloured_rim_above_and_to_its_left(tile_set):
    art = TileArt(Look(tile_set), 100, 1)
    halo, edge = art.halo().toImage(), int(art.halo_margin)
    for rim in (halo.pixelColor(edge - 2, edge + 60), halo.pixelColor(edge + 50, edge - 2)):
        assert rim.alpha() == 255 and rim.hsvSaturationF() > 0.4


def test_a_menu_shows_the_lines_between_its_groups(make_window):
    window = make_window()
    menu = window.menuBar().findChild(QMenu)
    menu.popup(QPoint())
    picture = menu.grab().toImage()
    lines = [menu.actionGeometry(each) for each in menu.actions() if each.isSeparator()]
    menu.close()
    assert {picture.pixelColor(line.center()).name() for line in lines if line.isValid()} == {
        theme.tones().line
    }
