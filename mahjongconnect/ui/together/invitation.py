"""How friends get in: the QR code, the link, the address, and what usually stops them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.together.addresses import LOOPBACK, adapters
from mahjongconnect.engine.together.party import Party
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import announce, button, label
from mahjongconnect.ui.kit.words import dotted

_WORRY_AFTER_MS = 25_000
_QUIET_ZONE = 4  # modules


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._modules = QImage()
        self.setMinimumSize(150, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("QR code of the link"))

    def sizeHint(self) -> QSize:
        return QSize(260, 260)

    def set_text(self, text: str) -> None:
        import segno

        if text != self.text:
            rows: Sequence[Sequence[int]] = [
                list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE)
            ]
            shades, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
            self.text = text
            self._modules = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Every module gets the same whole number of pixels."""
        ratio, modules = self.devicePixelRatioF(), max(self._modules.width(), 1)
        side = int(min(self.width(), self.height()) * ratio / modules) * modules / ratio
        left, top = (int((room - side) / 2 * ratio) / ratio for room in (self.width(), self.height()))
        with QPainter(self) as painter:
            painter.drawImage(QRectF(left, top, side, side), self._modules)


class InvitationCard(QFrame):
    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self._fault = ""
        self.code, self.link, self.advice = QrCode(), label(bold=True), label(wrap=True)
        self.heading = label(wrap=True)
        self.copy = button(tr("Copy lin&k"), lambda: QGuiApplication.clipboard().setText(self.link.text()))
        self.opener = button(tr("&Invite friends"), self.invite)
        self.addresses = QComboBox()
        self.addresses.setAccessibleName(tr("Network address"))
        self.addresses.setToolTip(tr("Network address"))
        self.addresses.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.addresses.activated.connect(lambda: self.invite(self.addresses.currentData()))
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.advice.setObjectName("title")
        self.worry = QTimer(self, singleShot=True, interval=_WORRY_AFTER_MS)
        self.worry.timeout.connect(self.refresh)
        self.setObjectName("card")
        rows, foot = QVBoxLayout(self), QHBoxLayout()
        rows.setContentsMargins(14, 12, 14, 12)
        for each in (self.heading, self.code, self.link, self.advice):
            rows.addWidget(each)
        for text in (self.heading, self.link, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        foot.addWidget(self.addresses, 1)
        foot.addWidget(self.copy)
        foot.addWidget(self.opener)
        rows.addLayout(foot)

    def invite(self, address: str = "") -> None:
        self._fault = ""
        try:
            self._party.invite(address)
        except InputError as error:
            self._fault = explain(error)
        self.refresh()

    def refresh(self) -> None:
        hosting = self._party.hosting
        link = hosting.link if hosting else None
        if link and str(link) != self.link.text():
            self.code.set_text(str(link))
            self._list_addresses(link.address)
            self.worry.start()
        self.link.setText(str(link or ""))
        self.heading.setText(
            tr("Friends on your network scan this with a phone, or enter the link under Play Together.")
            if link
            else tr("Only you and the computer are playing. Friends on your network can join in.")
        )
        for each in (self.code, self.link, self.copy):
            each.setVisible(link is not None)
        self.addresses.setVisible(link is not None and self.addresses.count() > 1)
        self.opener.setVisible(link is None)
        advice = self._fault
        if hosting and link and not any(visitor.address for visitor in hosting.room.visitors):
            if not self.worry.isActive():
                advice = tr(
                    "Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is "
                    "on the same network. Guest Wi-Fi often keeps devices apart."
                )
            if link.address == LOOPBACK and self.addresses.count() < 2:
                advice = tr("This computer is on no network, so nobody else can reach it.")
        if advice != self.advice.text():
            announce(self, advice)
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))

    def _list_addresses(self, chosen: str) -> None:
        self.addresses.clear()
        for each in adapters():
            if each.address != LOOPBACK or chosen == LOOPBACK:
                self.addresses.addItem(dotted(each.address, each.name), each.address)
        self.addresses.setCurrentIndex(self.addresses.findData(chosen))
