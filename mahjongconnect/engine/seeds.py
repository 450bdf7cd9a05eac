"""Fresh seeds that are easy to say and to type."""

import os

_FRESH_NUMBERS = 999_999  # short enough to read out to a friend
WORDS = (
    *("amber", "autumn", "bamboo", "blossom", "breeze", "brook", "cedar", "cherry", "cloud", "coral"),
    *("crane", "dawn", "dragon", "fern", "garden", "ginger", "heron", "iris", "jade", "jasmine"),
    *("lantern", "lily", "lotus", "maple", "meadow", "mist", "moon", "moss", "orchid", "panda"),
    *("peach", "pearl", "pebble", "pine", "plum", "river", "silk", "sparrow", "tiger", "willow"),
)


def fresh_number() -> int:
    return _below(_FRESH_NUMBERS) + 1


def fresh_seed() -> str:
    return f"{WORDS[_below(len(WORDS))]}-{100 + _below(900)}"


def _below(limit: int) -> int:
    return int.from_bytes(os.urandom(8), "big") % limit
