"""What Solitaire keeps in the settings, and what a newcomer starts with."""

from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.storage.settings import Setting, Settings

FIRST_LAYOUT = "courtyard"
LAST_CODE = Setting("last_solitaire", "")
GALLERY_ORDER = Setting("solitaire_order", "suggested")
SHOW_CLOCK = Setting("solitaire_clock", False)


def next_seed(settings: Settings) -> str:
    return fresh_seed() if LAST_CODE.of(settings) else FIRST_SEED
