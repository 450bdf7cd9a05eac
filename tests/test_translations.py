"""Fails on a missing or stale translation. `python packaging/translations.py` brings the files up to date."""

import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from mahjongconnect.core.tiles import WINDS
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.board.art import Look, TileArt
from mahjongconnect.ui.kit.commands import filled, menus
from mahjongconnect.ui.kit.entry import specs
from mahjongconnect.ui.kit.text import CONTEXT, trn
from mahjongconnect.ui.kit.words import face_name
from tests.support import figures

TOOL = runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "translations.py"))
Message = TOOL["Message"]
each_language = pytest.mark.parametrize("code", TOOL["CODES"])


def catalogue(code):
    """Each message's finished translations: one, or one for each plural form."""
    found = {}
    for node in ElementTree.parse(TOOL["FOLDER"] / f"mahjongconnect_{code}.ts").iter("message"):
        message = Message(node.findtext("source"), node.findtext("comment", ""), node.get("numerus") == "yes")
        translation = node.find("translation")
        forms = list(translation) if message.plural else [translation]
        found[message] = [] if translation.get("type") else [form.text or "" for form in forms]
    return found


def fields(text):
    return set(re.findall(r"\{[^}]*\}", text))


@each_language
def test_every_text_is_translated_and_none_is_stale(code):
    translated = catalogue(code)
    assert translated.keys() == TOOL["messages"]().keys()
    assert [message.text for message, forms in translated.items() if not (forms and all(forms))] == []


@each_language
def test_translations_keep_their_fields(code):
    for message, forms in catalogue(code).items():
        for form in forms:
            # A singular may spell its number out, but not in Russian, where 21 takes it too.
            optional = {"{n}"} if len(forms) == 2 and form is forms[0] else set()
            assert fields(form) | optional == fields(message.text) | optional, message.text
            assert form.count("{") == form.count("}") == len(re.findall(r"\{[^{}]*\}", form))


@each_language
def test_the_compiled_file_says_what_its_source_does(qapp, code):
    translator = QTranslator()
    assert translator.load(str(TOOL["FOLDER"] / f"mahjongconnect_{code}.qm"))
    for message, forms in catalogue(code).items():
        for count, form in zip((1, 2, 5) if message.plural else (-1,), forms, strict=False):
            assert translator.translate(CONTEXT, message.text, message.meaning, count) == form


@pytest.fixture
def window(make_window):
    return make_window(ConnectSetup("small", 1))


@pytest.mark.parametrize("code", ["en", *TOOL["CODES"]])
def test_each_menu_has_distinct_access_keys(window, code):
    window.services.preferences.change(language=code)
    table = specs()
    for texts in (
        list(menus()),
        *(
            [table[each].text for group in groups for each in filled(group, table)]
            for groups in menus().values()
        ),
    ):
        keys = [re.search("&(.)", text)[1].lower() for text in texts]
        assert len(keys) == len(set(keys)), texts


def test_the_window_changes_language_at_once(qtbot, window):
    window.services.preferences.change(language="de")
    qtbot.waitUntil(lambda: window.menuBar().actions()[0].text() == "&Spiel")
    assert figures(window)["Steine übrig"] == "60"


@pytest.mark.parametrize(
    ("code", "like_one"), [("en", [1]), ("de", [1]), ("fr", [0, 1]), ("ru", [1, 21]), ("ja", [0, 1, 2, 21])]
)
def test_plurals_follow_each_language(window, code, like_one):
    window.services.preferences.change(language=code)
    forms = {count: trn("{n} hint", "{n} hints", count).replace(str(count), "") for count in (0, 1, 2, 21)}
    assert [count for count, form in forms.items() if form == forms[1]] == like_one


def test_wind_tiles_carry_the_initials_of_the_language(window):
    def winds(language):
        window.services.preferences.change(language=language)
        art = TileArt(Look.of(window.services.preferences.settings), 40, 1)
        return [art.plain(wind).toImage() for wind in WINDS]

    english = winds("en")
    for language, kept in (("de", "-SWN"), ("fr", "ES-N"), ("pt_BR", "-S-N"), ("ru", "----"), ("ja", "ESWN")):
        assert [mine == other for mine, other in zip(winds(language), english, strict=True)] == [
            each != "-" for each in kept
        ]


def test_tiles_are_named_by_what_the_tile_set_shows(window):
    window.services.preferences.change(tile_set="pictures")
    assert [face_name(face) for face in (0, 10, 20)] == ["1 of Animals", "2 of Fruit", "3 of Things"]
    window.services.preferences.change(tile_set="porcelain")
    assert face_name(0) == "1 of Characters"
