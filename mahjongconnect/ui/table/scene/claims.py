"""The buttons for the claims on offer: only those, always in the same order, with Pass at the right-hand end."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.tiles import without
from mahjongconnect.ui.board.art import WALL, TileArt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import tile_words
from mahjongconnect.ui.table.scene.paint import GOLD, INK, ON_GOLD, fill, text_width, write
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan
from mahjongconnect.ui.table.scene.poses import Stance
from mahjongconnect.ui.table.scene.spots import Held, with_reds
from mahjongconnect.ui.table.words.names import ACTION_KEYS, action_name, sentences
from mahjongconnect.ui.table.words.narration import meld_name

DECLARING = Move(ME, Action.DECLARE)  # stands for all such moves: the tile is chosen next

_EDGE = 2  # room for the hint's frame
_COLOURS = {  # in the order of the buttons
    Action.CHOW: "#1d7a48",
    Action.PUNG: "#1f62b8",
    Action.KONG: "#7a3fb5",
    Action.DECLARE: "#b8480f",
    Action.CALL_OFF: "#8a3040",
    Action.WIN: GOLD,
    Action.PICK_UP: "#14707c",
    Action.PASS: "#35434a",
}
_SETS = (Action.CHOW, Action.PUNG, Action.KONG)


class ClaimButton(QAbstractButton):
    def __init__(self, move: Move, text: str, key: str, tiles: Sequence[Held], parent: QWidget) -> None:
        super().__init__(parent)
        self.claim, self.key, self.hinted, self.tiles = move, key, False, tiles
        self.worded = True
        self._arts: Sequence[TileArt] = ()
        self._pixels = 0.0
        self.setText(text)
        red = tr("With your red five") if move.red else ""
        self.setAccessibleName(sentences(meld_name(move.meld), red) if tiles else text)
        self.setAccessibleDescription(tr("Key: {key}").format(key=key))
        self.setToolTip(f"{self.accessibleName()} ({key})")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def width_for(self, pixels: float, tile: float) -> float:
        words = text_width(self.text(), pixels, True) + 0.5 * pixels if self.worded else 0
        tiles = (len(self.tiles) + WALL) * tile + 0.2 * pixels if self.tiles else 0
        return max(words + tiles, 3 * pixels * self.worded) + 1.9 * pixels + 2 * _EDGE

    def dress(self, pixels: float, arts: Sequence[TileArt]) -> None:
        self._pixels, self._arts = pixels, arts

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the table moves between the claims and the hand

    def paintEvent(self, event: QPaintEvent) -> None:
        area, action = QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), self.claim.action
        down, pixels = self.isDown() or self.isChecked(), self._pixels
        colour = QColor(_COLOURS[action]).lighter(70 if down else 115 if self.underMouse() else 100)
        ink, radius = ON_GOLD if action is Action.WIN else INK, 0.22 * area.height()
        shade = QLinearGradient(area.topLeft(), area.bottomLeft())
        shade.setStops([(0, colour.lighter(112)), (1, colour.darker(122))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, QRectF(self.rect()), QColor(0, 0, 0, 170), radius + _EDGE)
            painter.setBrush(shade)
            lit = self.hasFocus() or self.isChecked()
            painter.setPen(QPen(QColor(255, 255, 255, 255 if lit else 120), 3 if lit else 1))
            painter.drawRoundedRect(area, radius, radius)
            if self.hinted:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor("#ffe14d"), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
                painter.drawRoundedRect(area.adjusted(-0.5, -0.5, 0.5, 0.5), radius + 1, radius + 1)
            side = 1.1 * pixels
            cap = QRectF(area.right() - 1.3 * side, area.center().y() - side / 2, side, side)
            fill(painter, cap, QColor(0, 0, 0, 66), 0.25 * side)
            write(painter, cap, self.key, 0.75 * pixels, ink)
            area.adjust(0.3 * pixels, 0, -1.5 * pixels, 0)
            if self._arts:
                art = self._arts[0]
                area.setRight(art.snap(area.right() - len(self.tiles) * art.width - art.wall))
                top = art.snap(area.center().y() - (art.height + art.wall) / 2)
                for index, (tile, own) in enumerate(zip(self.tiles, self._arts, strict=True)):
                    painter.drawPixmap(QPointF(area.right() + index * art.width, top), own.plain(tile.face))
            if self.worded:
                write(painter, area, self.text(), pixels, ink, bold=True)


class ClaimBar(QWidget):
    claimed = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: list[ClaimButton] = []
        self._shown: object = None
        self.hide()

    def offer(
        self, moves: Sequence[Move], view: View, plan: TablePlan, art: Callable[[int, Stance], TileArt]
    ) -> None:
        kinds = (DECLARING if move.action is Action.DECLARE else move for move in moves)
        claims = [move for move in dict.fromkeys(kinds) if move.action in _COLOURS]
        claims.sort(key=lambda move: list(_COLOURS).index(move.action))
        if (claims, view, plan, tile_words.romanised) == self._shown:
            return
        self._shown = claims, view, plan, tile_words.romanised
        for button in self.buttons:
            if button.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
            button.hide()
            button.deleteLater()
        self.buttons = []
        ways, numbered = Counter(move.action for move in claims), 0
        for move in claims:
            several = ways[move.action] > 1
            numbered += several
            draws = move.action is Action.PASS and Action.PICK_UP in ways
            text = (
                tr("Draw", "a tile") if draws else action_name(move.action, view.rules, view.offered is None)
            )
            shows = several or move.action is Action.CHOW or (move.action in _SETS and view.offered is None)
            key = str(numbered) if several else ACTION_KEYS[move.action]
            self._add(ClaimButton(move, text, key, _tiles_of(move, view) if shows else (), self))
        self._place(plan, art)
        self.setVisible(bool(claims))

    def suggest(self, move: Move | None, declaring: bool) -> None:
        for button in self.buttons:
            button.hinted = button.claim == (DECLARING if move and move.action is Action.DECLARE else move)
            button.setChecked(declaring)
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

    def _add(self, button: ClaimButton) -> None:
        button.worded = not self.buttons or self.buttons[-1].claim.action is not button.claim.action
        button.setCheckable(button.claim == DECLARING)
        button.clicked.connect(lambda: self.claimed.emit(button.claim))
        self.buttons.append(button)

    def _place(self, plan: TablePlan, art: Callable[[int, Stance], TileArt]) -> None:
        """Smaller, if there are too many."""
        strip, gap = plan.strip.toRect(), 3
        pixels, tile = 0.44 * strip.height(), (strip.height() - 2 * _EDGE - 4) / TILE_HEIGHT
        natural = sum(button.width_for(pixels, tile) for button in self.buttons)
        scale = min(1, (strip.width() - (gap + 2 * _EDGE) * len(self.buttons)) / max(natural, 1))
        pixels, width, left = pixels * scale, max(int(tile * scale), 3), 0
        for button in self.buttons:
            button.dress(pixels, [art(width, Stance(red=each.red)) for each in button.tiles])
            button.setGeometry(left, 0, int(button.width_for(pixels, width)), strip.height())
            button.show()
            left += button.width() + gap
        self.setGeometry(strip.right() - left + gap, strip.top(), max(left - gap, 0), strip.height())


def _tiles_of(move: Move, view: View) -> list[Held]:
    if view.offered is None:
        return with_reds(move.meld.tiles, view.me.red)
    own = with_reds(without(move.meld.tiles, view.offered), view.me.red if move.red else ())
    return sorted([*own, Held(view.offered, view.latest_red)])
