"""Compile the solver's kernel into a library beside its source, unless that is up to date.

    python packaging/kernel.py                               with cc, gcc, clang or cl
    CC=x86_64-w64-mingw32-gcc python packaging/kernel.py     for Windows, from another system

CFLAGS adds options. The status is 1 if there is no library in the end.
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "mahjongconnect" / "games" / "pairs" / "solver" / "kernel.c"
COMPILERS = ("cc", "gcc", "clang", "cl")


def compiler() -> list[str]:
    if chosen := os.environ.get("CC"):
        return [chosen] if shutil.which(chosen) else shlex.split(chosen)
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode:
        return []  # cc is then a stub, which would offer to install Xcode at every start
    return [name for name in COMPILERS if shutil.which(name)][:1]


def library_for(command: list[str]) -> Path:
    system = "win32" if "mingw" in " ".join(command) else sys.platform
    return SOURCE.with_name("libkernel" + {"win32": ".dll", "darwin": ".dylib"}.get(system, ".so"))


def build() -> Path | None:
    """The library of this source, or None if it cannot be made. One of an older source is removed."""
    command = compiler()
    library = library_for(command)
    digest = "source" + hashlib.sha256(SOURCE.read_text(encoding="utf-8").encode()).hexdigest()
    if library.exists() and digest.encode() in library.read_bytes():
        return library
    try:
        library.unlink(missing_ok=True)
        if command:
            _compile(command, digest, library)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The solver's kernel could not be compiled: {error}", file=sys.stderr)
        return None
    return library if command else None


def _compile(command: list[str], digest: str, library: Path) -> None:
    if Path(command[0]).stem.lower() == "cl":
        options = ["/nologo", "/O2", "/LD", "/std:c11", f"/Fe{library.name}"]
    else:
        # Fused arithmetic would round the search's scores otherwise than Python does.
        options = ["-std=c99", "-O2", "-ffp-contract=off", "-shared", "-o", library.name]
        options += [] if library.suffix == ".dll" else ["-fPIC"]
    options += [f'-DSOURCE_DIGEST="{digest}"', *shlex.split(os.environ.get("CFLAGS", ""))]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([*command, *options, str(SOURCE)], cwd=scratch, stdout=sys.stderr, check=True)
        shutil.copy(Path(scratch, library.name), library)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(__doc__)
    if made := build():
        print(made)
    else:
        sys.exit("There is no kernel: it needs a C compiler.")
