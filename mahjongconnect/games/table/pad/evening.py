"""Who plays, under which rules, and the hands so far. Every figure is worked out from those."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.pad.hand import PadHand, with_hand
from mahjongconnect.games.table.results import MAX_HANDS
from mahjongconnect.games.table.rules import rules_from_json

MAX_NAME_LENGTH = 24
MAX_ROWS = 200


class _Stored(msgspec.Struct):
    rules: dict[str, Any]
    house: str
    names: tuple[str, ...]
    hands: tuple[PadHand, ...]


@dataclass(frozen=True)
class Evening:
    """Always valid: making one raises InputError otherwise."""

    rules: RuleSet
    names: tuple[str, ...]  # in turn, from the first dealer
    house: str = ""  # the name of the house rules, if these are such
    hands: tuple[PadHand, ...] = ()
    ledger: Ledger = field(init=False, compare=False)

    def __post_init__(self) -> None:
        check_names(self.names, self.rules.players)
        if len(self.hands) > MAX_ROWS:
            raise InputError("An evening holds at most {limit} lines.", limit=MAX_ROWS)
        # Without wind rounds, an evening goes on for as long as people like.
        ledger = Ledger.opened(self.rules if self.rules.wind_rounds else self.rules.changed(hands=MAX_HANDS))
        for hand in self.hands:
            try:
                ledger = with_hand(ledger, hand)
            except InputError as error:
                raise InputError(
                    "Hand {number} would no longer be possible. {cause}",
                    number=ledger.now.number,
                    cause=error,
                ) from None
        object.__setattr__(self, "ledger", ledger)

    def before(self, row: int) -> Ledger:
        return Ledger(self.ledger.rules, self.ledger.balances[: row + 1], self.ledger.results[:row])

    def noting(self, row: int, hand: PadHand) -> "Evening":
        """With a new hand, if the row is the next one, or else an earlier hand corrected."""
        with_hand(self.before(row), hand)  # so that its own fault is told plainly
        return replace(self, hands=(*self.hands[:row], hand, *self.hands[row + 1 :]))

    def without(self, row: int) -> "Evening":
        return replace(self, hands=self.hands[:row] + self.hands[row + 1 :])

    def to_json(self) -> str:
        return msgspec.json.encode(_Stored(self.rules.to_json(), self.house, self.names, self.hands)).decode()

    @classmethod
    def from_json(cls, text: str) -> "Evening":
        try:
            stored = msgspec.json.decode(text, type=_Stored)
        except (msgspec.DecodeError, TypeError):
            raise InputError("This evening's record is damaged.") from None
        return cls(rules_from_json(stored.rules), stored.names, stored.house, stored.hands)


def check_names(names: Sequence[str], players: int) -> None:
    if len(names) != players or not all(names):
        raise InputError("Every player needs a name.")
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise InputError("A name has at most {limit} characters.", limit=MAX_NAME_LENGTH)
    if len({name.casefold() for name in names}) < players:
        raise InputError("Two players have the same name.")
