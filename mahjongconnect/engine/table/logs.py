"""Whether a file is an mjai log. Its name seldom says: a layout may end in .json too."""

from pathlib import Path

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.mjai.lines import unpacked
from mahjongconnect.storage.files import read_start

_SUFFIXES = {".jsonl", ".mjson", ".mjai"}
_LOOKED_AT = 1 << 16


def is_log(path: Path) -> bool:
    if _SUFFIXES.intersection(suffix.lower() for suffix in path.suffixes):
        return True
    try:
        start = unpacked(read_start(path, _LOOKED_AT), _LOOKED_AT).replace(b"\0", b"")
    except (OSError, InputError):
        return False
    return b'"start_game"' in start or b'"start_kyoku"' in start
