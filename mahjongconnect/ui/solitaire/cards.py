"""The gallery's grid of cards."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mahjongconnect.games.solitaire.difficulty import HARDEST, grade
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.theme import DISABLED, GOLD
from mahjongconnect.ui.solitaire.model import GalleryModel, Index

NARROWEST = 132
PADDING = 7
PICTURE_HEIGHT = 100
BADGE = 26


def _star_area(card: QRect) -> QRect:
    return QRect(card.right() - PADDING - BADGE, card.top() + PADDING, BADGE, BADGE)


class CardView(QListView):
    star_clicked = Signal(int)

    def __init__(self, model: GalleryModel) -> None:
        super().__init__()
        self.gallery = model
        self.setModel(model)
        self.setItemDelegate(_Card(self))
        self.setAccessibleName(tr("Layouts"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setSelectionRectVisible(False)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 4
        height = PICTURE_HEIGHT + 2 * self.fontMetrics().height() + 2 * PADDING + 6
        self.setGridSize(QSize(room // max(1, room // NARROWEST), height))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(24)  # Qt's own step is a whole card

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._on_star(event):
            self.star_clicked.emit(self.indexAt(event.position().toPoint()).row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._on_star(event):
            self.mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            super().mouseDoubleClickEvent(event)

    def _on_star(self, event: QMouseEvent) -> bool:
        index = self.indexAt(point := event.position().toPoint())
        return index.isValid() and _star_area(self.visualRect(index)).contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.gallery.shown:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, tr("No layout matches.")
                )


class _Card(QStyledItemDelegate):
    def __init__(self, view: CardView) -> None:
        super().__init__(view)
        self._model = view.gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self.parent()
        assert isinstance(view, CardView)
        return view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, card, palette = self._model, option.rect, option.palette
        entry = model.shown[index.row()]
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected or hovered or focused:
            accent = palette.color(palette.ColorGroup.Active, palette.ColorRole.Highlight)
            painter.setPen(QPen(accent, 3 if focused else 1.5) if selected or focused else Qt.PenStyle.NoPen)
            accent.setAlpha(60 if selected else 28)
            painter.setBrush(accent)
            painter.drawRoundedRect(QRectF(card).adjusted(2, 2, -2, -2), 9, 9)

        picture = QRect(
            card.left() + PADDING, card.top() + PADDING, card.width() - 2 * PADDING, PICTURE_HEIGHT
        )
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(picture.topLeft(), model.preview(entry, picture.size(), ratio))
        if (favourite := entry.id in model.favourites) or hovered or selected:
            _paint_star(painter, QRectF(_star_area(card)).center(), favourite)
        if model.is_cleared(entry):
            _paint_tick(painter, QPointF(picture.left() + BADGE / 2, picture.top() + BADGE / 2))

        line = QRect(
            picture.left() + 2, picture.bottom() + 5, picture.width() - 4, option.fontMetrics.height()
        )
        best = model.best(entry)
        best_text = "" if best is None else "  " + tr("Best {count}").format(count=best)
        bold = QFont(option.font)
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(palette.text().color())
        name = painter.fontMetrics().elidedText(entry.name, Qt.TextElideMode.ElideRight, line.width())
        room = line.width() - painter.fontMetrics().horizontalAdvance(name)
        painter.drawText(line, 0, name)
        painter.setFont(option.font)
        painter.setPen(palette.placeholderText().color())
        if option.fontMetrics.horizontalAdvance(best_text) <= room:  # the details show it in any case
            painter.drawText(line, Qt.AlignmentFlag.AlignRight, best_text)
        line.translate(0, line.height())
        painter.drawText(line, 0, trn("{n} tile", "{n} tiles", entry.tiles))
        if entry.clear_share is not None:
            _paint_pips(painter, QRectF(line), grade(entry.clear_share))
        painter.restore()


def _paint_pips(painter: QPainter, line: QRectF, lit: int) -> None:
    for pip in range(HARDEST):
        painter.setPen(QPen(QColor(GOLD if pip < lit else DISABLED), 1))
        painter.setBrush(QColor(GOLD) if pip < lit else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(line.right() - 4 - 9 * (HARDEST - 1 - pip), line.center().y()), 2.8, 2.8)


def _paint_star(painter: QPainter, centre: QPointF, lit: bool) -> None:
    points = [
        centre
        + QPointF(math.sin(tip * math.pi / 5), -math.cos(tip * math.pi / 5)) * (3.9 if tip % 2 else 8.5)
        for tip in range(10)
    ]
    painter.setPen(QPen(QColor("#5b3c00" if lit else "#e8fff4"), 1.2))
    painter.setBrush(QColor("#ffcf33" if lit else "#70000000"))
    painter.drawPolygon(QPolygonF(points))


def _paint_tick(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(QColor("#0a2b23"), 1))
    painter.setBrush(QColor("#8fe3b4"))
    painter.drawEllipse(centre, 8, 8)
    painter.setPen(QPen(QColor("#0a2b23"), 2, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([centre + QPointF(-4, 0), centre + QPointF(-1, 3), centre + QPointF(4, -3)])
