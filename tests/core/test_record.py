import pytest

from mahjongconnect.core.record import Record


def record(*log, id="a"):
    return Record("connect", {}, "1", {}, log, id=id)


@pytest.mark.parametrize(
    ("later", "earlier", "continues"),
    [
        (record([0, 3]), record(), True),
        (record([0, 3], "hint"), record([0, 3]), True),
        (record([0, 30]), record([0, 3]), False),
        (record([0, 3]), record([0, 3], "hint"), False),
        (record([0, 4], "hint"), record([0, 3], "hint"), False),
        (record([0, 3], id="b"), record([0, 3]), False),
        (record("0d1m 1d2m", "2p"), record("0d1m"), True),
        (record("0p5m"), record("0p"), False),
        (record("0d1m 1d2m", "2p"), record("0d1m", "2p"), False),
    ],
)
def test_a_record_continues_another_move_by_move(later, earlier, continues):
    assert later.continues(earlier) is continues
