"""Which of the files that PyInstaller finds go into the frozen game."""

import re
from pathlib import Path, PurePosixPath

from installers.product import COMMAND, ROOT

# Playing together uses no TLS; readline is GPL; libbz2 has a different name on each Linux.
UNUSED_MODULES = [
    "ssl",
    "_ssl",
    "_hashlib",
    "readline",
    "bz2",
    "_bz2",
    "lzma",
    "_lzma",
    "tkinter",
    "pydoc",
    "multiprocessing",
]

# Qt Virtual Keyboard is GPL only. WAV files need no FFmpeg, and widgets no OpenGL.
UNUSED_LIBRARY = re.compile(
    r"(lib)?Qt6?(Qml|Quick|Pdf|OpenGL|VirtualKeyboard|EglFS|EglFs|MultimediaWidgets|WaylandEgl|WlShell)"
    r"|(lib)?(avcodec|avformat|avutil|swresample|swscale|Qt6FFmpegStub|opengl32sw)"
    r"|lib(ssl|crypto)[-.]"
)

# By folder, a pattern for the names of the plugins to keep. Other folders go whole.
PLUGINS = {
    "iconengines": "svg",
    "imageformats": "svg|ico|jpeg",
    "multimedia": "windows|darwin",
    "platforminputcontexts": "compose|ibus",
    "platforms": r"xcb|wayland(-generic)?\.|offscreen|windows|cocoa",
    "platformthemes": "gtk3|portal",
    "printsupport": "cups",
    "styles": "style",
    "wayland-decoration-client": "adwaita|bradient",
    "wayland-shell-integration": "xdg-shell",
}
QT_TRANSLATIONS = {
    f"qtbase_{language}.qm" for language in ("de", "es", "fr", "it", "ja", "pt_BR", "ru", "zh_CN", "zh_TW")
}


def game_modules() -> list[str]:
    """All of them: commands and much of the interface are imported by name, where PyInstaller cannot see."""
    files = sorted(file.relative_to(ROOT) for file in (ROOT / COMMAND).rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return [name for name in names if not name.endswith(".__main__")]


def is_used(destination: str) -> bool:
    """Whether the game needs the file that would go to this place in the frozen folder."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == COMMAND:
        return True
    if "plugins" in path.parts:
        return path.parent.name in PLUGINS and bool(re.search(PLUGINS[path.parent.name], path.name))
    if "translations" in path.parts:
        return path.name in QT_TRANSLATIONS
    return not any(UNUSED_LIBRARY.match(part) for part in path.parts)


def is_left_to_linux(destination: str, source: str, kind: str) -> bool:
    """Whether this is one of the system's own libraries, which must suit the player's drivers and fonts."""
    loose = kind == "BINARY" and Path(destination).parent == Path()
    from_wheel = "site-packages" in Path(source).parts
    return loose and not from_wheel and not destination.startswith("libpython")
