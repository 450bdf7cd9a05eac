"""A hand in one typed line, such as `Red from Green 5` or `Red 123m 78p 234s 99s [777z] 9p; White -10`."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import case_of_line
from mahjongconnect.games.table.pad.hand import PadHand, PadWinner, Value
from mahjongconnect.games.table.rulebook import Rulebook

MAX_LINE_LENGTH = 1000

_FROM = re.compile(r"(?:wins |won )?(?:from |off |<\s*)?", re.IGNORECASE)
_SELF_DRAWN = re.compile(r"(?:self-drawn?|tsumo|自摸)\s*", re.IGNORECASE)
_FIGURES = re.compile(
    r"(?:[0-9]{1,7}(?![0-9])\s*(?:faan|fan|han|fu|points?|[番翻飜符点點分])?[\s/]*)+", re.IGNORECASE
)
_PENALTY = re.compile(r"(pays\s*|[-+−])([0-9]{1,7})", re.IGNORECASE)
_READY, _DECLARED = {"ready", "tenpai"}, {"riichi"}


def read_line(line: str, names: Sequence[str], rules: Rulebook) -> PadHand:
    """Parts are set off by semicolons or commas. Each is `draw`, or begins with a name or the start of one."""
    if len(line) > MAX_LINE_LENGTH:
        raise InputError("The line has more than {limit} characters.", limit=MAX_LINE_LENGTH)
    reader = _LineReader([_plain(name).casefold() for name in names], rules, [0] * len(names))
    for part in reader.parts(_plain(line)):
        reader.read(part)
    return reader.hand()


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


@dataclass
class _LineReader:
    names: list[str]
    rules: Rulebook
    penalties: list[int]
    winners: list[PadWinner] = field(default_factory=list)
    losers: dict[int, Value] = field(default_factory=dict)
    ready: set[int] = field(default_factory=set)
    declared: set[int] = field(default_factory=set)
    rewarded: set[int] = field(default_factory=set)
    giver: int | None = None
    draw: str = ""

    def parts(self, line: str) -> list[str]:
        """People put commas between tiles too, so one starts a part only before a name."""
        parts: list[str] = []
        for clause in line.split(";"):
            for index, piece in enumerate(filter(None, map(str.strip, clause.split(",")))):
                if index and not self._draw(piece) and self._named(piece)[0] is None:
                    parts[-1] += f" {piece}"
                else:
                    parts.append(piece)
        return parts

    def read(self, part: str) -> None:
        if draw := self._draw(part):
            self.draw = draw
            return
        seat, rest = self._named(part)
        if seat is None:
            raise InputError(
                'Begin with the name of one player. "{word}" is not one.', word=part.split()[0][:30]
            )
        words = set(rest.casefold().split())
        if words and words <= _READY | _DECLARED:
            (self.declared if words & _DECLARED else self.ready).add(seat)
        elif any(each.rewards and each.key == self._draw(rest) for each in self.rules.draws):
            self.draw = self._draw(rest)
            self.rewarded.add(seat)
        elif penalty := _PENALTY.fullmatch(rest):
            self._penalise(seat, penalty[1].strip().casefold(), int(penalty[2]))
        elif self.winners and self.rules.losers_score:
            self.losers[seat] = self._value(rest)
        else:
            self._win(seat, rest)

    def hand(self) -> PadHand:
        return PadHand(
            tuple(self.winners),
            self.giver,
            self.draw,
            self.losers,
            tuple(sorted(self.ready)),
            tuple(sorted(self.declared)),
            tuple(sorted(self.rewarded)),
            tuple(self.penalties) if any(self.penalties) else (),
        )

    def _draw(self, part: str) -> str:
        draws = {each.key: each.key for each in self.rules.draws} | {"draw": self.rules.draws[0].key}
        return draws.get(part.casefold(), "")

    def _named(self, text: str) -> tuple[int | None, str]:
        """The seat that the text begins with, and the rest of it."""
        for seat in sorted(range(len(self.names)), key=lambda seat: -len(self.names[seat])):
            for end in range(1, len(text) + 1):
                if text[:end].casefold() == self.names[seat] and not text[end : end + 1].isalpha():
                    return seat, text[end:].lstrip(" :")
        word, _, rest = text.partition(" ")
        begun = [seat for seat, name in enumerate(self.names) if name.startswith(word.casefold())]
        return (begun[0], rest) if len(begun) == 1 and word.isalpha() else (None, text)

    def _win(self, seat: int, text: str) -> None:
        after = _FROM.sub("", text, count=1)
        giver, rest = self._named(after)
        if giver is None and after != text and not text.casefold().startswith(("wins", "won")):
            raise InputError("Say which player the winning tile came from.")
        if giver is not None and self.giver not in (None, giver):
            raise InputError("Two winners share one discard, from one player.")
        if giver is not None and _SELF_DRAWN.search(rest):
            raise InputError("A self-drawn tile comes from no player.")
        self.giver = self.giver if giver is None else giver
        self.winners.append(PadWinner(seat, self._value(_SELF_DRAWN.sub("", rest).strip())))

    def _value(self, text: str) -> Value:
        if not text or _FIGURES.fullmatch(text):
            return Value(tuple(map(int, re.findall("[0-9]+", text))))
        case = case_of_line(text, self.rules)
        del case["from"]
        return Value(case=case)

    def _penalise(self, seat: int, how: str, amount: int) -> None:
        if how != "pays":
            self.penalties[seat] += amount if how == "+" else -amount
            return
        for other in range(len(self.names)):
            self.penalties[other] += amount
        self.penalties[seat] -= amount * len(self.names)
