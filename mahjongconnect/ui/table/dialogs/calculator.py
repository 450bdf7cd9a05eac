"""The score calculator, for people who play with real tiles."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import CLASSIC, Face
from mahjongconnect.engine.table.setup import next_setup, variant_of
from mahjongconnect.games.table.cases import case_of_line, read_case
from mahjongconnect.games.table.checking import check_win
from mahjongconnect.games.table.hand.moves import MoveRefusal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.scoring.win import Situation, Win
from mahjongconnect.games.table.tiles import BONUS, NO_TILE, Group, GroupShape
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Look, TileArt
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, clear_layout, combo, label
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.dialogs.draft import DraftPart, HandDraft
from mahjongconnect.ui.table.dialogs.score_lines import ScoreLines, spoken_score
from mahjongconnect.ui.table.scene.spots import meld_faces
from mahjongconnect.ui.table.words.names import say, tile_list, variant_title, wind_name
from mahjongconnect.ui.table.words.narration import meld_name, refusal

_TILE_WIDTH = 34


class _PaletteButton(QToolButton):
    def __init__(self, art: TileArt, face: Face, name: str) -> None:
        super().__init__(autoRaise=True)
        self.setIcon(QIcon(art.plain(face)))
        self.setIconSize(art.plain(face).deviceIndependentSize().toSize())
        self.setFixedSize(self.iconSize() + QSize(4, 4))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class CalculatorDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Score Calculator"))
        self._art = TileArt(Look.of(settings), _TILE_WIDTH, self.devicePixelRatioF())
        self._entry = HandDraft()
        own = next_setup(settings).rules
        self._rule_sets = {variant_of(rules): rules for rules in (*map(preset, REGISTRY), own)}
        self.rules = combo(((name, variant_title(name)) for name in self._rule_sets), variant_of(own))
        self.way = QComboBox()
        self.besides: dict[Situation, QCheckBox] = {}  # the situations that go with any way of winning
        self._switches = QGridLayout()
        self.typed = QLineEdit(placeholderText="123m 78p 234s 99s [777z] 9p", clearButtonEnabled=True)
        self._complaint = ""  # about what is typed
        self._extras = Win((), (), NO_TILE)  # what only a typed line can say
        self.seat, self.round = (combo(((wind, wind_name(wind)) for wind in range(4)), 0) for _ in range(2))
        self.winning = QComboBox()
        self.kinds = {QRadioButton(text): kind for text, kind in _kinds()}
        self.palette_tiles = {face: _PaletteButton(self._art, face, face_name(face)) for face in CLASSIC}
        self.hand_tiles: list[QToolButton] = []
        self.message = label(wrap=True)
        self.lines: ScoreLines | None = None
        self._hand, self._result, self._form = QHBoxLayout(), QVBoxLayout(), QFormLayout()
        self._lay_out()
        for face, tile in self.palette_tiles.items():
            tile.clicked.connect(partial(self._add, face))
        self._offer_ways()
        self.rules.currentIndexChanged.connect(self._choose_rules)
        self.typed.textEdited.connect(self._read_typed)
        for box in (self.way, self.seat, self.round):
            box.currentIndexChanged.connect(self._refresh)
        self.winning.activated.connect(self._choose_winning)
        for kind in self.kinds:
            kind.clicked.connect(self._refresh)
        next(iter(self.kinds)).setChecked(True)
        self._refresh()
        self.palette_tiles[0].setFocus()

    def _lay_out(self) -> None:
        kinds, palette = QGridLayout(), QGridLayout()
        for index, kind in enumerate(self.kinds):
            kinds.addWidget(kind, *divmod(index, 3))
        palette.setSpacing(0)
        for face, tile in self.palette_tiles.items():
            palette.addWidget(tile, *((4, face - BONUS.start) if face in BONUS else divmod(face, 9)))
        self._form.addRow(tr("&Rules:"), self.rules)
        self._form.addRow(tr("As te&xt:"), self.typed)
        self.typed.setToolTip(tr("Type or paste the hand, with melds in brackets and the winning tile last."))
        self._form.addRow(tr("Winning &tile:"), self.winning)
        self._form.addRow(tr("&Won:"), self.way)
        self._form.addRow(self._switches)
        self._form.addRow(tr("&Seat wind:"), self.seat)
        self._form.addRow(tr("R&ound wind:"), self.round)
        left, right, columns, foot = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        left.addWidget(label(tr("A click on a tile adds:"), bold=True))
        left.addLayout(kinds)
        left.addLayout(palette)
        left.addStretch()
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        right.addLayout(self._form)
        right.addSpacing(6)
        right.addWidget(self.message)
        right.addLayout(self._result, 1)
        columns.setSpacing(16)
        columns.addLayout(left)
        columns.addLayout(right, 1)
        tray = QWidget()
        tray.setObjectName("tray")
        tray.setStyleSheet(
            "#tray { background: #174a3b; border-radius: 8px; } #tray QLabel { color: #e4e8e6; }"
        )
        tray.setLayout(self._hand)
        tray.setFixedHeight(2 * _TILE_WIDTH + 8)
        self._hand.setSpacing(0)
        self._hand.setContentsMargins(6, 0, 6, 0)
        foot.addWidget(button(tr("C&lear"), self._clear))
        foot.addStretch()
        foot.addWidget(button(tr("Close"), self.reject))
        rows = QVBoxLayout(self)
        rows.addWidget(tray)
        rows.addLayout(columns, 1)
        rows.addLayout(foot)
        self.resize(QSize(790, 540).boundedTo(self.screen().availableSize() * 0.95))

    @property
    def _rules(self) -> RuleSet:
        return self._rule_sets[self.rules.currentData()]

    def _offer_ways(self) -> None:
        chosen = self.way.currentText()
        self.way.blockSignals(True)
        self.way.clear()
        self.way.addItems([text for text, *_ in _ways(self._rules)])
        self.way.setCurrentText(chosen)
        self.way.blockSignals(False)
        clear_layout(self._switches)
        self.besides = {
            each: QCheckBox(say(each.label)) for each in self._rules.situations if each.self_drawn is None
        }
        for index, switch in enumerate(self.besides.values()):
            self._switches.addWidget(switch, *divmod(index, 2))
            switch.clicked.connect(self._refresh)
        self._form.setRowVisible(self._switches, bool(self.besides))

    def _choose_rules(self) -> None:
        self._offer_ways()
        self._refresh()

    def _read_typed(self) -> None:
        """The line replaces the tiles, and sets whatever else it names."""
        rules, self._complaint = self._rules, ""
        try:
            case = case_of_line(self.typed.text(), rules)
            self._entry = HandDraft.typed(case)
            if not self._entry.missing:
                self._take_details(read_case(case, rules))
        except InputError as error:
            self._entry, self._complaint = HandDraft(), explain(error)
        self._refresh()

    def _take_details(self, win: Win) -> None:
        self._extras = win
        ways = enumerate(_ways(self._rules))
        named = [at for at, (_, _, own) in ways if own and own[0] in win.situations] or [1] * win.self_drawn
        for box, index in (
            (self.way, min(named, default=None)),
            (self.seat, win.seat_wind),
            (self.round, win.round_wind),
        ):
            if index is not None:
                box.setCurrentIndex(index)
        for situation, switch in self.besides.items():
            switch.setChecked(switch.isChecked() or situation in win.situations)

    def _clicked_together(self) -> None:
        """The typed line no longer says what the hand is."""
        self.typed.clear()
        self._complaint, self._extras = "", Win((), (), NO_TILE)
        self._refresh()

    def _part(self, face: Face) -> DraftPart:
        """What a click on this tile would add."""
        kind = next(kind for choice, kind in self.kinds.items() if choice.isChecked())
        return Group(kind[0], face, kind[1]) if kind and face not in BONUS else face

    def _add(self, face: Face) -> None:
        self._entry.add(self._part(face))
        if self._entry.missing < 3:
            next(iter(self.kinds)).setChecked(True)
        self._clicked_together()

    def _remove(self, part: DraftPart) -> None:
        self._entry.remove(part)
        self._clicked_together()

    def _clear(self) -> None:
        self._entry = HandDraft()
        self._clicked_together()

    def _choose_winning(self) -> None:
        self._entry.remove(face := self.winning.currentData())
        self._entry.add(face)
        self._refresh()

    def _refresh(self) -> None:
        rules = self._rules
        if not rules.bonus_tiles:
            self._entry.bonus.clear()
        for face, tile in self.palette_tiles.items():
            tile.setEnabled(self._entry.can_add(self._part(face)))
            tile.setVisible(face not in BONUS or rules.bonus_tiles)
        self._form.setRowVisible(self.seat, rules.winds_score or rules.bonus_tiles)
        self._form.setRowVisible(self.round, rules.winds_score)
        self.winning.clear()
        for face in sorted(set(self._entry.concealed)):
            self.winning.addItem(face_name(face), face)
        if self._entry.concealed:
            self.winning.setCurrentIndex(self.winning.findData(self._entry.concealed[-1]))
        self._show_hand()
        self._show_score()

    def _show_hand(self) -> None:
        clear_layout(self._hand)
        self.hand_tiles = []
        entry = self._entry
        groups: list[list[tuple[Face, DraftPart]]] = [
            [(face, meld) for face in meld_faces(meld, self._rules)] for meld in entry.melds
        ]
        for faces in (sorted(entry.concealed[:-1]), entry.concealed[-1:], sorted(entry.bonus)):
            groups.append([(face, face) for face in faces])
        count = sum(map(len, groups))
        shrink = min(1, (self.width() - 100) / (max(count, 1) * (_TILE_WIDTH + 6)))
        self._hand.addStretch()
        for group in filter(None, groups):
            for face, part in group:
                name = meld_name(part) if isinstance(part, Group) else face_name(part)
                tile = _PaletteButton(self._art, face, tr("Remove {tiles}").format(tiles=name))
                tile.setIconSize(tile.iconSize() * shrink)
                tile.setFixedSize(tile.iconSize())
                tile.setStyleSheet("QToolButton { border: none; } QToolButton:focus { background: white; }")
                tile.clicked.connect(partial(self._remove, part))
                self._hand.addWidget(tile)
                self.hand_tiles.append(tile)
            self._hand.addSpacing(10)
        if not count:
            self._hand.addWidget(label(tr("The hand appears here. Click a tile in it to take it out again.")))
        self._hand.addStretch()

    def _show_score(self) -> None:
        clear_layout(self._result)
        self.lines, missing = None, self._entry.missing
        if self._complaint:
            text = self._complaint
        elif missing:
            text = trn(
                "Add {n} more tile. Add the winning tile last.",
                "Add {n} more tiles. Add the winning tile last.",
                missing,
            )
        else:
            text = self._score()
        self.message.setText(text)
        self.message.setVisible(bool(text))
        if self.lines is None:
            self._result.addStretch()
        announce(self, text)

    def _score(self) -> str:
        """Shows the score, or returns why there is none."""
        rules, (*held, tile) = self._rules, self._entry.concealed
        _, self_drawn, way = _ways(rules)[self.way.currentIndex()]
        besides = tuple(each for each, switch in self.besides.items() if switch.isChecked())
        winds = (self.seat.currentData(), self.round.currentData())
        win = Win(
            tuple(sorted(held)),
            tuple(self._entry.melds),
            tile,
            self_drawn,
            way + besides,
            *winds,
            tuple(sorted(self._entry.bonus)),
            self._extras.dora,
            self._extras.ura,
            self._extras.red,
        )
        try:
            check_win(win, rules)
        except InputError as error:
            for key in error.values.keys() & {"tile", "waits"}:  # names, in place of the notation
                error.values[key] = tile_list(parse_tiles(str(error.values[key])))
            return explain(error)
        scored = rules.score(win)
        self.lines = ScoreLines(scored, rules)
        self._result.addWidget(self.lines)
        announce(self, spoken_score(scored, rules))
        return "" if scored.legal else refusal(MoveRefusal.WORTH_TOO_LITTLE)


def _kinds() -> list[tuple[str, tuple[GroupShape, bool] | None]]:
    return [
        (tr("Concealed tile"), None),
        (tr("Chow from it"), (GroupShape.CHOW, False)),
        (tr("Pung", "a set, not the claim"), (GroupShape.PUNG, False)),
        (tr("Concealed kong"), (GroupShape.KONG, True)),
        (tr("Kong", "a set, not the claim"), (GroupShape.KONG, False)),
    ]


def _ways(rules: RuleSet) -> list[tuple[str, bool, tuple[Situation, ...]]]:
    """Those that say where the winning tile came from."""
    return [
        (tr("On a discard"), False, ()),
        (tr("On a tile from the wall"), True, ()),
        *(
            (say(each.label), each.self_drawn, (each,))
            for each in rules.situations
            if each.self_drawn is not None
        ),
    ]
