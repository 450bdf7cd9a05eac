"""The score sheet that ends a hand, and the final placings."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.results import HandResult
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.panel import MARGIN, ON_TABLE_STYLE, Choice
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, label
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.dialogs.score_lines import ScoreLines, spoken_score
from mahjongconnect.ui.table.dialogs.standings import chart_of, placings_grid, spoken_placings
from mahjongconnect.ui.table.pictures import indicators_row, winning_picture
from mahjongconnect.ui.table.scene.paint import CENTRE
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.narration import aftermath, game_ending, hand_ending

_STYLE = """
    #panel { background: #0f161a; }
    #panel QScrollArea, #lines { background: transparent; }
    #panel QToolTip { color: #2a1c00; background: #ffe9a8; border: none; padding: 3px; }
    #rule { border: none; background: rgba(255, 255, 255, 50); max-height: 1px; }
    QTabBar::tab { color: #bcc3bf; background: transparent; padding: 2px 8px; margin-bottom: 4px;
        border: none; border-bottom: 2px solid #35434a; }
    QTabBar::tab:selected { color: #ffd980; border-color: #f2c14e; }
    QTabBar::tab:selected:focus { border-color: white; background: #35434a; }
    QScrollBar { background: transparent; width: 8px; }
    QScrollBar::handle { background: #6b7b82; border-radius: 4px; min-height: 16px; }
    QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {
        height: 0; background: none; }
"""
_WIDEST = 800
_GUTTER = 28
_ROOMY_HEIGHT = 540


class Overlay(QFrame):
    """Lies on the table when a hand is over. The first button is the natural next step."""

    def __init__(self, choices: Sequence[Choice], page: QWidget) -> None:
        super().__init__(page)
        self.setObjectName("panel")
        self.setStyleSheet(ON_TABLE_STYLE + _STYLE)
        self.spoken = ""
        self.buttons = [button(choice.text, choice.run) for choice in choices]
        self.buttons[0].setObjectName("primary")
        self.row = QHBoxLayout()
        for each in self.buttons:
            each.setAutoDefault(True)  # so that Enter presses it
            self.row.addWidget(each)

    def appear(self) -> None:
        self.show()
        if self.isVisible():
            announce(self, self.spoken)


class FoldedSheet(Overlay):
    """Buttons alone, where they hide no tile."""

    def __init__(self, choices: Sequence[Choice], middle: QPoint, page: QWidget) -> None:
        super().__init__(choices, page)
        self.row.setContentsMargins(6, 1, 6, 1)
        self.setLayout(self.row)
        self.adjustSize()
        corner = middle - self.rect().center()
        self.move(corner.x(), min(corner.y(), page.height() - self.height()))


class Sheet(Overlay):
    """Built for the size that the page has now."""

    def __init__(
        self,
        game: GameView,
        final: bool,
        remark: str,
        choices: Sequence[Choice],
        settings: Settings,
        page: QWidget,
    ) -> None:
        super().__init__(choices, page)
        self._roomy = roomy = page.height() >= _ROOMY_HEIGHT
        self._width = min(page.width() - 2 * MARGIN, _WIDEST)
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(*((26, 18, 26, 20) if roomy else (14, 6, 14, 10)))
        self._rows.setSpacing(12 if roomy else 5)
        body = self._placings(game) if final else self._hand(game, remark, settings)
        self._rows.addLayout(self.row)
        self.ensurePolished()
        wanted = (
            max(self._rows.totalMinimumHeightForWidth(self._width), self._rows.totalMinimumSize().height())
            + body
        )
        height = min(wanted, page.height() - MARGIN)
        self.setGeometry(
            (page.width() - self._width) // 2, (page.height() - height) // 2, self._width, height
        )

    def _heading(self, title: str, text: str) -> None:
        self.setAccessibleName(title)
        self.spoken = f"{title} \N{EM DASH} {text}"
        lines = QVBoxLayout()
        lines.setSpacing(0)
        for line, name in (
            (label(title, scale=2 if self._roomy else 1.4, bold=True), "title"),
            (label(text, wrap=True), "text"),
        ):
            line.setObjectName(name)
            line.setAlignment(CENTRE)
            lines.addWidget(line)
        self._rows.addLayout(lines)

    def _hand(self, game: GameView, remark: str, settings: Settings) -> int:
        """Returns the height that it would like beyond its least."""
        result = game.hand.result
        assert result is not None
        title, how = hand_ending(result, Company.of(game.hand, game.sitters))
        self._heading(title, f"{how} {remark}".strip())
        columns, standings = QHBoxLayout(), QVBoxLayout()
        scores: list[ScoreLines] = []
        scale = 1.15 if self._roomy else 1
        standings.setSpacing(3)
        columns.setSpacing(_GUTTER)
        for winner in result.winners:
            if winner.win:
                width = min(self._width - 60, 10_000 if self._roomy and not result.winners[1:] else 520)
                self._rows.addWidget(winning_picture(settings, winner.win, winner.score, width))
            scored = ScoreLines(winner.score, game.rules, scale)
            columns.addWidget(
                self._with_losers(scored, game, result, scale) if any(result.others) else scored, 3
            )
            self.spoken += f" {spoken_score(winner.score, game.rules)}"
            scores.append(scored)
        if wins := [each.win for each in result.winners if each.win and each.win.dora]:
            self._rows.addLayout(indicators_row(settings, wins, 24 if self._roomy else 16))
        heading = label(tr("Standings"), bold=True, scale=scale)
        heading.setObjectName("caption")
        standings.addWidget(heading)
        standings.addLayout(placings_grid(game, result.changes, scale))
        self.spoken += f" {spoken_placings(game)}"
        charted = len(game.ledger.results) > 1 and (self._roomy or game.rules.players <= 4 or not scores)
        if charted:
            standings.addWidget(chart_of(game), 1)
        else:
            standings.addStretch()
        columns.addLayout(standings, 2)
        self._rows.addLayout(columns, 1)
        if text := aftermath(game):
            self._rows.addWidget(footnote := label(text, wrap=True))
            footnote.setAlignment(CENTRE)
            self.spoken += f" {text}"
        self.ensurePolished()
        inner = self._width - 2 * self._rows.contentsMargins().left() - _GUTTER * len(scores)
        least, count = standings.minimumSize(), max(len(scores), 1)
        column = min(3 * inner // (3 * count + 2), (inner - least.width()) // count)
        tabs = 2 * self.fontMetrics().lineSpacing() * any(result.others)
        lines = max((each.whole_height(column) + tabs for each in scores), default=0)
        given = max(least.height(), columns.minimumHeightForWidth(inner + _GUTTER * len(scores)))
        return max(lines - given, 60 if charted else 0)

    def _with_losers(
        self, winning: ScoreLines, game: GameView, result: HandResult, scale: float
    ) -> QTabWidget:
        """Where the losing hands score too, each has a tab."""
        names, winner = Company.of(game.hand, game.sitters).names, result.winners[0]
        tabs = QTabWidget(documentMode=True, elideMode=Qt.TextElideMode.ElideMiddle)
        tabs.tabBar().setDrawBase(False)
        tabs.tabBar().setAccessibleName(tr("The score of each hand"))
        pages = [(winner.seat, winner.score, winning)]
        pages += [
            (seat, score, ScoreLines(score, game.rules, scale))
            for seat, score in enumerate(result.others)
            if score and seat != winner.seat
        ]
        for seat, score, page in pages:
            tabs.addTab(page, dotted(names[seat].replace("&", "&&"), number(score.total)))
        return tabs

    def _placings(self, game: GameView) -> int:
        title = game_ending(game)
        won = sum(ME in result.winning_seats for result in game.ledger.results)
        self._heading(
            title,
            trn(
                "You won {won} of {n} hand.", "You won {won} of {n} hands.", len(game.ledger.results), won=won
            ),
        )
        self.spoken += f" {spoken_placings(game)}"
        columns, placings = QHBoxLayout(), QVBoxLayout()
        columns.setSpacing(_GUTTER)
        placings.addStretch()
        placings.addLayout(placings_grid(game, scale=1.4))
        placings.addStretch()
        columns.addLayout(placings, 1)
        columns.addWidget(chart_of(game), 2)
        self._rows.addLayout(columns, 1)
        return 130
