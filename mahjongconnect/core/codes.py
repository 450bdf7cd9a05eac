"""Deal codes, as people pass them on: in the middle of a message, and changed by whatever carried it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote

from mahjongconnect.core.errors import InputError

MAX_PASTED_LENGTH = 10_000
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
# Chinese and Japanese run on after a code with no space.
_WORD = rf"(?:(?!(?<=[a-z0-9])[{_IDEOGRAPHS}])[\w.~%=+-])+"
_COLON = r"[^\S\n]*:[^\S\n]*"


def seed_in_code(seed: str) -> str:
    """A final full stop is escaped too, or it would be taken for the end of a sentence."""
    return re.sub(r"\.$", "%2E", quote(seed, safe=""))


def seed_from_code(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        raise InputError("The seed is not valid text.") from None


def codes_in(pasted: str, games: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each stretch of the text that may be a code, with its game. The first that can be read is the one meant."""
    text = "".join(each for each in pasted[:MAX_PASTED_LENGTH] if unicodedata.category(each) != "Cf")
    text = text.replace("：", ":").strip()
    names = "|".join(map(re.escape, games))
    # The first field may be a layout's name, spaces and all.
    pattern = rf"(?<![a-z])(?=(({names}){_COLON}(?:[^:\n]{{1,80}}(?=:)|{_WORD})?(?:{_COLON}{_WORD})*))"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        stretch, game = found[1], found[2].casefold()
        if (emphasis := text[found.start() - 1 : found.start()]) in ("_", "~"):
            stretch = stretch.rstrip(emphasis)
        for end in (*(colon.start() for colon in re.finditer(r"\s*:\s", stretch)), len(stretch)):
            code = re.sub(_COLON, ":", stretch[:end])
            if stretch == text and code.endswith("."):
                yield game, code  # release 1 left a seed's final full stop as it was
            yield game, code.rstrip(".")
