# PyInstaller's recipe for all three systems: one folder, no UPX. Run by packaging/package.py.
import ctypes
import sys

sys.path.insert(0, SPECPATH)
import kernel
from installers import contents, macos, shiboken, windows
from installers.product import APP_ID, COMMAND, ICONS, NAME, ROOT, VERSION

LINUX = sys.platform == "linux"

library = kernel.build()
if library is None:
    sys.exit("An installer must carry the solver's kernel. See packaging/kernel.py for how to compile it.")
ctypes.CDLL(str(library))  # fails if it was compiled for another system or processor

analysis = Analysis(
    [str(ROOT / COMMAND / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(str(library), str(library.parent.relative_to(ROOT)))],
    datas=[(str(ROOT / "resources"), f"{COMMAND}/_resources")],
    hiddenimports=contents.game_modules(),
    excludes=contents.UNUSED_MODULES,
)
files = [
    entry
    for entry in analysis.binaries + analysis.datas
    if contents.is_used(entry[0]) and not (LINUX and contents.is_left_to_linux(*entry))
]
support, note = shiboken.unpacked_support()
files.append(note)
modules = PYZ(analysis.pure, support)


# PyInstaller's run-time hooks would import Qt into every command and the worker.
scripts = [script for script in analysis.scripts if not script[0].startswith("pyi_rth_")]


def executable(name, **options):
    return EXE(modules, scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    details = {"icon": str(ICONS / "app.ico"), "version": windows.version_resource()}
    programs = [executable(COMMAND, console=False, **details), executable(windows.CONSOLE_BUILD, **details)]
elif sys.platform == "darwin":
    signing = {"codesign_identity": macos.IDENTITY, "entitlements_file": str(macos.ENTITLEMENTS)}
    programs = [executable(COMMAND, console=False, **signing)]
else:
    programs = [executable(COMMAND)]

folder = COLLECT(*programs, files, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "app.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.INFO_PLIST,
    )
