"""The modes beside ordinary boards. Every launch reads this, so it leaves their rules to modules of their own."""

JOURNEY, ARCADE = "journey", "arcade"  # in deal codes, records and statistics


def mode_of(variant: str) -> str:
    """Empty for an ordinary board."""
    first = variant.partition("-")[0]
    return first if first in (JOURNEY, ARCADE) else ""
