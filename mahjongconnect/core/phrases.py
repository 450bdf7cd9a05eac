"""English texts that stand beside the rules they describe. They are extracted here and translated when shown."""

from typing import NamedTuple


class Phrase(NamedTuple):
    text: str
    meaning: str | None = None  # tells apart equal English texts that other languages word differently
    values: tuple[tuple[str, object], ...] = ()
    singular: str | None = None  # for a text with a count, {n}

    def __str__(self) -> str:
        values = dict(self.values)
        return (self.singular if self.singular and values["n"] == 1 else self.text).format(**values)


def phrase(text: str, meaning: str | None = None, /, **values: object) -> Phrase:
    """Marks a literal text for translation, as `tr` does, but leaves it in English."""
    return Phrase(text, meaning, tuple(values.items()))


def counted(one: str, many: str, n: int, /, **values: object) -> Phrase:
    """The same for a text with a count in it, as `trn` takes it."""
    return Phrase(many, None, (("n", n), *values.items()), one)
