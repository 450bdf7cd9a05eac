"""How each kind of drill shows its question, takes an answer and explains it."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.engine.table.settings import ONE_CLICK
from mahjongconnect.games.table.drills import DiscardQuestion, SafeQuestion, ScoreQuestion, WaitsQuestion
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import ME, moves_of
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.games.table.tiles import KINDS
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import dotted, face_name, number
from mahjongconnect.ui.table.dialogs.score_lines import ScoreLines
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.scene.playable import PlayableTable
from mahjongconnect.ui.table.teacher.card import (
    SideCard,
    art_for,
    pressable,
    tile_button,
    tile_strip,
    wrapped_picture,
)
from mahjongconnect.ui.table.words.advice import chance_text, distance_text, useful_text
from mahjongconnect.ui.table.words.drills import (
    circumstances,
    discard_verdict,
    real_waits,
    safe_verdict,
    waits_verdict,
)
from mahjongconnect.ui.table.words.names import say, tile_list
from mahjongconnect.ui.table.words.narration import prompt

_EXPLAINED = 3  # of the best answers, besides the one given


class DrillBoard(QWidget):
    answered = Signal(bool)

    def __init__(self, settings: Settings, room: int) -> None:
        super().__init__()
        self.settings, self.room = settings, room
        self.rows = QVBoxLayout(self)

    def explain(self, card: SideCard) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, self.rect().toRectF(), self.settings.felt)

    def _captioned(
        self, caption: str, groups: Iterable[Sequence[Face]], widest: int, marked: int | None = None
    ) -> QWidget:
        column = QVBoxLayout(whole := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(label(caption, bold=True), 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(wrapped_picture(self.settings, groups, self.room - 24, widest, marked))
        return whole


class TableBoard(DrillBoard):
    """A position on the table, answered by a discard."""

    def __init__(self, question: DiscardQuestion | SafeQuestion, settings: Settings, room: int) -> None:
        super().__init__(settings, room)
        self.question, self._chosen = question, 0
        self.table = table = PlayableTable(settings)
        table.guide.wanted = False
        table.takes_input = table.lesson = True
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.addWidget(table)
        self.setFocusProxy(table)
        view = question.view._replace(chair=0)  # so that the player keeps the same emblem
        table.show_view(view, alone_against(["greedy"] * (view.rules.players - 1)), None)
        table.ask(moves_of(view, Action.DISCARD), None)
        table.write_note(prompt(view, table.company, view.legal, ONE_CLICK.of(settings)), Voice.PLAIN)
        table.moved.connect(self._answer)

    def explain(self, card: SideCard) -> None:
        question, chosen = self.question, self._chosen
        if isinstance(question, DiscardQuestion):
            card.say(discard_verdict(question, chosen))
            for tile in dict.fromkeys((*list(question.outlooks)[:_EXPLAINED], chosen)):
                after = question.outlooks[tile]
                self._add_line(
                    card,
                    tile,
                    dotted(distance_text(after.distance), useful_text(after)),
                    [draw.tile for draw in after.draws if draw.unseen],
                )
            return
        card.say(safe_verdict(question, chosen))
        for tile in dict.fromkeys((*list(question.risks)[:_EXPLAINED], chosen)):
            self._add_line(
                card, tile, dotted(chance_text(question.risks[tile].chance), say(question.risks[tile].why))
            )
        for line in real_waits(question, self.table.company):
            card.say(line, "caption")

    def _answer(self, move: Move) -> None:
        question, self._chosen = self.question, move.tile
        best = next(iter(question.outlooks if isinstance(question, DiscardQuestion) else question.risks))
        self.table.takes_input = False
        self.table.write_note("", Voice.PLAIN)
        self.table.ask((), Move(ME, Action.DISCARD, best))
        self.answered.emit(question.accepts(move.tile))

    def _add_line(self, card: SideCard, tile: Face, text: str, helpers: Sequence[Face] = ()) -> None:
        grid, face = QGridLayout(), QLabel()
        face.setPixmap(tile_strip(art_for(card, self.settings, 30), [tile]))
        face.setAccessibleName(face_name(tile))
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(1, 1)
        grid.addWidget(face, 0, 0, 3, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(words := label(text, wrap=True), 1, 1)
        if tile == self._chosen:
            grid.addWidget(label(tr("Your choice"), bold=True), 0, 1)
        if 0 < len(helpers) <= (card.room - 50) // 15:
            grid.addWidget(strip := QLabel(), 2, 1)
            strip.setPixmap(
                tile_strip(art_for(card, self.settings, min(24, (card.room - 50) // len(helpers))), helpers)
            )
            strip.setAccessibleName(tile_list(helpers))
        words.setAccessibleName(f"{face_name(tile)}: {text}")
        card.body.addLayout(grid)


class WaitsBoard(DrillBoard):
    def __init__(self, question: WaitsQuestion, settings: Settings, room: int, height: int) -> None:
        super().__init__(settings, room)
        self.question, self.tiles = question, list[QPushButton]()
        self.check = pressable(tr("Check", "an answer"), self._answer)
        self.check.setObjectName("primary")
        self.check.setEnabled(False)
        art, grid = art_for(self, settings, min(46, height // 14, room // 16)), QGridLayout()
        grid.setSpacing(4)
        for tile in range(KINDS):
            self.tiles.append(
                pressed := tile_button(art, [tile], lambda: self.check.setEnabled(bool(self._chosen)))
            )
            pressed.setCheckable(True)
            pressed.setStyleSheet("* { padding: 3px; min-width: 0; } :checked { background: #f2c14e; }")
            grid.addWidget(pressed, *divmod(tile, 9))
        grid.addWidget(self.check, 4, 3, 1, 3)
        self.rows.addStretch()
        self.rows.addWidget(self._captioned(tr("Your hand"), [question.hand], 64))
        self.rows.addStretch()
        self.rows.addLayout(_centred(grid))
        self.rows.addStretch()
        self.setFocusProxy(self.tiles[0])

    @property
    def _chosen(self) -> frozenset[Face]:
        return frozenset(tile for tile, pressed in enumerate(self.tiles) if pressed.isChecked())

    def explain(self, card: SideCard) -> None:
        for line in waits_verdict(self.question, self._chosen):
            card.say(line)
        for tile, groups in self.question.waits.items():
            parts = sorted(group.tiles for group in groups)
            marked = [each for part in parts for each in part].index(tile)
            card.say(face_name(tile), "caption")
            card.body.addWidget(wrapped_picture(self.settings, parts, card.room, card.room // 10, marked))

    def _answer(self) -> None:
        self.check.setEnabled(False)
        for pressed in self.tiles:
            pressed.setEnabled(pressed.isChecked())
            pressed.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            pressed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.answered.emit(self.question.accepts(self._chosen))


class ScoreBoard(DrillBoard):
    def __init__(
        self, question: ScoreQuestion, rules: RuleSet, settings: Settings, room: int, height: int
    ) -> None:
        super().__init__(settings, room)
        self.question, self._rules, win = question, rules, question.win
        widest, beside, answers = (
            min(56, height // 13, room // (len(win.concealed) + 4)),
            QHBoxLayout(),
            QGridLayout(),
        )
        concealed = [*(meld.tiles for meld in win.melds if meld.concealed), win.concealed, (win.tile,)]
        self.rows.addStretch()
        self.rows.addWidget(
            self._captioned(tr("In your hand"), concealed, widest, sum(map(len, concealed)) - 1)
        )
        if claimed := [meld.tiles for meld in win.melds if not meld.concealed]:
            self.rows.addWidget(self._captioned(tr("Claimed", "sets"), claimed, widest))
        for caption, tiles in (
            (tr("Bonus tiles"), win.bonus),
            (tr("Dora indicators"), win.dora),
            (tr("Ura indicators"), win.ura),
        ):
            if tiles:
                beside.addWidget(self._captioned(caption, [tiles], 3 * widest // 4))
        self.rows.addLayout(beside)
        self.rows.addWidget(
            facts := label("\n".join(circumstances(win, rules.winds_score)), wrap=True, scale=1.1)
        )
        facts.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.totals = {
            total: pressable(number(total), partial(self._answer, total)) for total in question.totals
        }
        for column, pressed in enumerate(self.totals.values()):
            pressed.setStyleSheet("* { font-size: 20px; font-weight: bold; padding: 8px 18px; }")
            pressed.setCheckable(True)
            answers.addWidget(pressed, 0, column)
        self.rows.addStretch()
        self.rows.addLayout(_centred(answers))
        self.rows.addStretch()
        self.setFocusProxy(self.totals[question.totals[0]])

    def explain(self, card: SideCard) -> None:
        card.body.addWidget(ScoreLines(self.question.score, self._rules), 100)

    def _answer(self, total: int) -> None:
        for pressed in self.totals.values():
            pressed.setEnabled(False)
        self.answered.emit(self.question.accepts(total))


def _centred(grid: QGridLayout) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addStretch()
    row.addLayout(grid)
    row.addStretch()
    return row
