"""Count to Three: a whole game, from outside the package, for the catalog's test."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QVBoxLayout

from mahjongconnect.cli.entry import Console
from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.engine.keeper import Keeper
from mahjongconnect.engine.opening import Opener
from mahjongconnect.storage.games import Result
from mahjongconnect.ui.kit.columns import Columns
from mahjongconnect.ui.kit.commands import Command, Offer, Spec
from mahjongconnect.ui.kit.entry import Screens
from mahjongconnect.ui.kit.page import GamePage
from mahjongconnect.ui.kit.widgets import button, label

NAME = "count"


@dataclass(frozen=True)
class Count:
    seed: str
    reached: int = 0
    practice: bool = False

    game = NAME


class CountScribe:
    game = NAME

    def read(self, record):
        if record.log != tuple(range(1, len(record.log) + 1)):
            raise bad_field("log")
        return Count(record.seed, len(record.log), record.options["practice"])

    def write(self, state, seconds):
        return Record(NAME, {"practice": state.practice}, state.seed, {}, tuple(range(1, state.reached + 1)))

    def is_over(self, state):
        return state.reached == 3

    def is_practice(self, state):
        return state.practice

    def as_practice(self, state):
        return replace(state, practice=True)

    def at_stake(self, state):
        return 0 < state.reached < 3 and not state.practice

    def counts(self, last, ended):
        return True

    def abandoned(self, state):
        return state

    def result(self, state, seconds):
        return Result(NAME, "three", state.seed, self.is_over(state), seconds)


class CountOpener(Opener):
    example_code = "count:seed"

    def scribe(self):
        return CountScribe()

    def read_code(self, code, services):
        return Count(code.partition(":")[2])


class CountPage(GamePage):
    def __init__(self, services, sounds):
        super().__init__(services, sounds)
        self.keeper = Keeper(CountScribe(), services.autosave)
        QVBoxLayout(self).addWidget(button("Count", self.count))

    def count(self):
        state = self.keeper.current.state
        self.keeper.update(replace(state, reached=state.reached + 1), 0)
        self.changed.emit()

    def resume(self):
        return self.keeper.resume()

    def is_blank(self):
        return self.keeper.current is None

    def start_fresh(self):
        self.start(Count("fresh"))

    def start(self, setup):
        self._then(self.keeper.begin(setup))

    def visit(self, setup):
        self._then(self.keeper.begin(setup, aside=True))

    def come_back(self, record_id=None):
        self._then(self.keeper.come_back(record_id))

    def open(self, record):
        self._then(self.keeper.open(record))

    def record(self):
        return self.keeper.current and self.keeper.record(self.keeper.current)

    def offers(self):
        going = not self.is_blank() and self.keeper.current.state.reached < 3
        return {
            Command.TAKE_HINT: Offer(self.count, going),
            Command.PAUSE: Offer(self.save, going),
            **self.way_back(self.keeper),
        }

    def title(self, setup):
        return setup.seed

    def status(self):
        return ("", "") if self.is_blank() else ("Counting", str(self.keeper.current.state.reached))

    def tip(self):
        return "Count to three."

    def hold(self, reason, held):
        """It has no clock."""

    def save(self):
        self.keeper.save()

    def _then(self, _):
        self.changed.emit()


class CountScreens(Screens):
    def title(self):
        return "Count to Three"

    def switch(self):
        return Spec("Count to Three", icon="dice")

    def page(self, services, sounds):
        return CountPage(services, sounds)

    def help(self, settings, record):
        return label("Press Count three times.")

    def columns(self):
        return Columns()


def add_options(parser):
    parser.add_argument("--seed", default="fresh")


def to_play(arguments, settings):
    return Count(arguments.seed)


OPENER, SCREENS, CONSOLE = CountOpener(), CountScreens(), Console("count to three", __name__)
