"""What Riichi adds to the table's sheet, words and guide."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from mahjongconnect.core.tiles import RED_FIVES
from mahjongconnect.games.table.cases import read_hand
from mahjongconnect.games.table.coach import safety
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.rules import preset
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.picture import TilePicture
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.pictures import winning_picture
from mahjongconnect.ui.table.scene.claims import ClaimBar
from mahjongconnect.ui.table.scene.guide_marks import dangers_of
from mahjongconnect.ui.table.scene.playable import PlayableTable
from mahjongconnect.ui.table.stage import Stage
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.narration import hand_ending
from tests.games.table.riichi import arranged
from tests.ui.table.support import tile


@pytest.fixture
def show(qtbot, window):
    """Puts an arranged hand on a stage of its own, as this seat sees it."""

    def show(hand, seat=0):
        qtbot.addWidget(stage := Stage(window.services.preferences, window.sounds))
        stage.resize(1000, 640)
        stage.show()
        stage.present(game_view(hand.played(), seat))
        return stage

    return show


def captions(stage):
    return [each.text() for each in stage.sheet.findChildren(QLabel)]


def test_the_sheet_turns_up_the_ura_indicators_only_after_riichi(show):
    declared, quiet = show(arranged.robbed_kong()), show(arranged.several_win(2))
    assert {"Dora indicators", "Ura indicators"} <= set(captions(declared))
    assert [each.accessibleName() for each in declared.sheet.findChildren(TilePicture)][1:] == [
        "West wind"
    ] * 2
    assert "Dora indicators" in captions(quiet) and "Ura indicators" not in captions(quiet)


def test_a_winning_hand_shows_its_one_red_five(qtbot):
    rules = preset("riichi")
    win = read_hand("123m 555p 789s 99p 24s 3s riichi red=5p", rules)
    qtbot.addWidget(picture := winning_picture(Settings(), win, rules.score(win), 600))
    faces = [each.face for each in picture._tiles]
    assert (faces.count(RED_FIVES[tile("5p")]), faces.count(tile("5p"))) == (1, 2)


def test_a_drawn_hand_names_those_who_were_ready():
    game = game_view(arranged.nagashi().played(), 0)
    result, company = game.hand.result, Company.of(game.hand, game.sitters)
    assert "Ready" not in hand_ending(result, company)[1]
    assert hand_ending(result._replace(ready=(0, 2)), company)[1].endswith(f"Ready: You, {company.names[2]}.")


@pytest.mark.parametrize(
    ("romanised", "words"),
    [
        (False, "Chow Mahjong! Pass Riichi Mahjong!"),
        (True, "Chii Ron Pass Riichi Tsumo"),
    ],
)
def test_the_calls_follow_the_choice_of_terms(window, sit, romanised, words):
    window.services.preferences.change(romanised_terms=romanised)
    offered = arranged.table(arranged.READY + "1z", draws="2z3z2s").discard("1z")
    drawn = arranged.table(arranged.READY + "1z", draws="2z3z7z5s").discard("1z")
    shown = []
    for hand in (arranged.go_round(offered, 3), arranged.go_round(drawn, 3).others_pass()):
        shown += [each.text() for each in sit(hand.played()).findChild(ClaimBar).buttons]
    assert shown == words.split()


def note_at(page, name):
    """What the note says once the keyboard has reached a tile."""
    table = page.findChild(PlayableTable)
    for _ in table.hand:
        QTest.keyClick(table, Qt.Key.Key_Left)
        if face_name(tile(name)) in table.guide.lines[1]:
            return table._words()[0]
    raise AssertionError(f"{name} was not reached")


def test_the_guide_says_why_a_tile_is_safe(window, sit):
    window.services.preferences.change(table_guide=True)
    page = sit(arranged.facing_riichi().played())
    assert note_at(page, "4p").startswith("Safe: whoever is in riichi has discarded")
    assert note_at(page, "1p").startswith("Safer: the 4 of this suit")
    assert note_at(page, "8s").startswith("Your turn")


@pytest.mark.parametrize(("chance", "badge"), [(0.01, "Safe"), (0.16, "16%")])
def test_a_tile_that_an_open_hand_may_well_win_on_is_not_marked_safe(window, sit, monkeypatch, chance, badge):
    view = sit(arranged.facing_riichi().played()).table.view
    monkeypatch.setattr(safety, "dangers", lambda view: dict.fromkeys(view.hand, chance))
    assert dangers_of(view)[tile("4p")].text == badge


def test_declaring_lifts_the_want_of_a_yaku_but_not_furiten(window, sit):
    window.services.preferences.change(table_guide=True)
    page = sit(arranged.near_furiten().played())
    assert note_at(page, "5s").startswith("No yaku")
    page.findChild(ClaimBar).buttons[0].click()
    assert note_at(page, "5s").startswith("Choose the tile")
    assert note_at(page, "1s").startswith("Furiten")
