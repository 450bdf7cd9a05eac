"""A small neural network, which says by what factor a first estimate is off. `packaging/training/` teaches it."""

from collections.abc import Sequence
from functools import cache
from itertools import islice, pairwise
from math import exp
from operator import mul

from mahjongconnect.core.supplies import supply

# Whole numbers, layer by layer: for each input its weight in every unit, and then the units' biases.
WEIGHTS = "table/expert-network.txt"
SIZES = (89, 96, 32, 1)  # the inputs, and the units of each layer
SCALE = 100_000

_MOST_LOG = 5.0


@cache
def _layers() -> list[list[tuple[float, ...]]]:
    """For each unit of each layer, the weights of its inputs and then its bias."""
    numbers = (int(word) / SCALE for word in supply(WEIGHTS).split())
    return [
        list(zip(*[tuple(islice(numbers, units)) for _ in range(inputs + 1)], strict=True))
        for inputs, units in pairwise(SIZES)
    ]


def factor(features: Sequence[float]) -> float:
    *hidden, (last,) = _layers()
    values = [*features, 1.0]
    for layer in hidden:
        values = [*(max(0.0, sum(map(mul, unit, values))) for unit in layer), 1.0]
    return exp(max(-_MOST_LOG, min(_MOST_LOG, sum(map(mul, last, values)))))
