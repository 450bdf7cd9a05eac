"""Parameters and a game number: all that decides a Connect deal."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from itertools import cycle, islice

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import FLOWERS, SEASONS, Face
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Deal, places_in
from mahjongconnect.games.pairs.hard import hardest
from mahjongconnect.games.pairs.recording import setup_options
from mahjongconnect.games.pairs.rules import Terms

MAX_NUMBER = 999_999_999
FACES = (*range(FLOWERS.start), FLOWERS.start, SEASONS.start)
COPIES = 4


def parse_number(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= MAX_NUMBER):
        raise InputError("A game number is a whole number from 1 to 999,999,999.")
    return int(digits)


@dataclass(frozen=True)
class ConnectSetup(Parameters):
    number: int = 1

    game = "connect"

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_number(str(self.number))

    @classmethod
    def of(cls, parameters: Parameters, number: int) -> "ConnectSetup":
        return cls(**parameters.values(), number=number)

    @classmethod
    def daily(cls, day: date) -> "ConnectSetup":
        return cls("medium", day.year * 10_000 + day.month * 100 + day.day)

    @classmethod
    def from_record(cls, record: Record) -> "ConnectSetup":
        return cls.of(Parameters.from_options(setup_options(record)), parse_number(record.seed))

    @classmethod
    def from_code(cls, code: str) -> "ConnectSetup":
        match code.strip().lower().split(":"):
            case ["connect", *words, number] if len(words) > 1:
                return cls.of(Parameters.from_words(words), parse_number(number))
        raise InputError("A deal code looks like {example}.", example=cls("small", 1234).code)

    @cached_property
    def rules(self) -> ConnectRules:
        return ConnectRules(self.grid, self.flow, self._scatter_stones(), self.push)

    @property
    def terms(self) -> Terms:
        return Terms(
            self.hints,
            self.shuffles,
            lost_when_stuck=True,
            counts_selections=False,
            shuffle_spoils_best=False,
            scored=True,
            undo=self.undo,
        )

    @property
    def seed(self) -> str:
        return str(self.number)

    @property
    def place_count(self) -> int:
        return self.grid.place_count

    @property
    def start_mask(self) -> int:
        return self.cells & ~self.rules.stones

    @property
    def code(self) -> str:
        return ":".join([self.game, *self.words, self.seed])

    def tiles(self) -> list[Face]:
        """In fours, with one last pair if need be. Past 144 tiles the faces come round again."""
        faces = Rng("connect", "faces", self.size, self.number).shuffled(FACES)
        fours, rest = divmod(self.tile_count, COPIES)
        *chosen, last = islice(cycle(faces), fours + 1)
        return chosen * COPIES + [last] * rest

    def deal(self) -> Deal:
        usual = replace(self, hints=Parameters.hints, shuffles=Parameters.shuffles, undo=Parameters.undo)
        rng = Rng("connect", "deal", usual.variant, self.number)
        normal = partial(self.rules.build, self.start_mask, self.tiles())
        if self.level == "hard":
            return hardest(replace(self.rules, shortcuts=False), normal, rng)
        return normal(rng)

    def _scatter_stones(self) -> int:
        """No two touch, even at a corner, so that they wall nothing in."""
        if not self.stones:
            return 0
        rng, grid = Rng("connect", "stones", self.size, self.shape, self.stones, self.number), self.grid
        while True:  # a quarter of the cells always can take one, and a try nearly always finds a sixth
            stones = crowded = 0
            for place in rng.shuffled(places_in(self.cells)):
                if not crowded >> place & 1:
                    stones |= 1 << place
                    crowded |= grid.around(place)
                    if stones.bit_count() == self.stones:
                        return stones
