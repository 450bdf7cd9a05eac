from itertools import pairwise

import pytest
from PySide6.QtTest import QTest

from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.saving import to_record
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.ui.board.art import BACK, Mark
from mahjongconnect.ui.kit.commands import Command, key_sequences
from mahjongconnect.ui.kit.entry import specs
from mahjongconnect.ui.table import stage
from mahjongconnect.ui.table.scene.spots import Zone
from mahjongconnect.ui.table.words.names import ACTION_KEYS, OPTIONS_KEY, PASS_ALL_KEY, SORT_KEY
from tests.support import back_to, click_button, dialog, press
from tests.ui.table.support import click_hand, dealt, offered, own_moves, played_out, tile

LOOSE = "159m159p159s12345z"
THREE_CHOWS = "34556m7m19p19s123z"


def test_a_first_visit_deals_a_quick_hand_against_beginners(make_window):
    window = make_window()
    press(window, "Ctrl+3")
    game = window.page.controller.game
    assert (game.rules, game.sitters) == (preset("quick"), alone_against(["beginner"] * 3))
    click_button(window.banners, "Teach me")
    assert window.page.controller.lesson.lesson.key == "tiles" and not window.banners.shown


def test_a_discard_takes_two_clicks_on_the_same_tile(sit):
    page = sit(dealt(LOOSE))
    for name in ("1m", "5m", "1z"):
        click_hand(page, tile(name))
    assert not own_moves(page)
    assert Mark.SELECTED in page.table.tile_of(tile("1z")).marks
    click_hand(page, tile("1z"))
    assert own_moves(page) == [Move(0, Action.DISCARD, tile("1z"))]


def test_the_keyboard_discards_and_escape_lowers_the_tile(window, sit):
    page = sit(dealt(LOOSE))
    for key in ("Right", "Right", "Return", "Esc", "Return"):
        press(window, key)
    assert not own_moves(page)
    assert window.focusWidget().accessibleName() == "1 of Characters, tile 1 of 14"
    press(window, "Space")
    assert own_moves(page)[0] == Move(0, Action.DISCARD, tile("1m"))


def test_a_raised_tile_does_not_outlive_its_turn(window, sit):
    page = sit(dealt(LOOSE))
    click_hand(page, tile("1m"))
    sit(dealt("1" + LOOSE[:-2] + "z"))
    click_hand(page, tile("1m"))
    assert not own_moves(page)


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (["U"], Move(0, Action.PUNG, tile("5m"))),
        (["N"], Move(0, Action.PASS)),
        (["2"], Move(0, Action.CHOW, tile("4m"))),
        (["C", "Right", "Right", "Return"], Move(0, Action.CHOW, tile("5m"))),
        (["Left", "Space"], Move(0, Action.PASS)),
        (["Tab", "Return"], Move(0, Action.CHOW, tile("3m"))),
    ],
)
def test_claims_by_key(window, sit, keys, move):
    page = sit(offered(THREE_CHOWS, "5m"))
    assert [button.key for button in page.table.claims.buttons] == ["1", "2", "3", "U", "N"]
    for key in ("W", "K", *keys):  # the first two are not on offer
        press(window, key)
    assert own_moves(page)[0] == move


def test_claims_keep_their_order_with_no_gaps_and_pass_keeps_its_place(sit):
    def places(game):
        bar = sit(game).table.claims
        areas = [button.geometry().translated(bar.pos()) for button in bar.buttons]
        assert all(0 < after.left() - before.right() < 6 for before, after in pairwise(areas))
        return [button.text() for button in bar.buttons], areas[-1].topRight()

    many, few = places(offered(THREE_CHOWS, "5m")), places(offered("159m159p159s1123z", "1z"))
    assert many == (["Chow", "Chow", "Chow", "Pung", "Pass"], few[1]) and few[0] == ["Pung", "Pass"]


def test_no_claim_key_is_taken_by_a_command(window):
    live = [specs()[command] for command, action in window.commands.of.items() if action.isVisible()]
    taken = {keys.toString() for spec in live for keys in key_sequences(spec)}
    assert "P" in taken
    assert taken.isdisjoint({*ACTION_KEYS.values(), OPTIONS_KEY, PASS_ALL_KEY, SORT_KEY, *"1234567"})


def test_a_chow_that_loses_to_a_pung_is_explained(qtbot, sit):
    page = sit(offered("46m159p159s12345z", "5m", right="55m123p456p789s12z"))
    notes = []
    page.changed.connect(lambda: notes.append(page.table.note))
    click_button(page, "Chow")
    qtbot.waitUntil(lambda: bool(page.controller.view.seats[1].melds))
    assert "Crane gets the tile: a pung or a kong comes first." in notes
    assert not page.controller.view.me.melds


def test_a_discard_is_refused_while_a_claim_is_open(window, sit):
    page = sit(offered("111m59p159s12345z", "1m"))
    click_hand(page, tile("5p"))
    assert page.table.note == "First answer the tile on offer, with one of the buttons."
    press(window, "K")
    assert own_moves(page)[0].action is Action.KONG


def test_two_kongs_are_told_apart(window, sit):
    page = sit(dealt("1111m2222p159s123z"))
    assert [each.accessibleName() for each in page.table.claims.buttons] == [
        "Kong: 1 of Characters",
        "Kong: 2 of Circles",
    ]
    press(window, "2")
    melded = [item.face for key, item in page.table.tiles.items() if key.zone is Zone.MELD]
    assert melded == [BACK, tile("2p"), tile("2p"), BACK]


