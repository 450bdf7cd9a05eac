from dataclasses import fields, replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from mahjongconnect.engine.table.setup import TableSetup, next_setup
from mahjongconnect.games.table.coach.reasons import Advice, Reason
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.rules.house.ruleset import HouseRules, Settlement
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.help import TableHelp
from mahjongconnect.ui.table.pictures import best_hand_picture
from mahjongconnect.ui.table.words.advice import hint_text
from mahjongconnect.ui.table.words.names import variant_title
from tests.games.table.helpers import PRESETS, add_tiny_rules
from tests.support import click_button, dialog, press
from tests.ui.table.support import dealt, played_out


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


def test_all_options_stays_on_the_screen(window):
    box = opened(window, Command.NEW)
    room = box.screen().availableGeometry()
    box.move(room.right() - box.width() - 10, room.bottom() - box.height() - 10)
    click_button(box, "All options")
    assert room.contains(box.frameGeometry())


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
    for reason in Reason:
        for aim in (None, patterns.ALL_SIMPLES):
            text = hint_text(Advice(Move(0, Action.DISCARD, 0), reason, 1, 4, 60, aim))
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
    qtbot.waitUntil(lambda: page.controller.take_hint() or page.sheet is not None, timeout=30_000)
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
