"""The .deb, which leaves system libraries to Depends, and the portable archive, which brings a few."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import tarfile
import time
from email.utils import formatdate
from pathlib import Path
from string import Template

from installers.product import (
    APP_ID,
    AUTHORS,
    COMMAND,
    DIST,
    EXTENSION,
    FROZEN,
    ICONS,
    LICENSES,
    MIME_TYPE,
    PACKAGING,
    ROOT,
    SUMMARY,
    VERSION,
    fresh_folder,
    homepage,
    output,
    run,
)

# Small, stable and often absent from a desktop. The two xkbcommon libraries only work as a pair.
PORTABLE_LIBRARIES = (
    "libxcb-cursor.so.0",
    "libxcb-icccm.so.4",
    "libxcb-image.so.0",
    "libxcb-keysyms.so.1",
    "libxcb-render-util.so.0",
    "libxcb-shape.so.0",
    "libxcb-util.so.1",
    "libxcb-xkb.so.1",
    "libxkbcommon.so.0",
    "libxkbcommon-x11.so.0",
    "libva.so.2",
    "libva-drm.so.2",
)
# Loaded only where GTK or CUPS is installed anyway.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


def build() -> list[Path]:
    if not shutil.which("dpkg-shlibdeps"):
        raise SystemExit(f"Linux installers are made on Debian or Ubuntu. The frozen game is in {FROZEN}.")
    os.umask(0o022)
    python = [file for file in libraries(FROZEN) if not {"PySide6", "shiboken6"} & set(file.parts)]
    run("strip", "--strip-unneeded", *python)
    run(
        "patchelf", "--remove-rpath", *python
    )  # a self-built Python looks for libraries in its builder's home
    return [build_deb(), build_portable()]


def libraries(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*.so*") if is_library(file) and not file.is_symlink())


def is_library(file: Path) -> bool:
    return bool(re.search(r"\.so(\.\d+)*$", file.name))


def filled(template: str, **fields: str) -> str:
    """A file of packaging/linux/ with its ${fields} filled in."""
    released = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    return Template((PACKAGING / "linux" / template).read_text("utf-8")).substitute(
        app_id=APP_ID,
        authors=AUTHORS,
        date=time.strftime("%Y-%m-%d", time.gmtime(released)),
        extension=EXTENSION,
        homepage=homepage(),
        long_date=formatdate(released).replace("-0000", "+0000"),
        maintainer=os.environ.get("DEB_MAINTAINER") or f"{AUTHORS} <nobody@no-address.invalid>",
        mime_type=MIME_TYPE,
        summary=SUMMARY,
        version=VERSION,
        **fields,
    )


def write(file: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(data, mtime=0) if file.suffix == ".gz" else data)


def add_desktop_files(share: Path) -> None:
    write(share / "applications" / f"{COMMAND}.desktop", filled("mahjongconnect.desktop"))
    write(share / "metainfo" / f"{APP_ID}.metainfo.xml", filled("metainfo.xml"))
    write(share / "mime" / "packages" / f"{COMMAND}.xml", filled("mime.xml"))
    write(share / "man" / "man6" / f"{COMMAND}.6.gz", filled("mahjongconnect.6"))
    theme = share / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{COMMAND}.svg", (ICONS / "app.svg").read_bytes())
    for icon in ICONS.glob("app-*.png"):
        size = int(icon.stem.removeprefix("app-"))
        if size <= 512:  # the theme has no larger folder
            write(theme / f"{size}x{size}" / "apps" / f"{COMMAND}.png", icon.read_bytes())


def copy_game(folder: Path) -> None:
    shutil.copytree(FROZEN, folder, symlinks=True, dirs_exist_ok=True)
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == folder / COMMAND else 0o644)


def system_dependencies(game: Path) -> str:
    """The Depends line. This also fails if a library needs one that was trimmed away."""
    source = fresh_folder("shlibdeps")
    write(source / "debian" / "control", f"Source: {COMMAND}\n\nPackage: {COMMAND}\nArchitecture: any\n")
    binaries = [game / COMMAND, *(file for file in libraries(game) if file.name not in OPTIONAL_PLUGINS)]
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-l{game / '_internal'}")
    return output("dpkg-shlibdeps", *options, *binaries, cwd=source).removeprefix("shlibs:Depends=")


def build_deb() -> Path:
    tree = fresh_folder("deb")
    game, share = tree / "usr" / "lib" / COMMAND, tree / "usr" / "share"
    copy_game(game)
    # Not /usr/games, which is missing from the PATH of root and of some desktops.
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    add_desktop_files(share)
    write(share / "doc" / COMMAND / "copyright", filled("copyright", license=(ROOT / "LICENSE").read_text()))
    write(share / "doc" / COMMAND / "changelog.gz", filled("changelog"))
    write(share / "lintian" / "overrides" / COMMAND, filled("lintian-overrides"))

    files = sorted(file for file in tree.rglob("*") if file.is_file() and not file.is_symlink())
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n" for file in files)
    write(tree / "DEBIAN" / "md5sums", "".join(sums))
    architecture = output("dpkg", "--print-architecture")
    size = str(sum(-(-file.stat().st_size // 1024) for file in files))
    control = filled("control", architecture=architecture, size=size, depends=system_dependencies(game))
    write(tree / "DEBIAN" / "control", control)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def add_system_library(name: str, folder: Path) -> None:
    path = Path("/usr/lib", output("dpkg-architecture", "-qDEB_HOST_MULTIARCH"), name)
    write(folder / "_internal" / name, path.read_bytes())
    package = output("dpkg-query", "--search", path).partition(":")[0]
    write(folder / "licenses" / f"{package}.txt", Path("/usr/share/doc", package, "copyright").read_bytes())


def build_portable() -> Path:
    folder = fresh_folder("portable") / f"{COMMAND}-{VERSION}"
    copy_game(folder)
    shutil.copytree(LICENSES, folder / "licenses")
    for name in PORTABLE_LIBRARIES:
        add_system_library(name, folder)
    write(folder / "README.txt", filled("portable-readme.txt"))
    write(folder / f"{COMMAND}.svg", (ICONS / "app.svg").read_bytes())
    archive = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=without_owner)
    return archive


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
