"""Which language to speak, and speaking a guest's for a moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QLocale, QTranslator

from mahjongconnect.assets import resource
from mahjongconnect.storage.settings import LANGUAGE_NAMES
from mahjongconnect.ui.kit.text import BORROWED
from mahjongconnect.ui.kit.words import tile_words


def language_for(choice: str, system_languages: list[str]) -> str:
    """The choice itself, or else the first of the system's languages that the game speaks."""
    spoken = {_written_form(code): code for code in LANGUAGE_NAMES}
    wanted = map(_written_form, system_languages if choice == "system" else [choice])
    return next((spoken[form] for form in wanted if form in spoken), "en")


def _written_form(name: str) -> tuple[QLocale.Language, QLocale.Script]:
    """Hong Kong and Taiwan share a script, as do Portugal and Brazil."""
    return QLocale(name).language(), QLocale(name).script()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Within this, texts and numbers are in that language. The window is told of no change."""
    code, locale = language_for(language, []), QLocale()
    borrowed = BORROWED.set(_translator(code))
    QLocale.setDefault(QLocale(code))
    pictures, tile_words.pictures = tile_words.pictures, False  # a guest has the usual tiles
    try:
        yield
    finally:
        BORROWED.reset(borrowed)
        QLocale.setDefault(locale)
        tile_words.pictures = pictures


@cache
def _translator(code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"mahjongconnect_{code}", str(resource("translations")))  # English has none
    return translator
