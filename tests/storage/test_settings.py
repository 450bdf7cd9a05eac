import json
from pathlib import Path

import pytest

from mahjongconnect.storage.settings import Setting, Settings, SettingsFile
from mahjongconnect.storage.trouble import Trouble


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def file(tmp_path, troubles):
    return SettingsFile(
        tmp_path / "Zoë 麻将" / "settings.json", lambda trouble, path: troubles.append((trouble, path))
    )


def write(file, data):
    file._path.parent.mkdir(exist_ok=True)
    file._path.write_bytes(data)


def test_a_first_run_has_defaults_and_then_a_folder(file, troubles):
    assert file.load() == Settings()
    file.update({"volume": 5})
    assert (file.load().volume, troubles) == (5, [])


def test_one_bad_value_costs_no_other_and_unknown_keys_are_kept(file):
    write(file, json.dumps({"volume": 900, "felt": "plum", "sound": 0, "later": 1}).encode("utf-16"))
    file.update({"language": "de"})
    assert file.load() == Settings(felt="plum", language="de", others={"later": 1})
    assert json.loads(file._path.read_text())["later"] == 1


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\0\xff"])
def test_a_damaged_file_is_set_aside(file, troubles, data):
    write(file, data)
    assert file.load() == Settings()
    [(trouble, kept)] = troubles
    assert trouble is Trouble.DAMAGED and kept.read_bytes() == data


def test_a_newer_file_is_left_alone(file, troubles):
    write(file, data := b'{"version": 2, "volume": 7}')
    file.update({"volume": 9})
    assert file._path.read_bytes() == data and troubles[0][0] is Trouble.NEWER


@pytest.fixture
def held(monkeypatch):
    """Has a method of Path fail this many times, as on Windows while another program has the file open."""

    def hold(method, times):
        real, failures = getattr(Path, method), iter(range(times))

        def attempt(path, *arguments, **options):
            if path.name.startswith(("settings", ".settings")) and next(failures, None) is not None:
                raise PermissionError(13, "in use")
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, method, attempt)

    monkeypatch.setattr("time.sleep", lambda _: None)
    return hold


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_file_held_for_a_moment_is_waited_for(file, troubles, held, method):
    write(file, b'{"volume": 7}')
    held(method, 2)
    file.update({"felt": "plum"})
    assert (file.load(), troubles) == (Settings(volume=7, felt="plum"), [])


def test_a_file_that_cannot_be_read_is_not_damaged_and_the_change_waits(file, troubles, held):
    write(file, b'{"volume": 7}')
    held("open", 12)
    assert file.load() == Settings()
    file.update({"felt": "plum"})
    assert {trouble for trouble, _ in troubles} == {Trouble.CANNOT_READ}
    file.update({})
    assert file.load() == Settings(volume=7, felt="plum")
    assert [path.name for path in file._path.parent.iterdir()] == ["settings.json"]


@pytest.mark.parametrize(("stored", "read"), [(5, 5), (9, 3), (True, 3), ("5", 3), (None, 3)])
def test_a_games_own_setting_is_checked_as_it_is_read(stored, read):
    assert Setting("pace", 3, range(6)).of(Settings().changed({"pace": stored})) == read
