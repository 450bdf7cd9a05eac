"""The two searches as kernel.c runs them, where that has been compiled. They answer as the Python ones do."""

import ctypes
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain

from mahjongconnect.games.pairs import solver
from mahjongconnect.games.pairs.board import Line
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Verdict
from mahjongconnect.games.pairs.solver import orders, pairings
from mahjongconnect.games.pairs.solver.budget import KERNEL_STEPS, STEPS, Budget
from mahjongconnect.games.pairs.solver.links import Blockers, burial, choices_of

INTERFACE = 1  # raise it, here and in kernel.c, when the tables change
LIBRARY = "libkernel" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
MAX_SIDE = 61  # a row, the ring and a closing bit make one word
_NO_LINE = {-1: DEAD, -2: UNKNOWN}


@cache
def library() -> ctypes.CDLL | None:
    try:
        found = ctypes.CDLL(f"{solver.__path__[0]}/{LIBRARY}")
    except OSError:
        return None
    return found if ctypes.c_int.in_dll(found, "kernel_interface").value == INTERFACE else None


def whole_budget() -> int:
    return KERNEL_STEPS if library() else STEPS


def search_orders(groups: list[list[int]], start: orders.Position, guide: Line, budget: Budget) -> Verdict:
    kernel, tables = library(), start.tables()
    if kernel is None or (max(tables.width, tables.height) > MAX_SIDE and not tables.blockers):
        return orders.search_orders(groups, start, guide, Budget(min(budget.steps, STEPS)))
    table = array("i", [tables.width, tables.height, tables.push, tables.safe_pairs, len(tables.sweeps)])
    for lists in (groups, guide, [tables.stones], tables.blockers, *tables.sweeps):
        _add_lists(table, lists)
    found = (ctypes.c_int * (3 * start.left.bit_count()))()
    seed, steps = ctypes.c_uint64(orders.first_rng().state), ctypes.c_int64(budget.steps)
    length = kernel.search_orders(_pointer(table), seed, steps, found)
    if length < 0:
        return _NO_LINE[length]
    line = []
    for index in range(0, 3 * length, 3):
        move = found[index : index + 3]
        line.append(start.move(*move))
        start = start.after(*move)
    return Verdict(True, tuple(line))


def search_pairings(groups: list[list[int]], blockers: Blockers, guide: Line, budget: Budget) -> Verdict:
    if (kernel := library()) is None:
        return pairings.search_pairings(groups, blockers, guide, budget)
    choices, guided = choices_of(groups, blockers), set(guide)
    pairs, masks, rows = [], [], [0, len(choices), sum(map(len, choices))]
    for number, links in enumerate(choices):
        for pair, its_masks in links:
            pairs.append(pair)
            masks.append(its_masks)
            rows += pair[0], pair[1], number, len(its_masks)
    table = array("i", rows)
    order = sorted(range(len(pairs)), key=[burial(each) for each in masks].__getitem__)
    tiles = list(chain(*groups))
    _add_lists(table, [order, [link for link in order if pairs[link] in guided] if guide else [], tiles])
    table[0] = words = max(max(tiles), max(chain(*masks), default=0).bit_length()) // 64 + 1
    packed = array("Q", b"".join([mask.to_bytes(8 * words, "little") for mask in chain(*masks)]))
    if sys.byteorder == "big":
        packed.byteswap()
    found = (ctypes.c_int * len(tiles))()
    length = kernel.search_pairings(_pointer(table), _pointer(packed), ctypes.c_int64(budget.steps), found)
    return _NO_LINE[length] if length < 0 else Verdict(True, tuple(pairs[link] for link in found[:length]))


def _add_lists(table: "array[int]", lists: Sequence[Sequence[int]]) -> None:
    table.append(len(lists))
    for items in lists:
        table.append(len(items))
        table.extend(items)


def _pointer(items: "array[int]") -> ctypes.c_void_p:
    return ctypes.c_void_p(items.buffer_info()[0])
