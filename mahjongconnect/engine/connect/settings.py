"""What Connect keeps in the settings."""

from mahjongconnect.storage.settings import Setting

LAST_CODE = Setting("last_connect", "")
LAST_PACE = Setting("arcade_pace", "")
