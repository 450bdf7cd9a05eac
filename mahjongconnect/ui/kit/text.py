"""Translation. Pass literal strings, so that they can be extracted, and call these when the text is shown."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase

CONTEXT = "mahjongconnect"


def tr(text: str, meaning: str | None = None) -> str:
    """`meaning` tells apart equal English texts that other languages word differently."""
    return QCoreApplication.translate(CONTEXT, text, meaning)


def trn(one: str, many: str, n: int, **fields: object) -> str:
    """A text with a count {n} in it, in the plural form that the language wants."""
    text = QCoreApplication.translate(CONTEXT, many, None, n)
    if text == many and n == 1:
        text = one
    return text.format(n=n, **fields)


def translated(words: Phrase, fields: Mapping[str, object]) -> str:
    """A text that was marked where it is declared, with its values as they are to be shown."""
    count = dict(words.values).get("n") if words.singular else None
    text = QCoreApplication.translate(
        CONTEXT, words.text, words.meaning, count if isinstance(count, int) else -1
    )
    return (words.singular if words.singular and count == 1 and text == words.text else text).format(**fields)


def explain(error: InputError) -> str:
    values = {key: _cause(value) for key, value in error.values.items()}
    return QCoreApplication.translate(CONTEXT, error.template).format(**values)


def _cause(value: object) -> object:
    if isinstance(value, Phrase):
        return translated(value, dict(value.values))
    return explain(value) if isinstance(value, InputError) else value
