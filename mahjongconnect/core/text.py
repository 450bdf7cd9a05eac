"""Text and JSON as people really save them."""

import json
from typing import Any

from mahjongconnect.core.errors import InputError


def decode(data: bytes) -> str:
    """A file from outside as text, with plain line ends."""
    from charset_normalizer import from_bytes  # slow to import, and the launch needs none of it

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None:
        raise InputError("This is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str | bytes) -> Any:
    """Bytes are for the game's own files, which are Unicode."""
    try:
        return json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        position = error.pos
    except UnicodeDecodeError as error:
        position = error.start
    except (ValueError, RecursionError):
        raise InputError("This JSON has a number that is too long or is nested too deeply.") from None
    raise InputError("This is not valid JSON (at character {position}).", position=position + 1)
