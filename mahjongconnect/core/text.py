"""Text and JSON as people really save them."""

import codecs
import json
from typing import Any

from mahjongconnect.core.errors import InputError


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with its mark, or else Windows-1252; without the mark, and with plain line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(
            "This is not valid JSON (at character {position}).", position=error.pos + 1
        ) from None
    except (ValueError, RecursionError):
        raise InputError("This JSON has a number that is too long or is nested too deeply.") from None
