"""What a table game is started from, and the choices remembered for the next one."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, bad_field, field
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.engine.table.settings import LAST_CHOICES
from mahjongconnect.games.table.bots import BOTS, stored_bot
from mahjongconnect.games.table.game import Game, first_dealer
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.rules import preset, rules_from_json
from mahjongconnect.games.table.seats import Role, Sitter, alone_against
from mahjongconnect.storage.settings import Settings

GENTLEST = next(iter(BOTS))
_OUR_OWN = "choices_of_version_2"  # in last_table, beside those of a newer version


@dataclass(frozen=True)
class TableSetup:
    game: ClassVar[str] = "table"

    rules: RuleSet
    opponents: tuple[str, ...]  # from the player's right
    seed: str
    seating: tuple[Sitter, ...] = ()  # by seat, unless one person sits in the first against the opponents
    dealer: int | None = None  # the first, unless the seed chooses that seat

    @classmethod
    def of(cls, game: Game) -> "TableSetup":
        bots = tuple(name for role, name in game.sitters if role is Role.BOT)
        setup = cls(game.rules, bots, game.seed, () if game.sitters == alone_against(bots) else game.sitters)
        return setup.dealt_by(game.hands[0].start.dealer)

    def dealt_by(self, seat: int) -> "TableSetup":
        return replace(self, dealer=None if seat == first_dealer(self.rules, self.seed)[0] else seat)

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.seating or alone_against(self.opponents)

    def choices(self) -> dict[str, Any]:
        """What is remembered in the settings."""
        return {"rules": self.rules.to_json(), "opponents": list(self.opponents)}

    def under(self, rules: RuleSet) -> "TableSetup":
        """Seats that are added get the level of the last one."""
        opponents = (self.opponents + self.opponents[-1:] * rules.players)[: rules.players - 1]
        return replace(self, rules=rules, opponents=opponents, seating=(), dealer=None)


def stored_setup(choices: Mapping[str, Any]) -> TableSetup:
    """With a fresh seed. Raises NewerVersionError for what only a later release knows."""
    rules = rules_from_json(field(choices, "rules", dict))
    opponents = field(choices, "opponents", list)
    if not all(isinstance(name, str) for name in opponents):
        raise bad_field("opponents")
    return TableSetup(rules, tuple(map(stored_bot, opponents)) or (GENTLEST,), fresh_seed()).under(rules)


def next_setup(settings: Settings) -> TableSetup:
    """The last choices that this release understands; or, if there are none, a newcomer's."""
    with suppress(InputError):
        return stored_setup(LAST_CHOICES.of(settings))
    with suppress(InputError):
        return stored_setup(field(LAST_CHOICES.of(settings), _OUR_OWN, dict))
    return stored_setup({"rules": {"preset": "quick"}, "opponents": []})


def remembering(setup: TableSetup, settings: Settings) -> dict[str, Any]:
    """The next last_table. A newer version's choices stay in it, for when that version is run again."""
    try:
        stored_setup(LAST_CHOICES.of(settings))
    except NewerVersionError:
        return {**LAST_CHOICES.of(settings), _OUR_OWN: setup.choices()}
    except InputError:
        pass
    return setup.choices()


def command_setup(rules_name: str, players: int | None, seed: str | None, settings: Settings) -> TableSetup:
    setup = next_setup(settings).under(preset(rules_name, players=4 if players is None else players))
    return setup if seed is None else replace(setup, seed=clean_seed(seed))


def variant_of(rules: RuleSet) -> str:
    """The name under which a game is counted."""
    custom = replace(rules, players=4) != preset(rules.preset)
    return rules.preset + f"-{rules.players}" * (rules.players != 4) + "-custom" * custom
