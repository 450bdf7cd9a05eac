"""The window's page for playing together. It shows the foyer, the lobby or the game, as the party stands."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QLocale, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import IN_COMPANY
from mahjongconnect.engine.together.guest import Guest, RemoteGuest
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.messages import Sight
from mahjongconnect.engine.together.party import LINK, NAME, Party
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.tongue import language_for
from mahjongconnect.ui.kit.widgets import confirm
from mahjongconnect.ui.together.foyer import Foyer
from mahjongconnect.ui.together.hall import Hall
from mahjongconnect.ui.together.lobby import Lobby, usual_arrangement
from mahjongconnect.ui.together.site import site
from mahjongconnect.ui.together.words import RoomWords

_STYLE = "#heading { color: $pale_gold; font-size: 20px; font-weight: bold; }"
_FOYER_SIZE, _LOBBY_SIZE, _MARGIN = QSize(660, 640), QSize(1000, 600), 10


class TogetherPage(QWidget):
    changed = Signal()  # the offers or the status line may be out of date

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._holds: set[str] = set()
        self.party = Party(shell.services, RoomWords(), site(), self)
        self.hall = Hall(self.party, shell)
        self.hall.setParent(self)
        self.hall.left.connect(self.leave)
        self._shown: QWidget | None = None
        self._build()
        self.party.changed.connect(self._refresh)

    def resume(self) -> None:
        """Go on where the program was cut off."""
        if IN_COMPANY.of(self._shell.services.preferences.settings) == "guest":
            self._join()
        elif not self.party.reopen():
            self.party.leave()

    def join(self, link: JoinLink, name: str) -> None:
        self.foyer.link.setText(str(link))
        self.foyer.name.setText(name or self.foyer.name.text())
        if not (isinstance(guest := self.party.guest, RemoteGuest) and guest.link == link):
            self._ask_before_ending(self._join)

    def leave(self) -> None:
        self._ask_before_ending(self.party.leave)

    def hold(self, reason: str, held: bool) -> None:
        """Time stops only for a player who has nobody but the computer for company."""
        self._holds = self._holds | {reason} if held else self._holds - {reason}
        if hosting := self.party.hosting:
            alone = all(seat.token == hosting.own_token for seat in hosting.room.seats.people)
            hosting.room.hold(bool(self._holds) and alone)
            if self.hall.arena:
                self.hall.arena.hold(bool(self._holds) and alone)

    def offers(self) -> Mapping[str, Offer]:
        leave: dict[str, Offer] = {Command.LEAVE: Offer(self.leave)} if self.party.guest else {}
        return {**leave, **(self.hall.offers() if self._shown is self.hall else {})}

    def status(self) -> tuple[str, str]:
        latest, hosting = self.party.latest, self.party.hosting
        return latest.title if latest else "", str((hosting and hosting.link) or "")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for each in (self.foyer, self.lobby):
                each.hide()
                each.deleteLater()
            self._build()

    def showEvent(self, event: QShowEvent) -> None:
        self.hold("hidden", False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.hold("hidden", True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._shell.services.preferences.settings.felt)
            painter.fillRect(self.rect(), QColor(0, 0, 0, 70))

    def _build(self) -> None:
        settings = self._shell.services.preferences.settings
        self.party.language = language_for(settings.language, QLocale.system().uiLanguages())
        self.foyer, self.lobby = Foyer(), Lobby(self.party, self._shell)
        self.foyer.name.setText(NAME.of(settings))
        self.foyer.link.setText(LINK.of(settings))
        self.foyer.hosted.connect(self._ask_to_host)
        self.foyer.joined.connect(self._join)
        self.foyer.reopened.connect(self._reopen)
        self.lobby.left.connect(self.leave)
        for each in (self.foyer, self.lobby):
            each.setParent(self)
            dress(each, _STYLE)
        self._shown = None
        self._lay_out()
        self._refresh()

    def _lay_out(self) -> None:
        self.hall.resize(self.size())
        for each, largest in ((self.foyer, _FOYER_SIZE), (self.lobby, _LOBBY_SIZE)):
            area = QRect(0, 0, 0, 0)
            area.setSize(largest.boundedTo(self.size() - QSize(2 * _MARGIN, 2 * _MARGIN)))
            area.moveCenter(self.rect().center())
            each.setGeometry(area)

    def _ask_to_host(self, game: str, invited: bool) -> None:
        host = partial(self._host, game, invited)
        if self.party.can_reopen:
            confirm(self, tr("Abandon the game in progress?"), "", tr("&Abandon"), host)
        else:
            host()

    def _host(self, game: str, invited: bool) -> None:
        self.foyer.say("")
        try:
            self.party.host(usual_arrangement(game, self._shell), self.foyer.player)
        except InputError as error:
            self.foyer.say(explain(error))
            return
        if invited:
            self.lobby.invitation.invite()
        elif room := self.party.room:
            room.add_computer(room.kind.levels[0])

    def _join(self) -> None:
        try:
            self.party.join(JoinLink.found_in(self.foyer.link.text()), self.foyer.player)
        except InputError as error:
            self.party.leave()
            self.foyer.say(explain(error))

    def _reopen(self) -> None:
        self.party.suspend()
        self.foyer.reopen.setVisible(self.party.reopen())

    def _ask_before_ending(self, then: Callable[[], object]) -> None:
        def end() -> None:
            self.party.leave()
            self.foyer.say("")
            then()

        self.hall.ask_before_ending(end)

    def _refresh(self) -> None:
        guest, latest = self.party.guest, self.party.latest
        over = isinstance(latest, Sight) and latest.over
        if guest and (guest.fault or (guest.refusal and not over)):  # a finished game may still be looked at
            self.party.leave()
            self.foyer.link.setText(LINK.of(self._shell.services.preferences.settings))
            self.foyer.say(
                explain(guest.fault) if guest.fault else guest.refusal.reason if guest.refusal else ""
            )
        elif guest and isinstance(latest, Sight):
            self._show(self.hall)
            try:
                self.hall.present(guest, latest)
            except InputError as error:
                guest.give_up(error)
        elif guest and (self.party.hosting or guest.connected):
            self.lobby.refresh()
            self._show(self.lobby)
        else:
            self._show_foyer(guest)
        self.hold("", False)  # who is here may have changed
        self.changed.emit()

    def _show_foyer(self, guest: Guest | None) -> None:
        if self._shown is not self.foyer:
            self.foyer.reopen.setVisible(self.party.can_reopen)
            self.foyer.say("")
        if isinstance(guest, RemoteGuest):
            unheard = tr(
                "The host does not answer. Check the link, and that you are both on the same network. Trying again…"
            )
            self.foyer.say(unheard if guest.attempts else tr("Joining…"))
        self._show(self.foyer)

    def _show(self, shown: QWidget) -> None:
        if shown is not self._shown:
            self._shown = shown
            for each in (self.foyer, self.lobby, self.hall):
                each.setVisible(each is shown)
            self.setFocusProxy(shown)
            if self.isVisible():
                shown.setFocus()
            if shown is not self.hall:
                self.hall.clear()
