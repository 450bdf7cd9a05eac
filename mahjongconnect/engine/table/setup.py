"""What a table game is started from, and the choices remembered for the next one."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import field
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.engine.table.settings import LAST_CHOICES
from mahjongconnect.games.table.bots import BOTS, bot_name
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.rules.house.ruleset import RuleSet, preset
from mahjongconnect.storage.settings import Settings

GENTLEST = next(iter(BOTS))


@dataclass(frozen=True)
class TableSetup:
    game: ClassVar[str] = "table"

    rules: RuleSet
    opponents: tuple[str, ...]  # from the player's right
    seed: str

    @classmethod
    def of(cls, game: Game) -> "TableSetup":
        return cls(game.rules, tuple(name for name in game.bots if name), game.seed)

    def choices(self) -> dict[str, Any]:
        """What is remembered in the settings."""
        return {"rules": self.rules.to_json(), "opponents": list(self.opponents)}

    def under(self, rules: RuleSet) -> "TableSetup":
        """Seats that are added get the level of the last one."""
        opponents = (self.opponents + self.opponents[-1:] * rules.players)[: rules.players - 1]
        return replace(self, rules=rules, opponents=opponents)


def next_setup(settings: Settings) -> TableSetup:
    """The last choices with a fresh seed; or, if there are none that make sense, a newcomer's."""
    try:
        rules = RuleSet.from_json(field(LAST_CHOICES.of(settings), "rules", dict))
        opponents = tuple(bot_name(str(name)) for name in field(LAST_CHOICES.of(settings), "opponents", list))
    except InputError:
        rules, opponents = preset("quick"), ()
    return TableSetup(rules, opponents or (GENTLEST,), fresh_seed()).under(rules)


def command_setup(rules_name: str, players: int | None, seed: str | None, settings: Settings) -> TableSetup:
    setup = next_setup(settings).under(preset(rules_name, players=4 if players is None else players))
    return setup if seed is None else replace(setup, seed=clean_seed(seed))


def variant_of(rules: RuleSet) -> str:
    """The name under which a game is counted."""
    custom = replace(rules, players=4) != preset(rules.preset)
    return rules.preset + f"-{rules.players}" * (rules.players != 4) + "-custom" * custom
