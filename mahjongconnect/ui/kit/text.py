"""Translation. Pass literal strings, so that they can be extracted, and call these when the text is shown."""

from collections.abc import Mapping
from contextvars import ContextVar

from PySide6.QtCore import QCoreApplication, QTranslator

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase

CONTEXT = "mahjongconnect"
BORROWED: ContextVar[QTranslator | None] = ContextVar("translator", default=None)  # in place of the window's


def tr(text: str, meaning: str | None = None) -> str:
    """`meaning` tells apart equal English texts that other languages word differently."""
    return _look_up(text, meaning)


def trn(one: str, many: str, n: int, **fields: object) -> str:
    """A text with a count {n} in it, in the plural form that the language wants."""
    text = _look_up(many, None, n)
    if text == many and n == 1:
        text = one
    return text.format(n=n, **fields)


def translated(words: Phrase, fields: Mapping[str, object]) -> str:
    """A text that was marked where it is declared, with its values as they are to be shown."""
    count = dict(words.values).get("n") if words.singular else None
    text = _look_up(words.text, words.meaning, count if isinstance(count, int) else -1)
    return (words.singular if words.singular and count == 1 and text == words.text else text).format(**fields)


def explain(error: InputError) -> str:
    values = {key: _cause(value) for key, value in error.values.items()}
    return _look_up(error.template).format(**values)


def _cause(value: object) -> object:
    if isinstance(value, Phrase):
        return translated(value, dict(value.values))
    return explain(value) if isinstance(value, InputError) else value


def _look_up(text: str, meaning: str | None = None, n: int = -1) -> str:
    if (translator := BORROWED.get()) is None:
        return QCoreApplication.translate(CONTEXT, text, meaning, n)
    return translator.translate(CONTEXT, text, meaning, n) or text
