"""Shiboken compiles its own support code at every launch, a tenth of the time, unless it finds it unpacked."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from installers.product import fresh_folder

UNPACKED = "shiboken6/files.dir"  # once this folder exists, Shiboken imports that code like any other

Entry = tuple[str, str, str]  # PyInstaller's: the name in the game, the source and the kind


def unpacked_support() -> tuple[list[Entry], Entry]:
    """The modules to freeze, and a file that makes the folder. Analysed, they would bring in all of Qt."""
    copy = fresh_folder("shiboken")
    shutil.copytree(Path(find_spec("shiboken6").origin).parent, copy / "shiboken6")
    environment = os.environ | {"SBK_EMBED": "no"}
    subprocess.run([sys.executable, "-c", "import shiboken6"], check=True, cwd=copy, env=environment)
    folder, modules = copy / UNPACKED, []
    for file in sorted(folder.glob("shibokensupport/**/*.py")):
        name = ".".join(file.relative_to(folder).with_suffix("").parts).removesuffix(".__init__")
        modules.append((name, str(file), "PYMODULE"))
    (note := folder / "README").write_text("While this folder exists, the game starts a little faster.\n")
    return modules, (f"{UNPACKED}/{note.name}", str(note), "DATA")
