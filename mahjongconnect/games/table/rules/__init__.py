"""The rule sets, each loaded on first use."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import newer_option
from mahjongconnect.games.table.hand.ruleset import Preset, RuleSet
from mahjongconnect.games.table.options import RuleOption, stored_form, wrong_option

# Each preset, in the order of New Game, and the module that lists it in its PRESETS.
REGISTRY = {
    "quick": "mahjongconnect.games.table.rules.house.presets",
    "four-rounds": "mahjongconnect.games.table.rules.house.presets",
    "traditional": "mahjongconnect.games.table.rules.house.presets",
    "hong-kong": "mahjongconnect.games.table.rules.hong_kong",
    "classical": "mahjongconnect.games.table.rules.classical",
    "chinese-official": "mahjongconnect.games.table.rules.chinese_official.ruleset",
    "riichi": "mahjongconnect.games.table.rules.riichi.ruleset",
}


def find_preset(name: str) -> Preset:
    """In any letter case."""
    key = name.strip().lower()
    if key not in REGISTRY:
        raise InputError(
            'There are no rules called "{name}". Choose from: {names}.', name=name, names=", ".join(REGISTRY)
        )
    listed: Sequence[Preset] = import_module(REGISTRY[key]).PRESETS
    return next(each for each in listed if each.rules.preset == key)


def preset(name: str, **changes: Any) -> RuleSet:
    """The rules of this name, with some options changed."""
    rules = find_preset(name).rules
    return replace(rules, **changes) if changes else rules


def rules_from_json(data: Mapping[str, Any]) -> RuleSet:
    """A missing option is as it was before it existed. Whatever is unknown raises NewerVersionError."""
    name = data.get("preset")
    if not isinstance(name, str):
        raise wrong_option("preset")
    if name not in REGISTRY:
        raise newer_option(name)
    declared = preset(name).options()
    changes = {key: each.formerly for key, each in declared.items() if each.formerly is not None}
    for key, value in data.items():
        if key in declared:
            changes[key] = _stored_value(key, declared[key], value)
        elif key == "players":
            changes[key] = value
        elif key != "preset":
            raise newer_option(key)
    return preset(name, **changes)


def _stored_value(key: str, declared: RuleOption, value: object) -> object:
    known = {stored_form(choice): choice for choice in declared.choices or ()}
    if type(value) not in set(map(type, known)):
        return value  # which the rules check as they are made
    if value not in known:
        raise newer_option(f"{key}={value}")
    return known[value]


def typed_options(name: str, settings: Iterable[str]) -> dict[str, Any]:
    """Changes to a preset, from texts such as limit=300, pick-up=on or dealer-stays=never."""
    declared, changes = preset(name).options(), {}
    for setting in settings:
        typed, _, text = (part.strip().lower() for part in setting.partition("="))
        key = typed.replace("-", "_")
        if key not in declared:
            names = ", ".join(declared).replace("_", "-")
            raise InputError(
                'These rules have no option "{option}". They have: {names}.', option=typed, names=names
            )
        changes[key] = _typed_value(typed, declared[key], text)
    return changes


def _typed_value(typed: str, declared: RuleOption, text: str) -> object:
    if declared.span is not None:
        return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text
    known = {str(stored_form(each)): each for each in declared.choices or ()} or {"on": True, "off": False}
    if text not in known:
        raise InputError('The option "{option}" is one of: {names}.', option=typed, names=", ".join(known))
    return known[text]
