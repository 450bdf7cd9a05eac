"""Clicks, hints, shuffles, undos, pauses and restarts in any order, on the real page with its animations running."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from mahjongconnect.core.record import Record
from mahjongconnect.engine.puzzle.events import Taken
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.games.pairs.rules import obstacle
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.ui.board.art import BACK, Mark

ANY = st.integers(0, 999)


class Machine(RuleBasedStateMachine):
    def __init__(self, window, setup_of):
        super().__init__()
        self.window, self.setup_of = window, setup_of
        self.page, self.services = window.page, window.services
        self.controller, self.board = self.page.controller, self.page.stage.board
        self.controller.changed.connect(self.check_event)
        self.faults = []

    def teardown(self):
        self.controller.changed.disconnect(self.check_event)
        self.page.hold("dialog", False)

    @property
    def play(self):
        return self.controller.play

    def check_event(self, event):
        if isinstance(event, Taken) and (
            len(event.before) - len(self.play.board) != 2
            or obstacle(self.play.rules, event.before, event.pair)
        ):
            self.faults.append(event)

    @initialize(number=st.integers(1, 30), warn=st.booleans())
    def begin(self, number, warn):
        self.services.preferences.change(warn_when_dead=warn)
        self.controller.start(self.setup_of(number))
        self.behind_dialog = False

    @rule(index=ANY)
    def click_anywhere(self, index):
        self.controller.choose(index % (self.play.setup.place_count + 2) - 1)

    @rule(index=ANY, count=st.integers(1, 12))
    def take_pairs(self, index, count):
        for _ in range(count):
            if self.controller.live and (pairs := list(self.play.rules.pairs(self.play.board))):
                before = len(self.play.board)
                self.controller.clear_selection()
                for place in pairs[index % len(pairs)]:
                    self.controller.choose(place)
                assert len(self.play.board) == before - 2

    @rule(name=st.sampled_from(["hint", "take_hint", "check", "rewind", "clear_selection", "come_back"]))
    def ask_for_help(self, name):
        getattr(self.controller, name)()

    @rule()
    def let_the_worker_answer(self):
        self.services.analyst.answer_all()

    @rule(name=st.sampled_from(["undo", "redo", "shuffle"]))
    def move_the_tiles(self, name):
        before, frozen = self.play, self.controller.live is None
        getattr(self.controller, name)()
        if frozen:
            assert self.play is before
        elif self.play is not before:
            assert self.controller.selected is None
            assert self.play.counters.shuffles == before.counters.shuffles + (name == "shuffle")
            assert self.play.counters.hints == before.counters.hints
            if name == "shuffle":
                assert sorted(self.play.board.tiles()) == sorted(before.board.tiles())
                assert not self.play.step.stuck

    @rule(paused=st.booleans())
    def pause(self, paused):
        self.controller.pause(paused)

    @rule(shown=st.booleans())
    def dialog(self, shown):
        self.behind_dialog = shown
        self.page.hold("dialog", shown)

    @rule(tiles=st.sampled_from(["traditional", "pictures"]))
    def change_tiles(self, tiles):
        self.services.preferences.change(tile_set=tiles)

    @rule()
    def restart(self):
        played, at_stake, deal = self.played(), self.play.at_stake, self.play.deal
        self.controller.restart()
        assert (self.play.board, self.play.log, self.controller.selected) == (deal.board, (), None)
        assert self.controller.clock.seconds == 0 and not self.controller.clock.running
        assert self.played() == played + at_stake

    @rule(index=ANY)
    def practise(self, index):
        played = self.played()
        self.controller.practise(self.play, index % max(self.play.cursor, 1))
        assert self.played() == played

    def played(self):
        return sum(row.played for row in self.services.statistics.summaries(self.play.setup.game))

    @invariant()
    def only_legal_pairs_leave(self):
        assert not self.faults
        assert all(len(group) % 2 == 0 for group in self.play.board.groups())

    @invariant()
    def marks_are_on_tiles(self):
        selected, hinted, play = self.controller.selected, self.controller.hinted, self.play
        assert selected is None or (
            play.board.holds(selected) and not play.rules.tile_obstacle(play.board, selected)
        )
        lit = {place for place, tile in self.board.tiles.items() if Mark.SELECTED in tile.marks}
        assert lit == (set() if selected is None or self.controller.paused else {selected})
        if hinted:
            assert obstacle(play.rules, play.board, hinted) is None
            if play.rules.solve(play.board).winnable:
                assert play.rules.solve(play.rules.remove(play.board, hinted)).winnable

    @invariant()
    def the_screen_shows_the_board_and_a_pause_hides_it(self):
        board, paused = self.play.board, self.controller.paused
        shown = {place: tile.face for place, tile in self.board.tiles.items()}
        assert shown == {place: BACK if paused else board.faces[place] for place in places_in(board.mask)}

    @invariant()
    def the_clock_stops_when_it_should(self):
        if self.controller.paused or self.behind_dialog or self.play.outcome:
            assert not self.controller.clock.running

    @invariant()
    def a_dead_end_is_noticed_and_offers_undo(self):
        play, card = self.play, self.page.stage.panel.card
        assert (play.outcome is Outcome.WON) == (len(play.board) == 0)
        if self.controller.live and not list(play.rules.pairs(play.board)):
            assert "Undo" in [choice.text for choice in card.choices]

    @invariant()
    def every_move_is_saved(self):
        if self.play.outcome is None:
            _, text = self.services.store.playing(self.play.setup.game)[0]
            assert self.controller.keeper.scribe.read(Record.from_json(text)) == self.play


@pytest.mark.parametrize("kind", ["connect", "gravity", "solitaire"])
def test_any_order_of_input(make_window, services, kind):
    def setup_of(number):
        if kind == "solitaire":
            return SolitaireSetup(services.layouts.find("courtyard"), str(number))
        return ConnectSetup("small", number, flow="down" if kind == "gravity" else "none")

    window = make_window(setup_of(1))
    quick = settings(max_examples=25, stateful_step_count=40)
    run_state_machine_as_test(lambda: Machine(window, setup_of), settings=quick)
    assert window.services.statistics.summaries(setup_of(1).game), (
        "no game was ever played far enough to count"
    )
