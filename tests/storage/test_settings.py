import json

import pytest

from mahjongconnect.storage.settings import Settings, SettingsFile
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
