"""Rules with the player's own options, kept under a name for the game, the calculator and the score pad."""

from contextlib import suppress
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.storage.settings import Setting, Settings

HOUSE_RULES: Setting[dict[str, Any]] = Setting("house_rules", {})
MAX_TITLE_LENGTH = 40


def house_rules(settings: Settings) -> dict[str, RuleSet]:
    """By name. Any that only a newer version understands stay stored, and are not offered."""
    found = {}
    for name, stored in sorted(HOUSE_RULES.of(settings).items(), key=lambda item: item[0].casefold()):
        if isinstance(stored, dict):
            with suppress(InputError):
                found[name] = rules_from_json(stored)
    return found


def keep_house_rules(preferences: Preferences, name: str, rules: RuleSet) -> None:
    preferences.remember(**{HOUSE_RULES.name: HOUSE_RULES.of(preferences.settings) | {name: rules.to_json()}})


def forget_house_rules(preferences: Preferences, name: str) -> None:
    kept = {other: rules for other, rules in HOUSE_RULES.of(preferences.settings).items() if other != name}
    preferences.remember(**{HOUSE_RULES.name: kept})
