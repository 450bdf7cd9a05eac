"""What the table keeps in the settings."""

from typing import Any

from mahjongconnect.storage.settings import Setting

PACES = range(1, 6)
PACE = Setting("table_pace", 3, PACES)
SHOW_GUIDE = Setting("table_guide", False)
GROUP_HAND = Setting("table_guide_groups", True)
ONE_CLICK = Setting("table_one_click", False)
NO_CHOWS = Setting("table_no_chows", False)
DRAG_TILES = Setting("table_drag_tiles", True)
CEREMONY = Setting("table_ceremony", True)
LAST_CHOICES: Setting[dict[str, Any]] = Setting("last_table", {})
