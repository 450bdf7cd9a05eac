import runpy
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """The build script in a checkout of its own, with a tiny source."""
    monkeypatch.delenv("CFLAGS", raising=False)
    (tmp_path / "packaging").mkdir()
    script = runpy.run_path(shutil.copy(ROOT / "packaging" / "kernel.py", tmp_path / "packaging"))
    script["SOURCE"].parent.mkdir(parents=True)
    script["SOURCE"].write_text("const char digest[] = SOURCE_DIGEST;\n")
    return script


def test_a_library_is_kept_until_its_source_changes(kernel, monkeypatch):
    if not kernel["compiler"]() or sys.platform == "win32":
        pytest.skip("needs a C compiler that exports all it is given")
    library = kernel["build"]()
    monkeypatch.setenv("CC", "no-such-compiler")
    assert kernel["build"]() == library
    assert library.exists()
    kernel["SOURCE"].write_text("const char changed[] = SOURCE_DIGEST;\n")
    assert kernel["build"]() is None
    assert not library.exists()


def test_without_a_compiler_nothing_is_built_and_nothing_said(kernel, monkeypatch, tmp_path, capfd):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert kernel["build"]() is None
    assert capfd.readouterr() == ("", "")
