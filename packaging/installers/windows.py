"""The Windows installer, signed when JSIGN_OPTIONS is set."""

import os
import shlex
import shutil
from pathlib import Path

from installers.product import (
    AUTHORS,
    COMMAND,
    COPYRIGHT,
    DIST,
    EXTENSION,
    FROZEN,
    MIME_TYPE,
    NAME,
    PACKAGING,
    ROOT,
    VERSION,
    run,
)

# Installed as mahjongconnect.com, which a console prefers to the windowed .exe of the same name.
CONSOLE_BUILD = f"{COMMAND}-console"


def version_resource() -> object:
    """What Explorer shows under Properties, Details."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": COMMAND,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{COMMAND}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*t) for t in texts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages])


def find_tool(name: str, pattern: str) -> Path:
    """On the PATH, or where its own installer puts it."""
    if found := shutil.which(name):
        return Path(found)
    if copies := sorted(Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)")).glob(pattern)):
        return copies[-1]
    raise SystemExit(f"{name} was not found. docs/building.md says how to install it.")


def sign(*files: Path) -> None:
    """With Jsign, which reaches a key that cannot be exported: in a signing service or a hardware token."""
    if options := shlex.split(os.environ.get("JSIGN_OPTIONS", "")):
        for secret in ("storepass", "keypass"):
            if os.environ.get(variable := f"JSIGN_{secret.upper()}"):
                options += [f"--{secret}", f"env:{variable}"]
        run(find_tool("jsign", "Jsign/jsign.cmd"), *options, *files)


def build(*makensis_options: str) -> list[Path]:
    """Also runs on Linux, on a game that was frozen under Wine."""
    makensis = find_tool("makensis", "NSIS/makensis.exe")
    installer = DIST / f"{COMMAND}-{VERSION}-windows-setup.exe"
    definitions = {
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "EXTENSION": EXTENSION,
        "FROZEN": FROZEN,
        "INSTALLER": installer,
        "MIME_TYPE": MIME_TYPE,
        "NAME": NAME,
        "ROOT": ROOT,
        "SIZE_KB": sum(file.stat().st_size for file in FROZEN.rglob("*")) // 1024,
        "VERSION": VERSION,
    }
    sign(FROZEN / f"{COMMAND}.exe", FROZEN / f"{CONSOLE_BUILD}.exe")
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, *makensis_options, script)
    sign(installer)
    return [installer]
