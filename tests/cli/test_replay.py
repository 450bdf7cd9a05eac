import gzip
import json
from pathlib import Path

LOG = Path(__file__).parents[1] / "samples" / "mjai" / "short.jsonl.gz"


def test_each_hand_is_a_line(command):
    status, out, err = command("replay", LOG, "--json")
    assert (status, err, len(out.splitlines())) == (0, "", 4)
    assert json.loads(out.splitlines()[0]) == {
        "file": str(LOG),
        "hand": 1,
        "scores": [9000, 25000, 41000, 25000],
    }
    assert "C wins 16000 from A" in command("replay", LOG)[1]


def test_a_bad_file_is_named_and_the_next_is_still_read(command, tmp_path):
    lines = gzip.decompress(LOG.read_bytes()).splitlines(keepends=True)
    (bad := tmp_path / "bad.json").write_bytes(b"".join(lines[:3] + lines[4:]))
    (short := tmp_path / "short.json").write_bytes(b"".join(lines[:100]))
    status, out, err = command("replay", bad, short, "--json")
    assert (status, len(out.splitlines())) == (2, 1)
    assert "bad.json: Line 4: " in err and "short.json: The log stops before the game ends" in err
