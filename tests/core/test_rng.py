from collections import Counter

from mahjongconnect.core.rng import Rng


def test_it_is_splitmix64():
    rng = Rng()
    rng.state = 1234567  # the algorithm's published test vector
    assert [rng.next64() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_keys_give_separate_streams():
    keys = [("a", 1), ("a", 2), ("a1",), ("a", 1, "")]
    assert len({Rng(*key).next64() for key in keys}) == len(keys)


def test_every_order_is_about_as_likely():
    rng = Rng("orders")
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())
