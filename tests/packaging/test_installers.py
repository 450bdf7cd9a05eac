import gzip
import plistlib
import re
import shutil
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mahjongconnect import __version__
from mahjongconnect.assets import resource
from mahjongconnect.cli.commands import commands

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "file",
    [
        "PySide6/Qt/lib/libQt6Multimedia.so.6",
        "PySide6/Qt/lib/libQt6DBus.so.6",  # screen readers on Linux
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/styles/libqmacstyle.dylib",
        "PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg",
        "PySide6\\plugins\\platforms\\qwindows.dll",
        "PySide6\\translations\\qtbase_zh_CN.qm",
        "mahjongconnect/_resources/translations/de.qm",
    ],
)
def test_what_the_game_needs_is_kept(script, file):
    assert script("installers.contents").is_used(file)


@pytest.mark.parametrize(
    "file",
    [
        "libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/lib/QtVirtualKeyboard.framework/Versions/A/Resources/Info.plist",
        "PySide6\\Qt6Quick.dll",
        "PySide6\\avcodec-61.dll",
        "PySide6\\plugins\\tls\\qschannelbackend.dll",
        "PySide6/Qt/translations/qtbase_pl.qm",
    ],
)
def test_the_rest_of_qt_is_dropped(script, file):
    assert not script("installers.contents").is_used(file)


def test_every_command_is_frozen(script):
    modules = script("installers.contents").game_modules()
    assert {"mahjongconnect.cli.resume", *(module for module, _ in commands().values())} <= set(modules)
    assert all(find_spec(name) for name in modules)


def test_the_licences_ship():
    assert resource("licenses", "Mahjong-Connect-MIT.txt").read_bytes() == (ROOT / "LICENSE").read_bytes()
    texts = "".join(file.read_text("utf-8") for file in resource("licenses").iterdir()).upper()
    for title in ("GNU LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION LICENSE", "SIL OPEN FONT LICENSE"):
        assert title in texts


@pytest.mark.parametrize(
    ("work", "owner"),
    [
        ("HarfBuzz", "Behdad Esfahbod"),
        ("PCRE2", "University of Cambridge"),
        ("MD4C", "Martin Mitáš"),
        ("expat", "Thai Open Source Software Center"),
        ("libffi", "Red Hat, Inc"),
    ],
)
def test_work_inside_qt_and_python_has_its_notice(work, owner):
    texts = "".join(file.read_text("utf-8") for file in resource("licenses").glob("*-Other-Work.txt"))
    assert owner in texts.partition(f"\n{work}")[2][:3000]


def test_every_dependency_has_its_licence():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.split(r"[^\w-]", need)[0] for need in needs if not need.startswith("PySide6")}
    assert [name for name in names if not any(resource("licenses").glob(f"{name}-*.txt"))] == []


def test_windows_files_are_signed_with_no_secret_on_the_command_line(script, monkeypatch):
    windows, calls = script("installers.windows"), []
    monkeypatch.setattr(windows, "run", lambda *command: calls.append(command))
    monkeypatch.setattr(windows, "find_tool", lambda name, pattern: name)
    monkeypatch.setenv("JSIGN_OPTIONS", "")  # as a workflow passes what is not set
    monkeypatch.setenv("JSIGN_KEYPASS", "")
    windows.sign("a.exe")
    assert calls == []
    monkeypatch.setenv("JSIGN_OPTIONS", "--storetype ETOKEN --alias 'My Name'")
    monkeypatch.setenv("JSIGN_STOREPASS", "1234")
    windows.sign("a.exe", "b.exe")
    options = ("--storetype", "ETOKEN", "--alias", "My Name", "--storepass", "env:JSIGN_STOREPASS")
    assert calls == [("jsign", *options, "a.exe", "b.exe")]


def test_linux_desktop_files_agree_with_the_game(script, tmp_path):
    script("installers.linux").add_desktop_files(tmp_path)
    entry = (tmp_path / "applications" / "mahjongconnect.desktop").read_text("utf-8")
    component = ElementTree.parse(next((tmp_path / "metainfo").iterdir())).getroot()
    file_type = ElementTree.parse(tmp_path / "mime" / "packages" / "mahjongconnect.xml").getroot()[0]
    assert f"MimeType={file_type.get('type')};" in entry
    assert file_type.find("{*}glob").get("pattern") == "*.mjgame"
    assert component.find("releases/release").get("version") == __version__
    assert (tmp_path / "icons" / "hicolor" / "48x48" / "apps" / "mahjongconnect.png").is_file()
    manual = gzip.decompress((tmp_path / "man" / "man6" / "mahjongconnect.6.gz").read_bytes()).decode()
    headings = {part.split()[1].replace("\\-", "-") for part in manual.split(".TP\n")[1:]}
    assert set(commands()) <= headings


def test_the_mac_bundle_opens_the_type_that_it_declares(script):
    info = plistlib.loads(plistlib.dumps(script("installers.macos").INFO_PLIST))
    (declared,) = info["UTExportedTypeDeclarations"]
    assert info["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["mjgame"]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_without_a_warning(script, tmp_path, monkeypatch):
    windows = script("installers.windows")
    frozen = tmp_path / "frozen game"
    (frozen / "_internal").mkdir(parents=True)
    for name in ("mahjongconnect.exe", f"{windows.CONSOLE_BUILD}.exe", "_internal/python.dll"):
        (frozen / name).write_text(name)
    monkeypatch.setattr(windows, "FROZEN", frozen)
    monkeypatch.setattr(windows, "DIST", tmp_path)
    monkeypatch.delenv("JSIGN_OPTIONS", raising=False)
    (installer,) = windows.build()
    program = installer.read_bytes()
    assert b'level="asInvoker"' in program
    assert __version__.encode("utf-16-le") in program
