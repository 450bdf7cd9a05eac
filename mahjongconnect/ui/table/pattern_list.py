"""A rule set's scoring, with a picture for each pattern: all of it from the declarations."""

from dataclasses import replace
from itertools import groupby

from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.core.tiles import shown_face
from mahjongconnect.games.table.cases import read_hand
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Pattern, ScoreLine
from mahjongconnect.games.table.tiles import GroupShape
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.picture import Placed, TilePicture
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.pictures import as_laid
from mahjongconnect.ui.table.words.names import pattern_name, say, tile_list

_TILE_WIDTH = 27
_GAP, _WIDE_GAP = 0.3, 1.0


class PatternList(HelpPage):
    def __init__(self, settings: Settings, rules: Rulebook) -> None:
        super().__init__()
        for paragraph in rules.explain_scoring():
            self.paragraph(say(paragraph))
        self.heading(tr("The patterns"))
        self.paragraph(tr("In each example, melds lie apart on the left, and the winning tile has a frame."))
        self.wanted = QLineEdit(placeholderText=tr("Find a pattern"), clearButtonEnabled=True)
        self.wanted.setAccessibleName(self.wanted.placeholderText())
        self.wanted.textChanged.connect(self._filter)
        self.add(self.wanted)
        self._sections: list[tuple[QWidget, list[PatternCard]]] = []
        for worth, lines in groupby(_by_worth(rules.in_force), rules.worth_of):
            heading = self.heading(say(worth))
            cards = [PatternCard(settings, rules, line.pattern) for line in lines]
            self._sections.append((heading, cards))
            for card in cards:
                self.add(card)
        self._none = label(tr("No pattern has these words."))
        self.add(self._none)
        self._none.hide()

    def _filter(self) -> None:
        words, found = self.wanted.text().casefold().split(), False
        for heading, cards in self._sections:
            for card in cards:
                card.setVisible(all(word in card.words for word in words))
            heading.setVisible(not all(card.isHidden() for card in cards))
            found |= not heading.isHidden()
        self._none.setVisible(not found)


class PatternCard(QWidget):
    def __init__(self, settings: Settings, rules: Rulebook, pattern: Pattern) -> None:
        super().__init__()
        self.pattern, name = pattern, pattern_name(pattern)
        sentences = [say(pattern.meaning), *map(say, rules.remarks_on(pattern))]
        names = {line.pattern.name.text: line.pattern.name for line in rules.in_force}
        if included := [say(names[each]) for each in pattern.excludes if each in names]:
            sentences.append(tr("Not counted besides: {patterns}.").format(patterns=dotted(*included)))
        self.words = f"{name} {say(pattern.meaning)}".casefold()
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 4)
        rows.setSpacing(3)
        rows.addWidget(label(name, bold=True, wrap=True))
        rows.addWidget(label(" ".join(sentences), wrap=True))
        rows.addWidget(_example(settings, rules, pattern))


def _by_worth(lines: tuple[ScoreLine, ...]) -> list[ScoreLine]:
    """The smallest first. Points, doubles and limit hands keep the order in which the rules bring them up."""
    units = list(dict.fromkeys((line.limit, bool(line.doubles)) for line in lines))
    return sorted(
        lines, key=lambda line: (units.index((line.limit, bool(line.doubles))), line.points, line.doubles)
    )


def _example(settings: Settings, rules: Rulebook, pattern: Pattern) -> TilePicture:
    win = read_hand(pattern.example, rules)
    score, red = rules.score(win), set(win.red)
    tiles: list[Placed] = []
    x = 0.0
    for index, group in enumerate(score.groups):
        x += _WIDE_GAP if index == len(win.melds) else _GAP * (group.shape is not GroupShape.SINGLE)
        for face in as_laid(group):
            tiles.append(Placed(shown_face(face, face in red), x))
            red.discard(face)
            x += 1
        if index == score.finished:
            at = group.tiles.index(win.tile) - len(group.tiles)
            tiles[at] = replace(tiles[at], mark=Mark.SELECTED)
    aside = (*win.bonus, *win.dora, *win.ura)
    tiles += [Placed(face, x + _WIDE_GAP + at) for at, face in enumerate(aside)]
    groups = "; ".join(tile_list(each) for each in (*(group.tiles for group in score.groups), aside) if each)
    return TilePicture(settings, tiles, tr("Example: {tiles}").format(tiles=groups), tile_width=_TILE_WIDTH)
