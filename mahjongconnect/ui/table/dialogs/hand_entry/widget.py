"""From clicks or a typed line to a checked and scored hand, or to the reason why there is none."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import case_of_line, read_case
from mahjongconnect.games.table.checking import check_win
from mahjongconnect.games.table.notation import MAX_NOTATION_LENGTH
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Look, TileArt
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, clear_layout, label
from mahjongconnect.ui.table.dialogs.hand_entry.details import DetailsForm, Known
from mahjongconnect.ui.table.dialogs.hand_entry.draft import HAND_SIZE, DraftPart, HandDraft
from mahjongconnect.ui.table.dialogs.hand_entry.palette import TilePalette
from mahjongconnect.ui.table.dialogs.hand_entry.tray import HandTray
from mahjongconnect.ui.table.dialogs.score_lines import ScoreLines, spoken_score
from mahjongconnect.ui.table.words.names import say
from mahjongconnect.ui.table.words.refusals import explain_hand

_TILE_WIDTH = 34


class HandEntry(QWidget):
    """`win` and `score` are set while the hand is a possible one; `message` says what is wrong or lacking."""

    changed = Signal()

    def __init__(self, settings: Settings, rules: Rulebook, known: Known | None = None) -> None:
        super().__init__()
        self._rules, self._known = rules, known or Known()
        self._size = HAND_SIZE - (self._known.won is False)
        self._draft = HandDraft(self._size)
        self._complaint = ""  # about what is typed
        self.win: Win | None = None
        self.score: Score | None = None
        self.lines: ScoreLines | None = None
        art = TileArt(Look.of(settings), _TILE_WIDTH, self.devicePixelRatioF())
        self.tray, self.choices, self.details = HandTray(art), TilePalette(art), DetailsForm()
        example = "123m 78p 234s 99s [777z]" + " 9p" * (self._size == HAND_SIZE)
        self.typed = QLineEdit(
            placeholderText=example, clearButtonEnabled=True, maxLength=MAX_NOTATION_LENGTH + 1
        )
        self.typed.setToolTip(tr("Type or paste the hand, with melds in brackets and the winning tile last."))
        self.message = label(wrap=True)
        self._result = QVBoxLayout()
        self._lay_out()
        self.set_rules(rules)
        self.choices.chosen.connect(self._add)
        self.tray.removed.connect(self._remove)
        self.details.changed.connect(self._refresh)
        self.details.winning_chosen.connect(self._choose_winning)
        self.typed.textEdited.connect(self._read_typed)
        self.setFocusProxy(self.typed)

    def set_rules(self, rules: Rulebook) -> None:
        """The tiles stay, but for those that these rules do not have."""
        self._rules = rules
        with QSignalBlocker(self.details):
            self.details.offer(rules, self._known)
        self.choices.offer(rules)
        if self.typed.text():
            self._read_typed()
            return
        if not rules.bonus_tiles:
            self._draft.bonus.clear()
        if not rules.has_indicators:
            self._draft.indicators.clear()
        self._refresh()

    def show_hand(self, win: Win) -> None:
        self._draft = HandDraft.of(win, self._size)
        with QSignalBlocker(self.details):
            self.details.clear()
            self.details.take(win)
        self._clicked_together()

    def clear(self) -> None:
        self._draft = HandDraft(self._size)
        with QSignalBlocker(self.details):
            self.details.clear()
        self._clicked_together()

    def _lay_out(self) -> None:
        self.details.rows.insertRow(0, tr("As te&xt:"), self.typed)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        left, right, columns, rows = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        left.addWidget(self.choices)
        left.addStretch()
        right.addWidget(self.details)
        right.addWidget(self.message)
        right.addLayout(self._result, 1)
        columns.setSpacing(16)
        columns.addLayout(left)
        columns.addLayout(right, 1)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.tray)
        rows.addLayout(columns, 1)
        QWidget.setTabOrder(list(self.choices.tiles.values())[-1], self.typed)
        QWidget.setTabOrder(self.typed, self.details.winning)

    def _read_typed(self) -> None:
        """The line replaces the tiles, and sets whatever else it names."""
        rules, self._complaint = self._rules, ""
        try:
            case = case_of_line(self.typed.text(), rules)
            self._draft = HandDraft.typed(case, self._size)
            if self._enough:
                self._take(read_case(case, rules))
        except InputError as error:
            self._draft, self._complaint = HandDraft(self._size), explain(error)
        if not rules.has_indicators:
            self._draft.indicators.clear()
        self._refresh()

    def _take(self, win: Win) -> None:
        if win.self_drawn and self._known.self_drawn is False:
            raise InputError("This hand was won on a discard, so it cannot be self-drawn.")
        with QSignalBlocker(self.details):
            self.details.take(win)

    def _add(self, part: DraftPart) -> None:
        self._draft.add(part)
        self._clicked_together()

    def _remove(self, part: DraftPart) -> None:
        self._draft.remove(part)
        self._clicked_together()

    def _choose_winning(self, face: int) -> None:
        self._draft.remove(face)
        self._add(face)

    def _clicked_together(self) -> None:
        """The typed line no longer says what the hand is."""
        self.typed.clear()
        self._complaint = ""
        self._refresh()

    @property
    def _enough(self) -> bool:
        may_have_lost = self._rules.losers_score and self._known.won is None
        return self._draft.missing <= may_have_lost

    def _refresh(self) -> None:
        self.choices.follow(self._draft)
        self.details.follow(self._draft)
        self.tray.show_draft(self._draft, self.details.added_to(self._draft.as_win()).red)
        clear_layout(self._result)
        self.win = self.score = self.lines = None
        text = self._complaint or (self._work_out() if self._enough else self._ask_for_more())
        self.message.setText(text)
        self.message.setVisible(bool(text))
        if self.score is None:
            self._result.addStretch()
        else:
            self.lines = ScoreLines(self.score, self._rules)
            self._result.addWidget(self.lines)
            text = f"{spoken_score(self.score, self._rules)} {text}"
        announce(self, text.strip())
        self.changed.emit()

    def _ask_for_more(self) -> str:
        if self._known.won is False:
            return trn("Add {n} more tile.", "Add {n} more tiles.", self._draft.missing)
        return trn(
            "Add {n} more tile. Add the winning tile last.",
            "Add {n} more tiles. Add the winning tile last.",
            self._draft.missing,
        )

    def _work_out(self) -> str:
        """Returns whatever must be said besides the score."""
        win = self.details.added_to(self._draft.as_win())
        try:
            check_win(win, self._rules)
        except InputError as error:
            return explain_hand(error)
        self.win, self.score = win, self._rules.score(win)
        if self._draft.missing:
            return tr("This is its score if it did not win. Otherwise, add the winning tile.")
        return "" if self.score.legal else say(self._rules.what_it_lacks(self.score))
