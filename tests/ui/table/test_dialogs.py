from dataclasses import fields, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTabWidget

from mahjongconnect.engine.table.setup import TableSetup, next_setup
from mahjongconnect.games.table.cases import read_hand
from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.rules.house.ruleset import HouseRules, Settlement
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.dialogs.house_rules import HouseRulesDialog
from mahjongconnect.ui.table.dialogs.score_lines import spoken_score
from mahjongconnect.ui.table.help import TableHelp
from mahjongconnect.ui.table.pictures import best_hand_picture
from mahjongconnect.ui.table.words.advice import hint_text
from mahjongconnect.ui.table.words.names import variant_title
from tests.games.table.helpers import PRESETS, add_tiny_rules
from tests.support import click_button, dialog, press
from tests.ui.table.support import dealt, offered, played_out


def opened(window, command):
    window.commands.of[command].trigger()
    return dialog()


def choose(box, value):
    box.setCurrentIndex([box.itemData(index) for index in range(box.count())].index(value))


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_starts_unchanged(window, name):
    box = opened(window, Command.NEW)
    choose(box.players, 2)
    box.presets[name].click()
    click_button(box, "Start")
    assert window.page.controller.game.rules == preset(name, players=2 if name == "quick" else 4)


def test_options_levels_and_seed_are_used_and_remembered(window):
    box = opened(window, Command.NEW)
    assert set(box.options.controls) == {each.name for each in fields(HouseRules)} - {"preset", "players"}
    click_button(box, "All options")
    box.options.controls["bonus_tiles"].click()
    choose(box.options.controls["settlement"], Settlement.DISCARDER_PAYS)
    choose(box.players, 3)
    assert not box.options.controls["bonus_tiles"].isEnabled()
    choose(box.levels[1], "greedy")
    box.seed.clear()
    assert (box.complaint.text(), box.start.isEnabled()) == ("The seed is empty.", False)
    QTest.keyClicks(box.seed, "<b>pun")
    click_button(box, "Start")
    wanted = TableSetup(
        preset("quick", players=3, settlement=Settlement.DISCARDER_PAYS), ("beginner", "greedy"), "<b>pun"
    )
    assert TableSetup.of(window.page.controller.game) == wanted
    assert replace(next_setup(window.services.preferences.settings), seed="<b>pun") == wanted


def test_each_rule_set_has_a_line_and_the_arrow_keys_choose(qtbot, window):
    box = opened(window, Command.NEW)
    lines = {each.accessibleDescription() for each in box.presets.values()}
    assert len(lines) == len(REGISTRY)
    assert lines <= {each.text() for each in box.findChildren(QLabel) if each.isVisible()}
    qtbot.waitUntil(box.isActiveWindow)
    box.presets["quick"].setFocus()
    for _ in range(2):
        press(box, "Down")
    assert box.setup().rules == preset("traditional")


def test_tab_goes_through_the_options_of_newly_chosen_rules_before_the_seats(qtbot, window):
    box = opened(window, Command.NEW)
    box.presets["hong-kong"].click()
    click_button(box, "All options")
    qtbot.waitUntil(box.isActiveWindow)
    form, seen = box.options, []
    form.controls["wind_rounds"].setFocus()
    while box.focusWidget() is not box.seed:
        seen.append(box.focusWidget())
        box.focusNextChild()
    controls = [form.remedies[name].fix if name == "hands" else each for name, each in form.controls.items()]
    assert seen == [*controls, box.remedy.fix, *box.levels[:3]]


def test_a_disabled_option_says_why_and_its_button_puts_that_right(window):
    box = opened(window, Command.NEW)
    choose(box.players, 3)
    click_button(box, "All options")
    form = box.options
    for name, why, rules in (
        ("bonus_tiles", "This needs four players.", preset("quick")),
        ("dealer_doubled", "Nobody pays under these rules.", preset("quick", settlement=Settlement.ALL_PAY)),
    ):
        control, remedy = form.controls[name], form.remedies[name]
        assert not control.isEnabled() and remedy.isVisible()
        assert remedy.why.text() == control.accessibleDescription() == why
        remedy.fix.click()
        assert control.isEnabled() and not remedy.isVisible()
        assert (box.setup().rules, box.players.currentData()) == (rules, 4)


