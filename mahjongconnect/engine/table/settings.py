"""What the table keeps in the settings."""

from typing import Any

from mahjongconnect.storage.settings import Setting

PACES = range(1, 6)
PACE = Setting("table_pace", 3, PACES)
SHOW_GUIDE = Setting("table_guide", False)
LAST_CHOICES: Setting[dict[str, Any]] = Setting("last_table", {})
