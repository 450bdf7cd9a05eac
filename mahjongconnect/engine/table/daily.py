"""What the table's entry needs of deal codes, without loading any rules."""

from datetime import date

from mahjongconnect.core.daily import Daily

EXAMPLE_CODE = "table:quick:steady:garden-1"


def daily_hand(day: date) -> Daily:
    return Daily(day, "table", "quick", f"daily-{day}", f"table:daily:{day}")