@pytest.mark.parametrize(
    ("name", "fix", "rules"),
    [
        ("riichi", "Choose Quick", preset("quick")),
        ("traditional", "Play a number of hands", preset("traditional", wind_rounds=0)),
    ],
)
def test_a_fixed_number_of_players_can_be_freed(window, name, fix, rules):
    box = opened(window, Command.NEW)
    box.presets[name].click()
    assert not box.players.isEnabled() and "four players" in box.remedy.why.text()
    click_button(box.remedy, fix)
    assert box.players.isEnabled() and box.setup().rules == rules


def test_options_are_named_as_house_rules_and_chosen_again(window):
    box = opened(window, Command.NEW)
    box.presets["hong-kong"].click()
    box.options.controls["bonus_tiles"].click()
    assert box.own.currentText() == "Hong Kong · own options" and not box.presets["hong-kong"].isChecked()
    click_button(box, "House Rules")
    naming = box.findChild(HouseRulesDialog)
    QTest.keyClicks(naming.title, "Sunday")
    click_button(naming, "Keep")
    assert box.own.currentText() == "Sunday"
    box.reject()
    box = opened(window, Command.NEW)
    assert box.presets["quick"].isChecked() and box.own.currentIndex() == -1
    QTest.keyClick(box.own, Qt.Key.Key_Down)
    click_button(box, "Start")
    assert window.page.controller.game.rules == preset("hong-kong", bonus_tiles=False)


def test_only_the_traditional_sheet_calls_thirteen_orphans_the_wriggling_snake(qtbot, window, sit):
    for name, snake in (("traditional", True), ("classical", False)):
        page = sit(offered("19m19p19s1234566z", "7z", rules=name))
        press(window, "W")
        qtbot.waitUntil(lambda page=page: page.sheet is not None)
        lines = [each.text() for each in page.sheet.findChildren(QLabel)]
        assert "Thirteen orphans" + " (Wriggling Snake)" * snake in lines


def test_the_classical_sheet_shows_what_the_losers_scored(qtbot, window, sit):
    page = sit(offered("234m456p78s99p777z", "9s", right="555z", rules="classical"))
    press(window, "W")
    qtbot.waitUntil(lambda: page.sheet is not None)
    tabs, crane = page.sheet.findChild(QTabWidget), page.controller.view.result.others[1]
    assert (tabs.count(), tabs.tabText(1)) == (4, f"Crane · {crane.total}") and crane.total >= 16
    QTest.keyClick(tabs.tabBar(), Qt.Key.Key_Right)
    assert any("White dragon" in each.text() for each in tabs.currentWidget().findChildren(QLabel))


def test_a_kong_that_scores_as_a_pung_is_still_called_a_kong(qapp):
    rules = preset("four-rounds")
    win = read_hand("[5555p] 234m 99p 777z 789s", rules)
    assert "Melded kong of simples: 2 points." in spoken_score(rules.score(win), rules)


def test_review_leads_with_the_costliest_decision(qtbot, window, sit):
    sit(played_out(preset("quick", hands=2), careless=True))
    press(window, "R")
    box = dialog()
    assert box.hands.count() == 2 and box.hands.currentText().startswith("Hand 2")
    assert box.hands.width() > box.hands.fontMetrics().horizontalAdvance(box.hands.currentText())
    for hand in (1, 0):
        box.hands.setCurrentIndex(hand)
        qtbot.waitUntil(lambda: box.decisions is not None)
        assert box.table.view.number == hand + 1
        assert all(seat.tiles for seat in box.table.view.seats)
        assert box.list.topLevelItemCount() == len(box.decisions) > 0
        assert box.table.marked == {
            Mark.BLOCKER: box.decisions[0].chosen,
            Mark.HINT: box.decisions[0].advice.move,
        }
        for row, decision in enumerate(box.decisions):
            box.list.setCurrentItem(box.list.topLevelItem(row))
            assert box.headline.text() == f"Better: {box.list.currentItem().text(1)}"
            assert decision.chosen in box.table.view.legal
    box.bar.last.click()
    assert box.table.view.result is not None


