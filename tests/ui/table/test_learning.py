"""The course, the guide's marks, practice and the drills, by clicks and keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from mahjongconnect.engine.table.codes import setup_from_code
from mahjongconnect.engine.table.learning import drill_progress, lessons_done
from mahjongconnect.games.table.drills import Drill
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.lessons.course import BASICS, all_lessons, lessons_in
from mahjongconnect.games.table.lessons.script import Find, FreePlay, Quiz, Read
from mahjongconnect.games.table.lessons.walk import answers_to
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.saving import to_record
from mahjongconnect.ui.table.columns import TableColumns
from mahjongconnect.ui.table.learn import open_school
from mahjongconnect.ui.table.teacher import drilling
from mahjongconnect.ui.table.teacher.drill_boards import ScoreBoard, WaitsBoard
from mahjongconnect.ui.table.words.drills import drill_title
from tests.games.table.riichi import arranged
from tests.support import back_to, click_button, dialog, press
from tests.ui.table.support import click_hand, dealt, own_moves, played_out, tile


def click(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def words_on(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if not each.isHidden())


def make(page, move):
    claims = {button.claim: button for button in page.table.claims.buttons}
    if move.action is Action.DECLARE:
        click(claims[Move(0, Action.DECLARE)])
    if move.discards:
        click_hand(page, move.tile)
        click_hand(page, move.tile)
    else:
        click(claims[move])


def take_step(qtbot, window):
    page = window.page
    card, step = page.desk.card, page.controller.step
    assert ("pointer" in page.table.fittings) == bool(step.at), str(step.text)
    if isinstance(step, Quiz):
        click(card.answers[step.right])
    if isinstance(step, Read | Quiz):
        click(card.first)
    elif isinstance(step, Find):
        click_hand(page, answers_to(step)[0].tile)
    elif isinstance(step, FreePlay):
        qtbot.waitUntil(lambda: page.controller.take_hint() or page.controller.step != step, timeout=90_000)
    else:
        make(page, answers_to(step)[0])


def finish_lesson(qtbot, window):
    controller = window.page.controller
    while (walk := controller.lesson).step:
        qtbot.waitUntil(lambda: controller.step is not None)
        take_step(qtbot, window)
        assert controller.lesson != walk, str(walk.step.text)


def test_the_course_leads_from_lesson_to_lesson_and_into_a_real_game(qtbot, window):
    click_button(window, "Teach me")
    page, course = window.page, lessons_in(BASICS)
    for lesson in course:
        assert page.controller.lesson.lesson is lesson
        finish_lesson(qtbot, window)
        click(page.desk.card.first)
    assert lessons_done(window.services) == {lesson.key for lesson in course}
    assert page.controller.lesson is None and page.controller.game.rules == preset("four-rounds")
    assert not page.desk.card.isVisible() and not window.services.statistics.summaries("table")


def test_every_rule_sets_lessons_can_be_clicked_through(qtbot, window):
    others = [lesson for lesson in all_lessons() if lesson not in lessons_in(BASICS)]
    for lesson in others:
        window.page.start_lesson(lesson)
        finish_lesson(qtbot, window)
    assert len(lessons_done(window.services)) == len(others) > 0


def test_a_wrong_try_changes_nothing_and_shows_the_way(window):
    page = window.page
    page.start_lesson(lessons_in(BASICS)[2])
    make(page, Move(0, Action.DISCARD, tile("9p")))
    assert not own_moves(page) and page.table.note == "Not that one. Try the marked move."


def groups_on(table):
    runs = (format_tiles([held.face for held in run]) for run in table.runs.runs)
    return list(zip(table.runs.captions, runs, strict=False))


def test_the_guide_groups_the_hand_unless_told_not_to(window, sit):
    table = sit(dealt("233445m78p99s1467z")).table
    assert not groups_on(table)
    press(window, "G")
    assert groups_on(table) == [
        ("Set", "234m"),
        ("Set", "345m"),
        ("Part-set", "78p"),
        ("Pair", "99s"),
        ("Spare", "1467z"),
    ]
    assert table.tile_name(6) == "7 of Circles, tile 7 of 14. Part-set"
    table.comfort.switches["table_guide_groups"].trigger()
    assert not groups_on(table) and table.guide.lines


@pytest.mark.parametrize(("rules", "shown"), [("quick", False), ("hong-kong", True)])
def test_dangers_are_shown_only_where_the_discarder_pays(window, sit, rules, shown):
    table = sit(dealt("233445m78p99s1467z", rules)).table
    assert "gives away" not in table.tile_name(0)
    press(window, "G")
    assert all(("gives away a win" in table.tile_name(index)) == shown for index in range(14))
    press(window, "P")
    assert not [name for name in table.fittings if name[0] == "pill"]


def test_the_guide_warns_of_furiten_before_the_discard(window, sit):
    table = sit(dealt(arranged.READY + "2s", "riichi")).table
    press(window, "G")
    QTest.mouseMove(table.viewport(), table.tile_of(tile("2s")).area.center().toPoint())
    assert "among your discards" in table.fittings["note"][0][1]


def test_a_move_is_taken_back_as_practice_and_the_real_game_waits(window, sit):
    page = sit(dealt("159m159p159s12345z"))
    make(page, Move(0, Action.DISCARD, tile("1z")))
    press(window, "Ctrl+Z")
    assert not own_moves(page) and "counts for nothing" in page.table.note
    assert page.status()[0].startswith("Practice")
    click_button(window, "My game")
    assert own_moves(page)[0] == Move(0, Action.DISCARD, tile("1z")) and not page.controller.sitting.practice


def test_play_goes_on_from_a_point_of_a_review(qtbot, window):
    page, game = window.page, played_out(preset("quick"), careless=True)
    page.open(to_record(game))
    press(window, "R")
    qtbot.waitUntil(lambda: bool(dialog().decisions))
    costliest = dialog().decisions[0]
    click_button(dialog(), "Play On from Here")
    back_to(qtbot, window)
    assert page.controller.game.state == game.hands[0].states()[costliest.index]
    assert page.controller.sitting.practice


def test_an_abandoned_game_is_listed_as_such(qtbot, window, sit):
    make(sit(dealt("159m159p159s12345z")), Move(0, Action.DISCARD, tile("1z")))
    press(window, "Ctrl+R")
    click_button(dialog(), "Abandon")
    [entry] = window.services.statistics.entries("table", None, 5)
    cells = [cell(entry) for cell in TableColumns().of_games().values()]
    assert "Abandoned" in cells and "Lost" not in cells


def test_the_daily_hand_is_named_and_its_sheet_gives_the_medal(qtbot, window, sit):
    page = sit(replace(dealt("999m345p345s66s777z"), seed="daily-2026-01-05"))
    assert page.status()[0].startswith("Daily hand")
    press(window, "W")
    qtbot.waitUntil(lambda: page.sheet is not None)
    assert "Gold medal" in words_on(page.sheet)


def test_statistics_show_the_skill_of_a_finished_game(qtbot, window, sit):
    sit(dealt("999m345p345s66s777z"))
    press(window, "W")
    press(window, "Ctrl+I")
    click_button(dialog(), "Skill")
    qtbot.waitUntil(lambda: "100%" in words_on(dialog().shown))
    assert "1 game" in words_on(dialog().shown)
    click_button(dialog(), "Close")


def test_a_lost_daily_hand_can_be_tried_again(qtbot, window):
    page = window.page
    page.start(setup := setup_from_code("table:daily:2026-01-05"))

    def lose():
        if page.controller.choices:
            page.controller.play(next(m for m in page.controller.choices if m.action is not Action.WIN))
        return page.sheet is not None

    qtbot.waitUntil(lose, timeout=90_000)
    click_button(page.sheet, "Try again")
    assert page.controller.setup == setup and not page.controller.game.over


def answer(board, right):
    question = board.question
    if isinstance(board, WaitsBoard):
        for face in question.waits if right else [min(set(range(34)) - set(question.waits))]:
            click(board.tiles[face])
        click(board.check)
    elif isinstance(board, ScoreBoard):
        click(next(each for total, each in board.totals.items() if (total == question.score.total) == right))
    else:
        face = next(face for face in question.view.hand if question.accepts(face) == right)
        click_hand(board, face)
        click_hand(board, face)


@pytest.mark.parametrize(("drill", "rules"), list(zip(Drill, list(REGISTRY)[::-1], strict=False)))
def test_a_drill_explains_each_answer_and_keeps_the_progress(
    qtbot, window, make_services, monkeypatch, drill, rules
):
    monkeypatch.setattr(drilling, "fresh_seed", lambda: "test")
    open_school(window)
    school = dialog()
    school.rules.setCurrentIndex(school.rules.findData(rules))
    click_button(dialog(), drill_title(drill))
    box = dialog()
    for right, verdict in ((True, "Right!"), (False, "Not this time.")):
        qtbot.waitUntil(lambda: box.board is not None and box.next is None)
        answer(box.board, right)
        assert verdict in words_on(dialog().card) and box.card.body.count() > 2
        click(box.next)
    click_button(box, "Close")
    assert "1 of 2 right" in words_on(dialog())
    assert drill_progress(make_services()) == {(drill.value, rules): (2, 1, 0, 1)}
