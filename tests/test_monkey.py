"""A short outing. tests/benchmarks/monkey.py is the long one."""

from tests.monkey import session


def test_a_monkey_finds_no_fault(qapp, tmp_path):
    monkey = session(tmp_path, seed=1, steps=150)
    assert monkey.faults == {}
    assert len(monkey.screens) >= 4
