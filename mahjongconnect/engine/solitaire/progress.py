"""Which layouts the player has cleared, and which to offer next."""

from collections.abc import Collection, Iterable, Sequence

from mahjongconnect.games.solitaire.setup import read_variant


def cleared_layouts(variants_won: Iterable[str]) -> frozenset[str]:
    """A clear at any level and in any style counts."""
    return frozenset(read_variant(variant)[0] for variant in variants_won)


def layouts_after(current: str, layout_ids: Sequence[str], cleared: Collection[str]) -> list[str]:
    """The others, going round from the current one: first those not yet cleared."""
    start = layout_ids.index(current) + 1 if current in layout_ids else 0
    others = (one for one in (*layout_ids[start:], *layout_ids[:start]) if one != current)
    return sorted(others, key=cleared.__contains__)
