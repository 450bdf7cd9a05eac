"""A shared game under way: the game's own arena, and what every such game has around it."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.together.guest import Guest
from mahjongconnect.engine.together.hosting import shared_games
from mahjongconnect.engine.together.messages import Ask, React, Reaction, Sight, not_understood
from mahjongconnect.engine.together.party import Party
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.panel import Choice, Toast
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.venue import Arena
from mahjongconnect.ui.kit.widgets import confirm, show_dialog
from mahjongconnect.ui.together.corner import Corner
from mahjongconnect.ui.together.players import PlayersDialog
from mahjongconnect.ui.together.words import reaction_text, venue_of

# What drawing a view may run into, when each of its parts is in order and they do not fit together.
_INCONSISTENT = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    StopIteration,
)


class Hall(QWidget):
    left = Signal()

    def __init__(self, party: Party, shell: Shell) -> None:
        super().__init__()
        self._party, self._shell = party, shell
        self.arena: Arena | None = None
        self.corner, self.toast, self.menu = Corner(self._cover, self), Toast(self), QMenu(self)
        self._showing: object = None
        self._reactions: dict[str, int] = {}

    def present(self, guest: Guest, sight: Sight) -> None:
        """Raises InputError if what the host has sent makes no sense."""
        if (showing := (sight.game, sight.playing, sight.seat, len(sight.people), guest)) != self._showing:
            self.clear()
            self.arena, self._showing = self._new_arena(guest, sight.game), showing
        assert self.arena is not None
        try:
            self.arena.present(sight, self._afterwards() if sight.over else ())
        except InputError:
            raise
        except _INCONSISTENT as error:
            if self._party.hosting:
                raise
            raise not_understood(repr(error)) from None
        away = [] if sight.over else [fellow.name for fellow in sight.people if fellow.away]
        if not (guest.connected or sight.over):
            self.corner.present(tr("The connection is lost. Trying again…"))
        else:
            text = tr("Away: {names}").format(names=", ".join(away)) * bool(away)
            self.corner.present(text, bool(away and self._party.hosting), sight.seconds)
        for fellow in sight.people:
            if fellow.reaction and fellow.reactions > self._reactions.get(fellow.name, fellow.reactions):
                said = tr("{name}: {reaction}").format(
                    name=fellow.name, reaction=reaction_text(fellow.reaction)
                )
                self.toast.say(said, above=self.height() - 60)
            self._reactions[fellow.name] = fellow.reactions

    def clear(self) -> None:
        if self.arena:
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.arena.hide()
            self.arena.deleteLater()
        self.arena = self._showing = None
        self.corner.present()

    def offers(self) -> Mapping[str, Offer]:
        party, latest = self._party, self._party.latest
        offers: dict[str, Offer] = {
            Command.PLAYERS: Offer(lambda: show_dialog(PlayersDialog(party, self.window())))
        }
        if latest and latest.seat is not None:
            offers[Command.REACT] = Offer(self._react)
            offers[Command.REVIEW] = Offer(self._review, bool(party.records))
        if party.room:
            offers[Command.NEW] = Offer(self._to_lobby)
        return {**offers, **(self.arena.offers() if self.arena else {})}

    def ask_before_ending(self, end: Callable[[], object]) -> None:
        if self._party.hosting and self._party.under_way:
            confirm(self, tr("End this game for everybody?"), "", tr("&End It"), end, dangerous=True)
        else:
            end()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.arena:
            self.arena.resize(self.size())
        self.corner.place()

    def _new_arena(self, guest: Guest, game: str) -> Arena:
        if game not in shared_games():
            raise not_understood("game")
        arena = venue_of(game).arena(self._shell.services, self._shell.sounds)
        self.corner.at_top = arena.free_at_top
        arena.setParent(self)
        arena.resize(self.size())
        arena.chosen.connect(guest.choose)
        arena.hint_wanted.connect(lambda: guest.say(Ask("hint")))
        arena.lower()
        arena.show()
        self.setFocusProxy(arena)
        if self.isVisible():
            arena.setFocus()
        return arena

    def _afterwards(self) -> list[Choice]:
        review = [Choice(tr("Review"), self._review)] * bool(self._party.records)
        if self._party.room is None:
            return [*review, Choice(tr("Leave"), self.left.emit)]  # a stray Enter must not miss the rematch
        return [Choice(tr("Rematch"), self._rematch), *review, Choice(tr("Another game"), self._to_lobby)]

    def _rematch(self) -> None:
        if (room := self._party.room) and room.contest and room.contest.over:
            room.start()

    def _to_lobby(self) -> None:
        def rearrange() -> None:
            if room := self._party.room:
                room.arrange(room.arrangement)

        self.ask_before_ending(rearrange)

    def _cover(self) -> None:
        if room := self._party.room:
            for seat in [seat for seat in room.seats.people if not room.is_here(seat)]:
                room.cover(seat, True)
        self.setFocus()

    def _react(self) -> None:
        if guest := self._party.guest:
            self._pop_up({reaction_text(each): partial(guest.say, React(each)) for each in Reaction})

    def _review(self) -> None:
        records = self._party.records
        if len(records) == 1:
            self._review_one(records[0])
        elif records:
            titles = (tr("Board {number}").format(number=n + 1) for n in range(len(records)))
            self._pop_up({title: partial(self._review_one, records[n]) for n, title in enumerate(titles)})

    def _review_one(self, record: Record) -> None:
        to_practice = partial(self._shell.show_game, record.game, deal=False)
        self._shell.page_of(record.game).review(record, self.window(), to_practice)

    def _pop_up(self, choices: Mapping[str, Callable[[], object]]) -> None:
        self.menu.clear()
        for text, run in choices.items():
            self.menu.addAction(text).triggered.connect(lambda _=False, run=run: run())
        self.menu.popup(self.mapToGlobal(self.rect().center() - self.menu.rect().center()))
        self.menu.setActiveAction(self.menu.actions()[0])