def test_a_game_abandoned_in_its_first_hand_can_be_reviewed(qtbot, window, sit):
    page = sit(dealt("159m159p159s12345z"))
    page.review(page.record(), window, None)
    box = dialog()
    qtbot.waitUntil(lambda: box.decisions == [])
    assert box.headline.text() == "The tiles are dealt."


def test_everything_has_words():
    view = game_view(dealt("159m159p159s12345z"), 0).hand
    with_a_sentence_of_their_own = {
        Reason.NEW_DEAL,
        Reason.DECLARE,
        Reason.STAY_QUIET,
        Reason.READY_TOO_CHEAP,
        Reason.FOR_MINIMUM,
    }
    for reason in set(Reason) - with_a_sentence_of_their_own:
        for aim in (None, patterns.ALL_SIMPLES):
            text = hint_text(Advice(Move(0, Action.DISCARD, 0), reason, 1, 4, 60, aim), view)
            assert text.endswith(".") and "{" not in text
    assert variant_title("four-rounds-custom") == "Four rounds · own options"
    assert variant_title("quick-6") == "Quick · 6 players"


def test_a_best_hand_is_drawn_unless_it_cannot_be_read(qapp):
    assert best_hand_picture(Settings(), "77z").accessibleName() == "Red dragon, Red dragon"
    for stored in ("", " ", ",", "nonsense"):
        assert not best_hand_picture(Settings(), stored).accessibleName()


def test_a_rule_set_from_the_tests_is_offered_played_explained_and_reviewed(qtbot, window, monkeypatch):
    tiny = add_tiny_rules(monkeypatch)
    box = opened(window, Command.NEW)
    choose(box.players, 2)
    box.presets["tiny"].click()
    assert (set(box.options.controls), box.players.isEnabled()) == ({"minimum", "several_win"}, False)
    choose(box.options.controls["minimum"], 1)
    click_button(box, "Start")
    page = window.page
    assert page.controller.view.rules == tiny.changed(minimum=1)
    assert "Tiny · own options" in page.status()[0]
    qtbot.waitUntil(lambda: page.controller.take_hint() or page.sheet is not None, timeout=300_000)
    explained = TableHelp(Settings(), page.record())
    explained.scoring.click()
    assert "Seven pairs scores. Not counted besides: Pair." in [
        each.text() for each in explained.findChildren(QLabel)
    ]
    review = opened(window, Command.REVIEW)
    review.bar.last.click()
    assert review.table.view.result == page.controller.view.result
    review.reject()
    box = opened(window, TableCommand.CALCULATOR).entry
    box.typed.setFocus()
    QTest.keyClicks(box.typed, "1133m5577p2244s77z promised red=5p")
    assert box.lines.total.text() == "13"


def test_the_sheet_and_the_review_speak_to_a_person_at_another_seat(qtbot, window, sit):
    rules, bot = preset("quick", hands=2), Sitter(Role.BOT, "greedy")
    wall = arranged_wall(rules, [parse_tiles("123m789m789s345p66z")])
    page = sit(new_game(rules, (bot, bot, Sitter(Role.PERSON), bot), "third", wall, 2)[0])
    press(window, "W")
    qtbot.waitUntil(lambda: page.sheet is not None)
    assert page.sheet.spoken.startswith("You win the hand!")
    assert "1. You: 500." in page.sheet.spoken and "Owl deals next." in page.sheet.spoken
    assert opened(window, Command.REVIEW).hands.currentText() == "Hand 1 · You win the hand!"
