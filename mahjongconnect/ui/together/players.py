"""The seats of a game that is under way, and for the host the way back in."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.together.party import Party
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import close_buttons
from mahjongconnect.ui.together.invitation import InvitationCard
from mahjongconnect.ui.together.seats import SeatList


class PlayersDialog(QDialog):
    def __init__(self, party: Party, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Players"))
        self.invitation, self.seats = InvitationCard(party), SeatList(party)
        self.seats.setMinimumWidth(340)
        columns, rows = QHBoxLayout(), QVBoxLayout(self)
        columns.addWidget(self.invitation)
        columns.addWidget(self.seats, 1)
        rows.addLayout(columns)
        rows.addWidget(close_buttons(self))
        self.invitation.setVisible(party.hosting is not None)
        party.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.invitation.refresh()
        self.seats.refresh()
