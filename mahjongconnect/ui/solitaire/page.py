"""Solitaire's page."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.solitaire.entry import read_setup
from mahjongconnect.engine.solitaire.progress import cleared_layouts, layouts_after
from mahjongconnect.engine.solitaire.settings import (
    FIRST_LAYOUT,
    GALLERY_ORDER,
    LAST_CODE,
    SHOW_CLOCK,
    next_seed,
)
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.games.solitaire.layout import SURPRISE, Layout
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import listings
from mahjongconnect.storage.statistics import Measure
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import confirm, show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, level_name
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.words import why_no_best
from mahjongconnect.ui.solitaire.commands import SolitaireCommand
from mahjongconnect.ui.solitaire.names import layout_title
from mahjongconnect.ui.solitaire.plan import SolitairePlan


class SolitairePage(PuzzlePage):
    measures = (Measure.TIME, Measure.SELECTIONS)

    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(PuzzleController("solitaire", read_setup, services), services, sounds)

    @property
    def timed(self) -> bool:
        return SHOW_CLOCK.of(self.services.preferences.settings)

    def shown_measures(self) -> tuple[Measure, ...]:
        return self.measures if self.timed else (Measure.SELECTIONS,)

    def plan(self, setup: Setup) -> Plan:
        assert isinstance(setup, SolitaireSetup)
        return SolitairePlan(setup.layout.shape, setup.style)

    def next_setup(self) -> SolitaireSetup:
        settings, find = self.services.preferences.settings, self.services.layouts.find
        last = self.controller.play.setup if self.controller.play else None
        if isinstance(last, SolitaireSetup) and last.code == LAST_CODE.of(settings):
            return replace(last, seed=next_seed(settings))  # its layout may be in no library
        try:
            return replace(SolitaireSetup.from_code(LAST_CODE.of(settings), find), seed=next_seed(settings))
        except InputError:
            return SolitaireSetup(find(FIRST_LAYOUT), next_seed(settings))

    def reseeded(self, setup: Setup) -> Setup:
        assert isinstance(setup, SolitaireSetup)
        return replace(setup, seed=next_seed(self.services.preferences.settings))

    def daily_setup(self, day: date) -> Setup:
        return SolitaireSetup.daily(day, self.services.layouts.find)

    def choose_setup(self, imported: Sequence[Layout] = ()) -> None:
        from mahjongconnect.ui.solitaire.gallery import SolitaireDialog

        summaries = self.services.statistics.summaries("solitaire")
        bests = {row.variant: row.fewest_selections for row in summaries if row.fewest_selections is not None}
        cleared = {row.variant for row in summaries if row.won}
        offered, play = self.next_setup(), self.controller.play
        if play and play.setup.seed == FIRST_SEED and not (summaries or play.log):
            offered = replace(offered, seed=FIRST_SEED)  # a newcomer is still offered the first set-up
        services, order = self.services, GALLERY_ORDER.of(self.services.preferences.settings)
        dialog = SolitaireDialog(services.layouts, offered, bests, cleared, self, order, services.analyst)
        if imported:
            dialog.show_imported(imported)
        dialog.finder.order.activated.connect(
            lambda: services.preferences.remember(solitaire_order=dialog.finder.order.currentData())
        )
        show_dialog(dialog, lambda chosen: self.start(chosen.setup()))

    def start_on(self, layout: Layout) -> None:
        self.start(replace(self.next_setup(), layout=layout))

    def next_layout(self) -> None:
        """In the gallery's suggested order, at the level just played."""
        library, played = self.services.layouts, self._setup()
        won = (row.variant for row in self.services.statistics.summaries("solitaire") if row.won)
        layout_ids = [entry.id for entry in library.entries()]
        for layout_id in layouts_after(played.layout.id, layout_ids, cleared_layouts(won)):
            with suppress(InputError):  # a damaged one is passed over
                self.start(replace(self.next_setup(), layout=library.find(layout_id), level=played.level))
                return

    def deal_title(self, setup: Setup) -> str:
        assert isinstance(setup, SolitaireSetup)
        level = "" if setup.level == "normal" else level_name(setup.level)
        return dotted(layout_title(setup.layout.id, setup.layout.name), level, setup.seed)

    def tip(self) -> str:
        return tr(
            "Click two matching tiles that are free: nothing on top, and the left or the right side open. "
            "Press New for other layouts."
        )

    def tip_choice(self) -> Choice | None:
        play = self.controller.play
        if play and not self._setup().layout.garden:
            return None
        return Choice(
            tr("Play the classic Turtle"), lambda: self.start_on(self.services.layouts.find("turtle"))
        )

    def figures(self, play: Play) -> list[Figure]:
        return [
            *[Figure(tr("Time"), duration(self.controller.clock.seconds))] * self.timed,
            Figure(tr("Tiles left"), str(len(play.board))),
            Figure(
                tr("Open pairs"), str(sum(1 for _ in play.rules.pairs(play.board))), urgent=play.step.stuck
            ),
            Figure(tr("Selections"), str(play.counters.selections)),
        ]

    def counters(self, play: Play) -> str:
        return trn("{n} pair cleared", "{n} pairs cleared", play.pairs_cleared)

    def ways_out(self, play: Play) -> list[Choice]:
        return super().ways_out(play) + [Choice(tr("End game"), self.controller.end)] * play.step.stuck

    def offers(self) -> Mapping[str, Offer]:
        offers, play = dict(super().offers()), self.controller.play
        offers[SolitaireCommand.END] = Offer(
            self._end, bool(play and play.outcome is None and not self.controller.dealing)
        )
        if play:
            offers[Command.HINT] = replace(
                offers[Command.HINT], button=tr("Hint ({left})").format(left=play.hints_left)
            )
            offers[SolitaireCommand.KEEP_LAYOUT] = Offer(
                self._keep, self._setup().layout.id not in listings()
            )
        return offers

    def lost_attention(self) -> None:
        self.controller.pause(True)

    def ending(self, play: Play) -> Card:
        used, won = play.counters, play.outcome is Outcome.WON
        figures = (
            *[(duration(self.controller.clock.seconds), tr("Time"))] * self.timed,
            (str(play.pairs_cleared), tr("Pairs cleared")),
            (str(used.selections), tr("Selections")),
            (str(used.hints), tr("Hints")),
            (str(used.shuffles), tr("Shuffles")),
            (str(used.undos), tr("Undos")),
        )
        choices = (
            self.onward(tr("New game")),
            *[Choice(tr("Next layout"), self.next_layout)]
            * (won and not self.controller.keeper.can_come_back),
            *[Choice(tr("Keep this layout"), self._keep)] * (self._setup().layout.id == SURPRISE),
            Choice(tr("Replay this deal"), self.restart),
            Choice(tr("Change setup"), self.choose_setup),
            *[Choice(tr("Review"), self.review_current)] * bool(play.cursor),
        )
        text = why_no_best(play) or (self._against_best(play) if won else "")
        return Card(tr("Board cleared!") if won else tr("Game ended"), text, choices, figures)

    def _against_best(self, play: Play) -> str:
        if self.controller.best_before is None:
            return ""
        _, best = self.controller.best_before
        if play.counters.selections == play.setup.place_count:
            return tr("A perfect game: not one selection wasted!")
        if best is None or play.counters.selections < best:
            return tr("A new best: your fewest selections here!")
        return trn("Your best is {n} selection.", "Your best is {n} selections.", best)

    def _setup(self) -> SolitaireSetup:
        play = self.controller.play
        assert play is not None and isinstance(play.setup, SolitaireSetup)
        return play.setup

    def _keep(self) -> None:
        from mahjongconnect.ui.solitaire.naming import keep_layout

        keep_layout(self.services.layouts, self._setup(), self, lambda _, news: self.stage.say(news))

    def _end(self) -> None:
        if (play := self.controller.play) and play.at_stake:
            detail = tr("It will count as played and not won.")
            confirm(self, tr("End this game?"), detail, tr("&End Game"), self.controller.end)
        else:
            self.controller.end()
