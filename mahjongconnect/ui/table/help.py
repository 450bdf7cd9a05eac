"""How to play Table Mahjong."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout, QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.table.setup import next_setup
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.options import DealerStays, KongShows
from mahjongconnect.games.table.rules import find_preset, rules_from_json
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.dialogs.house_rules import RulesChoice
from mahjongconnect.ui.table.pattern_list import PatternList
from mahjongconnect.ui.table.pictures import hand_picture
from mahjongconnect.ui.table.words.names import action_name, say


class TableHelp(QWidget):
    """Two pages for each rule set, built as they are asked for. It opens on the rules in use."""

    def __init__(self, settings: Settings, record: Record | None) -> None:
        super().__init__()
        own = rules_from_json(record.options["rules"]) if record else next_setup(settings).rules
        self._settings = settings
        self.rules = RulesChoice(settings, own)
        self.playing, self.scoring = QRadioButton(tr("&Playing")), QRadioButton(tr("&Scoring and patterns"))
        self.playing.setChecked(True)
        caption = label(tr("&Rules:"))
        caption.setBuddy(self.rules)
        head, self._rows = QHBoxLayout(), QVBoxLayout(self)
        head.setContentsMargins(20, 10, 20, 0)
        head.setSpacing(10)
        for each in (caption, self.rules, self.playing, self.scoring):
            head.addWidget(each)
        head.addStretch()
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.addLayout(head)
        self.page = self._add_page()
        self.rules.currentIndexChanged.connect(self._turn)
        self.scoring.toggled.connect(self._turn)

    def _turn(self) -> None:
        self.page.hide()
        self.page.deleteLater()
        self.page = self._add_page()

    def _add_page(self) -> HelpPage:
        rules = self.rules.rules
        page = (
            PatternList(self._settings, rules)
            if self.scoring.isChecked()
            else _playing(self._settings, rules)
        )
        page.setAccessibleName(self.rules.currentText())
        self._rows.addWidget(page, 1)
        QWidget.setTabOrder(self.scoring, page)
        for field in page.findChildren(QLineEdit):
            QWidget.setTabOrder(page, field)
        self.setFocusProxy(page)
        return page


def _playing(settings: Settings, rules: RuleSet) -> HelpPage:
    page = HelpPage()
    if (base := find_preset(rules.preset)).rules == rules:
        page.paragraph(say(base.summary))
    _explain_hands(page, settings)
    _explain_play(page, settings, rules)
    _explain_course(page, rules)
    return page


def _explain_hands(page: HelpPage, settings: Settings) -> None:
    picture = partial(hand_picture, settings, tile_width=32)
    page.heading(tr("Four sets and a pair"))
    page.paragraph(
        tr(
            "You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a "
            "pair. The quickest way to learn is Learn Table Mahjong, in the Help menu."
        )
    )
    page.pictures(picture("234m 678p 555s 777z 99p", tr("A winning hand")))
    page.pictures(
        picture("456s", tr("Chow: three in a row in one suit")),
        picture("888p", tr("Pung: three alike")),
        picture("3333m", tr("Kong: four alike")),
        picture("11z", tr("Pair")),
    )
    page.heading(tr("The tiles"))
    page.paragraph(
        tr(
            "There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and "
            "make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples."
        )
    )
    page.pictures(
        picture("1259m", tr("Characters")), picture("1259p", tr("Circles")), picture("1259s", tr("Bamboo"))
    )
    page.pictures(
        picture("1234z", tr("Winds: East, South, West, North")),
        picture("567z", tr("Dragons: white, green, red")),
    )


def _explain_play(page: HelpPage, settings: Settings, rules: RuleSet) -> None:
    page.heading(tr("Your turn"))
    page.paragraph(
        tr(
            "Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to "
            "discard it. Play passes to the right, and nobody hurries you."
        )
    )
    page.heading(tr("Claiming a discard"))
    page.paragraph(
        tr(
            "When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a "
            "meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come "
            "before a chow."
        )
    )
    wins = dict.fromkeys(action_name(Action.WIN, rules, drawn) for drawn in (False, True))
    claims = [
        (dotted(*wins), tr("Win with anybody's discard, or with the tile that you have drawn.")),
        (action_name(Action.PUNG, rules), tr("From anybody, if you hold two like it. Then you discard.")),
        (
            action_name(Action.KONG, rules),
            tr(
                "From anybody, if you hold three like it. In your turn you may also lay down four alike, or add "
                "to a melded pung. You draw a replacement."
            ),
        ),
        (action_name(Action.CHOW, rules), tr("Only from the player before you. Then you discard.")),
    ]
    robbing = tr("If a tile that somebody adds to a pung completes your hand, you may take it and win.")
    if rules.rob_concealed_kongs:
        robbing = tr(
            "If the tile of a kong that somebody declares completes your hand, you may take it and win."
        )
    claims.append((tr("Robbing a kong"), robbing))
    if rules.pick_up:
        claims.append(
            (
                tr("Pick up"),
                tr("Take the discard of the player before you into your hand instead of drawing."),
            )
        )
    page.table(claims, 110)
    if rules.bonus_tiles:
        caption = tr("Flowers and seasons are bonus tiles: they are laid aside and replaced at once.")
        page.pictures(hand_picture(settings, "1234f 5678f", caption, 32))
    if rules.customs:
        page.heading(tr("Under these rules"))
        page.table(((say(term), say(text)) for term, text in rules.customs), 110)
    page.heading(tr("Help as you play"))
    page.table(
        [
            (tr("Hint"), tr("The expert's move, and the reason for it.")),
            (tr("Guide"), tr("How far you are from a win. Point at a tile to see which draws would help.")),
            (tr("Review"), tr("Replay a finished hand face up, with your costliest decisions first.")),
        ],
        110,
    )


def _explain_course(page: HelpPage, rules: RuleSet) -> None:
    dealing = {
        DealerStays.NEVER: tr("After each hand the deal passes to the right."),
        DealerStays.ON_WIN: tr("The deal passes to the right, unless the dealer has won."),
        DealerStays.ON_WIN_OR_DRAW: tr(
            "The deal passes to the right, unless the dealer has won or nobody has."
        ),
        DealerStays.ALWAYS: tr("The same player deals every hand."),
    }
    winds = tr(
        "The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same "
        "order, and each lasts until everybody has dealt."
    )
    reserve = trn(
        "The last {n} tile of the wall is never drawn.",
        "The last {n} tiles of the wall are never drawn.",
        rules.reserve,
    )
    drawn = tr("If the wall runs out before anybody wins, no score changes.")
    row = tr("All discards go into one row, which is turned face down at 12. Hint and Guide remember them.")
    dealer = dealing[rules.dealer_stays]
    if rules.ready_pays:
        dealer = tr(
            "The deal passes to the right, unless the dealer has won, or is ready when the wall runs out."
        )
        drawn = tr("If the wall runs out before anybody wins, those who are not ready pay those who are.")
    hidden = tr("A concealed kong lies face down, and the others do not learn which tile it is.")
    topics = (
        (tr("Dealer"), dealer, True),
        (tr("Seat and round winds"), winds, rules.winds_score or rules.wind_rounds),
        (tr("Drawn hand"), drawn, True),
        (tr("Reserve", "of the wall"), reserve, rules.reserve),
        (
            tr("Forced kongs"),
            tr("Under these rules, four alike must be laid down as a kong."),
            rules.forced_kongs,
        ),
        (tr("Concealed kong"), hidden, rules.concealed_kong_shows is KongShows.NOTHING),
        (tr("Shared row"), row, rules.shared_discards),
    )
    page.heading(tr("From hand to hand"))
    page.table(((term, text) for term, text, applies in topics if applies), 110)
