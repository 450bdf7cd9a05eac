"""The guide's panel under the hand."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from mahjongconnect.core.tiles import Face
from mahjongconnect.engine.table.settings import GROUP_HAND, SHOW_GUIDE
from mahjongconnect.games.table.coach.remarks import safety, warnings
from mahjongconnect.games.table.guide import Draw, Guide, Outlook, WinningTile, guide
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, face_name
from mahjongconnect.ui.table.scene.guide_marks import bunches_of, dangers_of
from mahjongconnect.ui.table.scene.marks import Badge, Bunch
from mahjongconnect.ui.table.scene.paint import FAINT, GOLD, INK, LEFT, SMALLEST, fill, text_width, write
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan
from mahjongconnect.ui.table.scene.table import TableScene
from mahjongconnect.ui.table.words.advice import distance_text, if_drawn_text, outlook_lines, outlook_text
from mahjongconnect.ui.table.words.names import say, sentences

_POOR = "#ffa896"
_LEAST_PITCH = 20  # pixels for a tile and its count; any smaller could not be read, and are left out
_LEAST_WIN_PITCH = 50  # for a winning tile and its score
_WORDS_SHARE = 0.45  # of the strip, where tiles follow and the words can do with no more
_WIN_WORDS = 11  # the room beside a winning tile, in heights of the lettering


class GuidePanel:
    def __init__(self, table: TableScene) -> None:
        self._table = table
        self._found: tuple[View, Guide] | None = None
        self.lines: tuple[str, ...] = ()  # none while it is hidden
        self.spoken = ""
        self.warning = ""  # the rule set's own, for the note beside the panel
        self.safety = ""  # why the tile that is looked at is safe, for the same note
        self.wanted: bool | None = None  # whatever the preference

    @property
    def _guided(self) -> View | None:
        """The view on show, if the guide has anything to say of it."""
        table, view = self._table, self._table.view
        wanted = SHOW_GUIDE.of(table.settings) if self.wanted is None else self.wanted
        hidden = table.covered or table.preparing
        return view if wanted and view and view.hand and not (view.result or hidden) else None

    def bunches(self) -> Sequence[Bunch]:
        view = self._guided
        return bunches_of(view) if view and GROUP_HAND.of(self._table.settings) else ()

    def dangers(self) -> Mapping[Face, Badge]:
        return dangers_of(view) if (view := self._guided) else {}

    def show(self, looked_at: Sequence[Face], declaring: bool = False) -> None:
        """For the first of these that can be discarded, or else for the hand as it waits."""
        table, view, plan = self._table, self._guided, self._table.plan
        if not (view and plan):
            self.lines, self.spoken, self.warning, self.safety = (), "", "", ""
            table.unfit("guide")
            return
        if self._found is None or self._found[0] is not view:
            self._found = view, guide(view)
        found = self._found[1]
        face = next((face for face in looked_at if face in found.discards), None)
        self.warning = " ".join(map(say, warnings(view, face, declaring)))
        safe = None if face is None else safety(view).get(face)
        self.safety = say(safe.why) if safe else ""
        outlook = found.waiting if face is None else found.discards[face]
        backward = bool(outlook and outlook.distance > max(found.distance, bool(found.lacks)))
        self.spoken = ""
        if found.lacks and face is None:
            head, detail, outlook = tr("Complete, but not worth enough"), say(found.lacks), None
            self.spoken = sentences(head, detail)
        elif outlook:
            head, detail = outlook_lines(outlook, backward)
            self.spoken = outlook_text(outlook, backward)
        else:
            head, detail = (
                distance_text(found.distance),
                tr("Point at a tile to see what would help without it"),
            )
        full = detail
        if face is not None:
            full = tr("Without {face}: {useful}").format(face=face_name(face), useful=detail)
        self.lines = (head, full)
        outlook = None if backward else outlook
        shown = (plan.guide, table.art, view.rules, head, (full, detail), outlook, backward)
        table.fit("guide", shown, plan.guide, lambda painter: paint_guide(painter, plan, *shown))


def paint_guide(
    painter: QPainter,
    plan: TablePlan,
    strip: QRectF,
    art: Callable[[int], TileArt],
    rules: Rulebook,
    head: str,
    details: tuple[str, str],
    outlook: Outlook | None,
    backward: bool,
) -> None:
    """Two lines, and beside them the tiles that would help. The second of `details` is for want of room."""
    strip, text, small = strip.adjusted(0, 1, 0, -1), plan.text, max(0.82 * plan.text, 10)
    pad = 0.8 * text
    wins = outlook.wins if outlook else ()
    draws: Sequence[Draw | WinningTile] = wins or (outlook.draws if outlook else ())
    full, brief = details

    def least(detail: str) -> float:
        return max(text_width(head, SMALLEST, True), text_width(detail, SMALLEST)) + 2

    most = strip.width() - 3 * pad - len(draws) * (_LEAST_WIN_PITCH if wins else _LEAST_PITCH)
    if not draws or least(brief) > most:
        draws, most = (), strip.width() - 2 * pad
    detail = full if least(full) <= most else brief
    words = min(max(text_width(head, text, True), text_width(detail, small)) + 2, most)
    if draws:
        words = min(words, max(_WORDS_SHARE * strip.width(), least(detail)))
    room = (strip.width() - words - 3 * pad) / max(len(draws), 1)
    tile = (strip.height() - 6) / TILE_HEIGHT
    if wins:
        pitch = min(room, 1.3 * tile + _WIN_WORDS * small)
        tile = min(tile, 0.4 * pitch)
    else:
        pitch = min(room, 1.25 * tile + 1.6 * small)
        tile = min(tile, (pitch - 0.65 * small) / 1.2)
    high = strip.height() if detail else 2 * text
    area = QRectF(0, 0, words + 2 * pad + (pad / 2 + pitch * len(draws) if draws else 0), high)
    area.moveCenter(strip.center())
    fill(painter, area, QColor(4, 10, 12, 130), 0.26 * area.height())

    def two_lines(left: float, width: float, upper: str, lower: str, pixels: float, poor: bool) -> None:
        half = QRectF(left, area.center().y() - (1.25 if lower else 0.68) * text, width, 1.35 * text)
        write(painter, half, upper, pixels, _POOR if poor else GOLD, LEFT, bold=True)
        write(painter, half.translated(0, 1.2 * text), lower, small, FAINT, LEFT)

    two_lines(area.left() + pad, words, head, detail, text, backward)
    tiles = art(max(int(tile), 3))
    for index, draw in enumerate(draws):
        left = tiles.snap(area.left() + words + 2 * pad + index * pitch)
        painter.setOpacity(1 if draw.unseen else 0.45)
        painter.drawPixmap(
            QPointF(left, tiles.snap(area.center().y() - (tiles.height + tiles.wall) / 2)),
            tiles.plain(draw.tile),
        )
        left, width = left + tiles.width + tiles.wall + 2, pitch - tiles.width - tiles.wall - 4
        count = f"×{draw.unseen}" if width > 1.2 * small else str(draw.unseen)
        unseen = trn("{n} left", "{n} left", draw.unseen)
        if not wins:
            write(painter, QRectF(left, area.top(), width + 4, area.height()), count, small, INK, LEFT)
            continue
        win = wins[index]
        poor, amount = bool(win.claimed_lacks), say(rules.amount(win.claimed))
        if width > 8 * small:
            two_lines(left + 2, width - 2, dotted(unseen, amount), if_drawn_text(win), small, poor)
        else:
            fits = text_width(amount, small, True) < width
            upper = amount if fits else str(win.claimed)
            two_lines(left, width, upper, unseen if width > 3 * small else count, small, poor)
