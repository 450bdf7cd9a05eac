"""mjai, the log of one JSON event a line that Riichi tools exchange."""

from mahjongconnect.games.table.rulebook import Rulebook


def can_export(rules: Rulebook) -> bool:
    return rules.preset == "riichi"
