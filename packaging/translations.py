"""Bring resources/translations up to date: merge the game's texts into each .ts file, and compile it.

lupdate does not know the game's own tr, trn, phrase, counted and InputError, so the texts are read from the syntax tree
and handed to it as a C++ file.
"""

import ast
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import PySide6

from mahjongconnect.storage.settings import LANGUAGES
from mahjongconnect.ui.kit.text import CONTEXT

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
CODES = [code for code in LANGUAGES if code not in ("system", "en")]
ERRORS = ("InputError", "NewerVersionError")


class Message(NamedTuple):
    text: str
    meaning: str = ""
    plural: bool = False


def messages() -> dict[Message, str]:
    """Each text that the window can show, with the first file that it stands in."""
    found: dict[Message, str] = {}
    package = ROOT / "mahjongconnect"
    for path in sorted(package.rglob("*.py")):
        if package / "cli" not in path.parents:  # the commands speak English, for scripts
            for message in _messages_in(path):
                found.setdefault(message, path.relative_to(package).as_posix())
    return found


def _messages_in(path: Path) -> Iterator[Message]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = getattr(call.func, "id", "")
        if name in ("tr", "trn", "phrase", "counted", *ERRORS):
            literals = call.args[:2]
            if not all(isinstance(each, ast.Constant) for each in literals):
                raise SystemExit(f"{path}:{call.lineno}: {name} needs literal text")
            texts = [each.value for each in literals]
            yield Message(texts[1], plural=True) if name in ("trn", "counted") else Message(*texts)


def _as_cpp(message: Message, origin: str) -> str:
    texts = ", ".join(
        json.dumps(each, ensure_ascii=False) for each in (CONTEXT, message.text, message.meaning)
    )
    return f"//: {origin}\nQCoreApplication::translate({texts}{', n' * message.plural});\n"


def _qt_tool(name: str, *arguments: object) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(name), *map(str, arguments)], check=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "texts.cpp")
        body = "".join(_as_cpp(message, origin) for message, origin in messages().items())
        source.write_text(f"void texts(int n) {{\n{body}}}\n", encoding="utf-8")
        for code in CODES:
            catalogue = FOLDER / f"mahjongconnect_{code}.ts"
            options = (
                "-locations",
                "none",
                "-no-obsolete",
                "-source-language",
                "en",
                "-target-language",
                code,
            )
            _qt_tool("lupdate", source, *options, "-disable-heuristic", "similartext", "-ts", catalogue)
            _qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    main()
