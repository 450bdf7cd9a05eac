"""The table's deal codes: table:RULES:OPPONENTS:[OPTION=VALUE:]SEED, and table:daily:DATE."""

import re
from datetime import date

from mahjongconnect.core.codes import seed_from_code, seed_in_code
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.table.daily import EXAMPLE_CODE, daily_hand
from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.bots import bot_name
from mahjongconnect.games.table.daily import winning_seating
from mahjongconnect.games.table.game import Game, checked_sitters
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.rules import preset, typed_options

_STEADY, _ITS_KEY = "steady", "greedy"


def code_of(game: Game) -> str | None:
    """None for a game that its seed does not deal, or with more people than one."""
    setup, rules = TableSetup.of(game), game.rules
    if setup.seating or game.hands[0].start.wall != shuffled_wall(rules, game.seed, 1):
        return None
    usual = preset(rules.preset).to_json()
    options = {name: value for name, value in rules.to_json().items() if value != usual[name]}
    options |= {} if setup.dealer is None else {"dealer": setup.dealer + 1}
    words = (f"{name}={_typed(value)}".replace("_", "-", name.count("_")) for name, value in options.items())
    levels = setup.opponents[:1] if len(set(setup.opponents)) == 1 else setup.opponents
    opponents = "+".join(levels).replace(_ITS_KEY, _STEADY)
    return ":".join(("table", rules.preset, opponents, *words, seed_in_code(game.seed)))


def setup_from_code(code: str) -> TableSetup:
    *words, seed = code.strip().split(":")
    match [word.lower() for word in words]:
        case ["table", "daily"]:
            return _daily(seed)
        case ["table", name, opponents, *options]:
            players, dealer = _take(options, "players"), _take(options, "dealer")
            rules = preset(name, **typed_options(name, options), players=4 if players is None else players)
            levels = tuple(bot_name(level) for level in opponents.replace(_STEADY, _ITS_KEY).split("+"))
            if dealer is not None and not 1 <= dealer <= rules.players:
                raise InputError("There is no seat {seat} at this table.", seat=dealer)
            setup = TableSetup(
                rules,
                levels * (rules.players - 1) if len(levels) == 1 else levels,
                clean_seed(seed_from_code(seed)),
            )
            checked_sitters(rules, setup.sitters)
            return setup if dealer is None else setup.dealt_by(dealer - 1)
    raise InputError("A deal code looks like {example}.", example=EXAMPLE_CODE)


def _daily(text: str) -> TableSetup:
    try:
        daily = daily_hand(date.fromisoformat(text))
    except ValueError:
        raise InputError("A deal code looks like {example}.", example="table:daily:2027-01-31") from None
    rules = preset(daily.variant)
    opponents, dealer = winning_seating(rules, daily.seed)
    return TableSetup(rules, opponents, daily.seed).dealt_by(dealer)


def _typed(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def _take(options: list[str], name: str) -> int | None:
    """A figure that is no option of the rules."""
    for option in options:
        if found := re.fullmatch(f"{name}=([0-9]{{1,9}})", option):
            options.remove(option)
            return int(found[1])
    return None