def test_a_hint_marks_a_tile_gives_a_reason_and_counts_once(qtbot, window, sit):
    page = sit(dealt("123m456p789s1122z7z"))
    press(window, "H")
    qtbot.waitUntil(lambda: page.controller.advice is not None)
    press(window, "H")
    assert Mark.HINT in page.table.tile_of(tile("7z")).marks
    assert page.table.note.startswith("Discard Red dragon. That leaves you one tile from a win")
    assert page.record().options["hints"] == 1


def test_the_guide_follows_the_pointer(window, sit):
    page = sit(dealt("123m456p789s1122z7z"))
    assert not page.table.guide.lines
    press(window, "G")
    QTest.mouseMove(page.table.viewport(), page.table.tile_of(tile("7z")).area.center().toPoint())
    assert page.table.guide.lines == ("Ready: one tile from a win", "Without Red dragon: 4 unseen tiles win")
    QTest.mouseMove(page.table.viewport(), page.table.tile_of(tile("5p")).area.center().toPoint())
    assert page.table.guide.lines[0] == "A step back: 2 tiles from a win"


def test_pause_hides_the_tiles_and_takes_no_move(window, sit):
    page = sit(offered(THREE_CHOWS, "5m"))
    press(window, "P")
    window.services.preferences.change(felt="plum")
    press(window, "U")
    page.table.describe_now()
    assert {item.face for item in page.table.tiles.values()} == {BACK}
    assert not (own_moves(page) or page.table.access.buttons or page.table.claims.buttons)
    press(window, "Return")
    press(window, "U")
    assert own_moves(page)[0].action is Action.PUNG


@pytest.mark.parametrize("away", [Command.PAUSE, "connect", Command.NEW])
def test_the_others_wait_while_the_player_is_away(qtbot, window, sit, away):
    page = sit(dealt(LOOSE))
    page.controller.play(Move(0, Action.DISCARD, tile("1z")))
    window.commands.of[away].trigger()
    game = page.controller.game
    qtbot.wait(60)
    assert page.controller.game is game
    if box := dialog():
        box.reject()
    else:
        press(window, "P" if away is Command.PAUSE else "Ctrl+3")
    qtbot.waitUntil(lambda: bool(page.controller.choices))


def test_a_screen_reader_can_read_and_play(window, sit, monkeypatch):
    heard = []
    monkeypatch.setattr(stage, "announce", lambda _, text: heard.append(text))
    page = sit(offered("159m159p159s1123z", "1z"))
    assert heard[-1] == "Owl discards East wind. Claim it, or pass. Pung (U). Pass (N)."
    press(window, "Up")
    assert window.focusWidget().accessibleName() == "Crane. Score 0. 13 concealed tiles"
    page = sit(dealt(LOOSE))
    page.table.describe_now()
    for _ in range(2):
        page.table.access.buttons[0].click()
    assert heard[-1] == "You discard 1 of Characters."


def test_a_win_ends_on_an_itemised_sheet_and_is_counted(qtbot, window, sit):
    page = sit(offered("234m456p78s99p777z", "9s"))
    click_button(page, "Mahjong")
    qtbot.waitUntil(lambda: page.sheet is not None)
    assert "You win the hand!" in page.sheet.spoken
    assert "Triplet of dragons: 1 double." in page.sheet.spoken
    [summary] = window.services.statistics.summaries("table")
    assert (summary.played, summary.won) == (1, 1)
    click_button(page, "Look at the table")
    assert not any(page.sheet.geometry().intersects(t.area.toRect()) for t in page.table.tiles.values())
    press(window, "Return")
    press(window, "Return")
    assert page.sheet is None and page.controller.game.seed != "offered"


def test_the_hint_key_alone_plays_a_game_and_stops_at_the_placings(qtbot, make_window):
    window = make_window(TableSetup(preset("quick", players=6, hands=2), ("beginner",) * 5, "keys"))
    page = window.page

    def placed():
        press(window, "Shift+H")
        return page.sheet is not None and "of 2 hands" in page.sheet.spoken

    qtbot.waitUntil(placed, timeout=300_000)
    assert placed() and page.controller.game.seed == "keys"
    assert len(page.table.stage.items()) < 250  # nothing piles up


def test_restart_asks_only_once_the_player_has_played(qtbot, window):
    page = window.page
    press(window, "Ctrl+R")
    assert dialog() is None
    qtbot.waitUntil(lambda: press(window, "Shift+H") or page.controller.keeper.at_stake)
    press(window, "Ctrl+R")
    click_button(dialog(), "Abandon")
    back_to(qtbot, window)
    assert not page.controller.keeper.at_stake and page.controller.game.seed == "window"
    assert window.services.statistics.summaries("table")[0].lost == 1


def test_a_finished_game_opens_beside_the_one_in_progress(window, sit):
    page = sit(dealt(LOOSE))
    page.controller.play(Move(0, Action.DISCARD, tile("1z")))
    page.open(to_record(played_out(preset("quick"))))
    assert dialog() is None
    click_button(page, "Back to my game")
    assert page.controller.game.seed == "dealt"
    assert not window.services.statistics.summaries("table")
