"""The buttons for the claims on offer. Each kind of claim always appears in the same place."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.ui.board.art import WALL, TileArt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.scene.paint import GOLD, INK, ON_GOLD, fill, write
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan
from mahjongconnect.ui.table.words.advice import move_name
from mahjongconnect.ui.table.words.names import ACTION_KEYS, action_name

_EDGE = 3  # room for the hint's frame
_CHOICES = 3  # the most chows, or kongs, that can be open at once


class ClaimButton(QAbstractButton):
    def __init__(
        self, move: Move, text: str, key: str, art: TileArt | None, pixels: int, parent: QWidget
    ) -> None:
        """With `art` it shows the tiles of its set as well."""
        super().__init__(parent)
        self.claim, self.key, self.hinted = move, key, False
        self._art, self._pixels = art, pixels
        self.setText(text)
        self.setAccessibleName(text if art is None else move_name(move))
        self.setAccessibleDescription(tr("Key: {key}").format(key=key))
        self.setToolTip(f"{self.accessibleName()} ({key})")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the table moves between the claims and the hand

    def paintEvent(self, event: QPaintEvent) -> None:
        area, action = QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), self.claim.action
        colour = QColor({Action.WIN: GOLD, Action.PASS: "#35434a"}.get(action, "#1f62b8"))
        ink, radius = ON_GOLD if action is Action.WIN else INK, 0.22 * area.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(colour.lighter(85 if self.isDown() else 118 if self.underMouse() else 100))
            painter.setPen(
                QPen(QColor(255, 255, 255, 255 if self.hasFocus() else 70), 3 if self.hasFocus() else 1)
            )
            painter.drawRoundedRect(area, radius, radius)
            if self.hinted:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor("#ffe14d"), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
                painter.drawRoundedRect(area.adjusted(-1.5, -1.5, 1.5, 1.5), radius + 1, radius + 1)
            side = 1.2 * self._pixels
            cap = QRectF(area.right() - side - 0.35 * side, area.center().y() - side / 2, side, side)
            fill(painter, cap, QColor(0, 0, 0, 56), 0.25 * side)
            write(painter, cap, self.key, 0.8 * self._pixels, ink)
            area.adjust(4, 0, -1.35 * side - 2, 0)
            if art := self._art:
                tiles = self.claim.meld.tiles
                left = area.center().x() - (len(tiles) * art.width + art.wall) / 2
                top = art.snap(area.center().y() - (art.height + art.wall) / 2)
                for index, tile in enumerate(tiles):
                    painter.drawPixmap(QPointF(art.snap(left) + index * art.width, top), art.plain(tile))
            else:
                write(painter, area, self.text(), 1.1 * self._pixels, ink, bold=True)


class ClaimBar(QWidget):
    claimed = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: list[ClaimButton] = []
        self._shown: object = None
        self._slots: dict[Action, QRectF] = {}
        self.caption: tuple[QRectF, str, int] | None = None
        self.hide()

    def offer(
        self, moves: Sequence[Move], view: View, plan: TablePlan, art: Callable[[int], TileArt]
    ) -> None:
        claims = [move for move in moves if move.action is not Action.DISCARD]
        if (claims, view, plan) == self._shown:
            return
        self._shown, self.caption = (claims, view, plan), None
        for button in self.buttons:
            if button.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
            button.hide()
            button.deleteLater()
        self.buttons = []
        self._divide(plan, view.rules.pick_up)
        kongs = [move for move in claims if move.action is Action.KONG]
        sets = kongs if len(kongs) > 1 else [move for move in claims if move.action is Action.CHOW]
        shelf, across = self._slots[Action.CHOW], 3
        width = shelf.width() / _CHOICES
        if sets is kongs:  # only in turn, when there is no pung to claim
            shelf, across = shelf.united(self._slots.pop(Action.PUNG)).united(self._slots.pop(Action.KONG)), 4
            self._slots[Action.CHOW], width = shelf, shelf.width() / (_CHOICES + 0.55)
        tile = min(
            (shelf.height() - 2 * _EDGE - 5) / TILE_HEIGHT, (width - 1.7 * plan.text - 12) / (across + WALL)
        )
        for index, move in enumerate(sets):
            key = str(index + 1) if len(sets) > 1 else ACTION_KEYS[move.action]
            area = QRectF(shelf.right() - (len(sets) - index) * width, 0, width, shelf.height())
            self._add(ClaimButton(move, action_name(move.action), key, art(int(tile)), plan.text, self), area)
        if sets is kongs or 0 < len(sets) < _CHOICES:
            self.caption = (
                shelf.adjusted(0, 0, -len(sets) * width, 0),
                action_name(sets[0].action),
                plan.text,
            )
        for action, area in self._slots.items():
            for move in (move for move in claims if move.action is action and move not in sets):
                draws = action is Action.PASS and any(other.action is Action.PICK_UP for other in claims)
                text = tr("Draw", "a tile") if draws else action_name(action)
                self._add(ClaimButton(move, text, ACTION_KEYS[action], None, plan.text, self), area)
        self.setVisible(bool(claims))
        self.update()

    def suggest(self, move: Move | None) -> None:
        for button in self.buttons:
            button.hinted = button.claim == move
            button.update()

    def press(self, key: str) -> bool:
        """The letter of a claim that can be made in several ways leads to the first of them."""
        for button in self.buttons:
            if key == button.key:
                button.click()
                return True
            if key == ACTION_KEYS[button.claim.action]:
                button.setFocus()
                return True
        return False

    def focus_safest(self) -> None:
        """On what a hasty Enter may press: the win, or else no claim at all."""
        order = {Action.WIN: 0, Action.PASS: 1}
        min(self.buttons, key=lambda button: order.get(button.claim.action, 2)).setFocus()

    def step(self, by: int) -> None:
        held = [index for index, button in enumerate(self.buttons) if button.hasFocus()]
        self.buttons[(held[0] + by) % len(self.buttons) if held else min(by, 0)].setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, QRectF(self.rect()), QColor(4, 10, 12, 130), 0.26 * self.height())
            for area in self._slots.values():
                well = area.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
                fill(painter, well, QColor(255, 255, 255, 12), 0.22 * well.height())
            if self.caption:
                area, text, pixels = self.caption
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                write(painter, area.adjusted(0, 0, -6, 0), text, 1.1 * pixels, INK, right, bold=True)

    def _divide(self, plan: TablePlan, pick_up: bool) -> None:
        shares = {
            Action.CHOW: 3.3,
            Action.PUNG: 1,
            Action.KONG: 1,
            Action.WIN: 1.35,
            Action.PICK_UP: 1.15,
            Action.PASS: 1.1,
        }
        if not pick_up:
            del shares[Action.PICK_UP]
        area = QRectF(plan.strip)
        area.setWidth(min(area.width(), max(4.6 * plan.unit, 82) * sum(shares.values())))
        area.moveCenter(plan.strip.center())
        self.setGeometry(area.toRect())
        self._slots, left, step = {}, 0.0, self.width() / sum(shares.values())
        for action, share in shares.items():
            self._slots[action] = QRectF(left, 0, share * step, self.height())
            left += share * step

    def _add(self, button: ClaimButton, area: QRectF) -> None:
        button.setGeometry(area.toRect())
        button.clicked.connect(lambda: self.claimed.emit(button.claim))
        button.show()
        self.buttons.append(button)
