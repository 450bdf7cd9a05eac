"""Fresh seeds that are easy to say and to type."""

import random

WORDS = (
    *("amber", "autumn", "bamboo", "blossom", "breeze", "brook", "cedar", "cherry", "cloud", "coral"),
    *("crane", "dawn", "dragon", "fern", "garden", "ginger", "heron", "iris", "jade", "jasmine"),
    *("lantern", "lily", "lotus", "maple", "meadow", "mist", "moon", "moss", "orchid", "panda"),
    *("peach", "pearl", "pebble", "pine", "plum", "river", "silk", "sparrow", "tiger", "willow"),
)


def fresh_seed() -> str:
    return f"{random.choice(WORDS)}-{random.randrange(100, 1000)}"
