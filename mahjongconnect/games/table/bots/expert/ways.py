"""Sums over all the winning hands within reach, taken suit by suit so that none need be listed."""

from collections.abc import Callable
from typing import TypeAlias

from mahjongconnect.games.table.bots.expert.traits import FLAGS

# The weight of the ways to get some missing tiles, in three pairs: by any means, and with no meld.
# In the first pair the winning tile is not among them; in the second it is; in the third it is, and is
# claimed on a two-sided wait, as a hand of exactly 20 points needs.
Ways: TypeAlias = tuple[float, float, float, float, float, float]
Table: TypeAlias = dict[int, dict[int, Ways]]  # by goal, then by traits
Shares: TypeAlias = list[tuple[int, int]]  # goals for two suits

# What a unit of each of the last four ways adds to the sum.
Payoff: TypeAlias = tuple[float, float, float, float]

NO_WAYS: Ways = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
NOTHING_MISSING: Ways = (1.0, 1.0, 0.0, 0.0, 0.0, 0.0)

# These loops are where the expert spends its time, so the arithmetic and `traits.join` are written out.


def both(first: Ways, second: Ways) -> Ways:
    a, b, c, d, e, f = first
    p, q, r, s, t, u = second
    return (a * p, b * q, c * p + a * r, d * q + b * s, e * p + a * t, f * q + b * u)


def either(first: Ways, second: Ways) -> Ways:
    a, b, c, d, e, f = first
    p, q, r, s, t, u = second
    return (a + p, b + q, c + r, d + s, e + t, f + u)


def product(first: Table, second: Table, shares: Shares) -> Table:
    """The table of two suits together."""
    table: Table = {}
    for x, y in shares:
        row = table.setdefault(x + y, {})
        for one, ways in first[x].items():
            for two, more in second[y].items():
                traits = one + two - (one & two & FLAGS)
                joint = both(ways, more)
                row[traits] = either(row[traits], joint) if traits in row else joint
    return table


def half_gains(own: Table, other: Table, goal: int, payoff: Callable[[int], Payoff]) -> Table:
    """What a unit of each way in one half of the hand adds to the sum, given the other half."""
    table: Table = {}
    for share, row in own.items():
        partners = other.get(goal - share, {}).items()
        gains = table[share] = {}
        for one in row:
            a = b = c = d = e = f = 0.0
            for two, (p, q, r, s, t, u) in partners:
                plain, quiet, bare, quiet_bare = payoff(one + two - (one & two & FLAGS))
                a += r * plain + t * bare
                b += s * quiet + u * quiet_bare
                c += p * plain
                d += q * quiet
                e += p * bare
                f += q * quiet_bare
            gains[one] = (a, b, c, d, e, f)
    return table


def suit_gains(own: Table, other: Table, half: Table, shares: Shares) -> Table:
    """The same for one suit, from the gains of the half that it makes with the other."""
    table: Table = {}
    for x, y in shares:
        gains, joint, partners = table.setdefault(x, {}), half[x + y], other[y].items()
        for one in own[x]:
            a, b, c, d, e, f = gains.get(one, NO_WAYS)
            for two, (p, q, r, s, t, u) in partners:
                g, h, i, j, k, m = joint[one + two - (one & two & FLAGS)]
                a += g * p + i * r + k * t
                b += h * q + j * s + m * u
                c += i * p
                d += j * q
                e += k * p
                f += m * q
            gains[one] = (a, b, c, d, e, f)
    return table
