"""The committed art and sounds keep the contract in docs/art.md."""

import itertools
import math
import re
import struct
import wave
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.core.tiles import (
    CLASSIC,
    DRAGONS,
    FACE_IDS,
    GARDEN,
    PLAIN_FIVES,
    WIND_INITIALS,
    drawing_name,
)
from mahjongconnect.ui.kit.sounds import NAMES

pytestmark = pytest.mark.usefixtures("qapp")

SETS = ("traditional", "large-print", "pictures", "porcelain")
FOLDERS = {
    **{f"{name}/{variant}": (*CLASSIC, *PLAIN_FIVES) for name in SETS for variant in ("plain", "indexed")},
    "garden/symbols": GARDEN,
    "garden/numbers": GARDEN,
}
PLAIN_ELEMENTS = {"svg", "g", "path", "rect", "circle", "ellipse", "defs", "linearGradient", "stop"}


def face_file(folder, face):
    return resource("tiles", folder, f"{drawing_name(face, WIND_INITIALS['en'])}.svg")


def render(file, width, height, ground=Qt.GlobalColor.transparent):
    renderer = QSvgRenderer(str(file))
    assert renderer.isValid(), file
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(ground)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def channel(image, kind):
    """One byte a pixel; widths here are multiples of four, so rows have no padding."""
    converted = image.convertToFormat(kind)
    return bytes(converted.constBits())


def inked_rows(image):
    alpha, width = channel(image, QImage.Format.Format_Alpha8), image.width()
    return [y for y in range(image.height()) if max(alpha[y * width : (y + 1) * width]) > 127]


def read_sound(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, 44100)
        count = file.getnframes()
        return [sample / 32768 for sample in struct.unpack(f"={count}h", file.readframes(count))]


def test_every_drawing_is_small_and_made_of_plain_shapes():
    files = [*resource("tiles").rglob("*.svg"), *resource("icons").rglob("*.svg")]
    assert files
    for file in files:
        source = file.read_text(encoding="utf-8")
        tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(source).iter()}
        assert tags <= PLAIN_ELEMENTS, file
        assert "font" not in source, file
        assert len(source) < 16_000, file


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_holds_its_faces_and_their_ink_stays_on_the_tile(folder):
    names = {drawing_name(face, initials) for face in FOLDERS[folder] for initials in WIND_INITIALS.values()}
    files = {resource("tiles", folder, f"{name}.svg") for name in names}
    assert set(resource("tiles", folder).glob("*.svg")) == files
    for file in files:
        assert QSvgRenderer(str(file)).viewBoxF() == QRectF(0, 0, 300, 400), file
        image = render(file, 120, 160)
        assert len(inked_rows(image)) > 40, file
        edges = [(0, 0, 120, 2), (0, 158, 120, 2), (0, 0, 2, 160), (118, 0, 2, 160)]
        for x, y, width, height in edges:
            pixels = itertools.product(range(x, x + width), range(y, y + height))
            assert not any(image.pixelColor(*pixel).alpha() for pixel in pixels), file


@pytest.mark.parametrize("folder", FOLDERS)
def test_faces_differ_in_shape_on_a_small_tile_without_colour(folder):
    greys = {
        face: channel(
            render(face_file(folder, face), 40, 53, Qt.GlobalColor.white), QImage.Format.Format_Grayscale8
        )
        for face in FOLDERS[folder]
    }
    for first, second in itertools.combinations(greys, 2):
        # No two of the dark inks are this far apart, so recolouring a shape does not count.
        unlike = sum(abs(a - b) > 100 for a, b in zip(greys[first], greys[second], strict=True))
        assert unlike >= 24, (first, second)


@pytest.mark.parametrize("name", SETS)
def test_the_corner_index_is_ten_pixels_high_on_a_small_tile(name):
    width = 144 if name == "large-print" else 72
    for face in set(CLASSIC) - set(DRAGONS):
        image = render(face_file(f"{name}/indexed", face), 300, 400, Qt.GlobalColor.white)
        grey = channel(image.copy(24, 0, width, 112), QImage.Format.Format_Grayscale8)
        rows = sum(min(grey[y * width : (y + 1) * width]) < 140 for y in range(18, 112))
        assert rows * 40 / 300 >= 10, FACE_IDS[face]


def test_garden_pictures_leave_room_for_their_names():
    for face in GARDEN:
        name = render(face_file("garden/symbols", face), 300, 400).copy(44, 30, 212, 64)
        assert inked_rows(name) == [], FACE_IDS[face]


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("side", ["body", "back"])
def test_a_tile_is_thick_toward_the_lower_right(name, side):
    file = resource("tiles", name, f"{side}.svg")
    assert QSvgRenderer(str(file)).viewBoxF() == QRectF(0, 0, 342, 442)
    image = render(file, 342, 442)
    for solid in ((2, 200), (150, 2), (150, 200), (339, 240), (190, 439)):
        assert image.pixelColor(*solid).alpha() == 255
    for clear in ((1, 1), (335, 10), (10, 435)):
        assert image.pixelColor(*clear).alpha() == 0


def test_action_icons_have_one_colour_and_all_differ():
    files = list(resource("icons", "actions").glob("*.svg"))
    for file in files:
        paints = set(re.findall(r'(?:fill|stroke)="([^"]*)"', file.read_text(encoding="utf-8")))
        assert paints - {"none"} == {"#000000"}, file
    shapes = {channel(render(file, 24, 24), QImage.Format.Format_Alpha8) for file in files}
    assert len(shapes) == len(files) > 0


def test_the_application_icon_comes_in_every_size():
    sizes = [16, 24, 32, 48, 64, 128, 256, 512]
    assert [QImage(str(resource("icons", f"app-{size}.png"))).width() for size in sizes] == sizes
    for name, expected in (("app.ico", set(sizes) - {512}), ("app.icns", {32, 64, 128, 256, 512, 1024})):
        reader = QImageReader(str(resource("icons", name)))
        widths = {reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)}
        assert widths == expected


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_soft_with_no_click_at_either_end(name):
    samples = read_sound(name)
    assert 0.05 < len(samples) / 44100 < 2.5
    assert max(map(abs, samples)) < 0.75
    assert max(map(abs, samples[:3] + samples[-100:])) < 0.005
    assert abs(sum(samples) / len(samples)) < 0.001
    loudest = max(
        math.hypot(*samples[start : start + 2205]) / math.sqrt(2205) for start in range(0, len(samples), 441)
    )
    assert -28 < 20 * math.log10(loudest) < -18
