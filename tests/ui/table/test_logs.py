"""mjai logs in the window, and Riichi's terms."""

import gzip
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import Opening, game_for
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.mjai.reading import read_log
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.saving import from_record
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.dialogs.log_seat import LogSeatDialog
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import say
from tests.support import click_button, dialog, name_file, notices
from tests.ui.table.support import dealt

SAMPLES = Path(__file__).parents[2] / "samples"
LINES = gzip.decompress((SAMPLES / "mjai" / "short.jsonl.gz").read_bytes()).splitlines(keepends=True)


@pytest.fixture
def first_hand(tmp_path):
    (path := tmp_path / "evening.json").write_bytes(b"".join(LINES[:70]))
    return path


def seat_dialog(qtbot):
    qtbot.waitUntil(lambda: isinstance(dialog(), LogSeatDialog), timeout=60_000)
    return dialog()


def test_a_dropped_log_is_reviewed_from_the_chosen_seat(qtbot, window, first_hand):
    window.show_game("connect")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(first_hand)])
    window.dropEvent(
        QDropEvent(
            QPointF(9, 9),
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    seats = seat_dialog(qtbot)
    assert seats.note.isVisible()
    QTest.keyClick(seats.players, Qt.Key.Key_Down)
    QTest.keyClick(seats.players, Qt.Key.Key_Return)
    review = dialog()
    assert (review.seats.currentText(), window.game) == ("B", "connect")
    qtbot.waitUntil(lambda: review.decisions is not None, timeout=60_000)
    click_button(review, "Play On from Here")
    assert window.game == "table" and window.page.controller.sitting.practice


def test_a_log_opens_from_the_menu_or_as_an_argument(qtbot, window, first_hand):
    window.commands.of[TableCommand.REVIEW_LOG].trigger()
    name_file(first_hand)
    click_button(seat_dialog(qtbot), "Cancel")
    window.begin(Opening(game_for(first_hand), first_hand))
    assert seat_dialog(qtbot).players.topLevelItem(2).text(3) == "41,000"


def test_a_bad_log_gets_a_banner_with_its_line(qtbot, window, tmp_path):
    (path := tmp_path / "bad").write_bytes(gzip.compress(b"".join(LINES[:3] + LINES[4:])))
    window.files.open([path])
    qtbot.waitUntil(lambda: "Cannot open bad: Line 4" in notices(window), timeout=60_000)
    assert "It is another player's turn." in notices(window)


def test_only_riichi_is_exported_from_the_menu_or_the_review(window, sit, tmp_path):
    export = window.commands.of[TableCommand.EXPORT_LOG]
    assert not export.isVisible()
    game = from_record(Record.from_json((SAMPLES / "riichi-v2.mjgame").read_text("utf-8")))
    sit(game)
    export.trigger()
    name_file(tmp_path / "menu")
    window.commands.of[Command.REVIEW].trigger()
    click_button(dialog(), "Export")
    name_file(tmp_path / "review")
    data = (tmp_path / "menu.jsonl").read_bytes()
    assert data == (tmp_path / "review.jsonl").read_bytes()
    assert sorted(read_log(data).standings[-1]) == sorted(game.ledger.now.scores)


def test_the_players_in_a_log_of_ours_keep_their_emblems(qapp):
    sitters = [Sitter(Role.GUEST, name) for name in ("Tiger", "Owl", "Panda", "Crane")]
    view = game_view(dealt("159m159p159s12345z", "riichi"), 0).hand
    assert Company.of(view, sitters).emblems == ("tiger", "owl", "panda", "crane")


def test_terms_follow_the_preference(window):
    names = [each.name for each in preset("riichi").patterns]
    assert "All simples" in map(say, names)
    window.services.preferences.change(romanised_terms=True)
    assert "Tanyao" in map(say, names)
    window.services.preferences.change(romanised_terms=False)
    assert "Tanyao" not in map(say, names)
