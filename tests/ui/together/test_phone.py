"""Whole games with the window hosting, and a second copy of the program and a browser as its guests."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.durability import stored
from tests.rooms import MARKUP, pick, race, table
from tests.sockets import wait_for
from tests.support import click_button
from tests.ui.together.second_copy import HintTaker


@contextmanager
def second_copy(folder, link, moves):
    command = [sys.executable, "-m", "tests.ui.together.second_copy", folder, str(link), str(moves)]
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.kill()


def host(window, arrangement):
    click_button(window.together, "Table")
    hosting = window.together.party.hosting
    hosting.room.arrange(arrangement)
    return hosting.room, hosting.link


def assert_names_are_text(page):
    page.get_by_text(MARKUP).first.wait_for()
    assert not page.locator("img").count()


def read_the_ending(phone):
    page = phone.page
    page.wait_for_selector("#sheet .standings")
    assert_names_are_text(page)
    assert phone.misfits() == []
    figures = page.locator(".standings td:last-child").all_inner_texts()
    phone.touch("#sheet .primary")
    page.wait_for_selector(".finding")
    return figures


def test_a_whole_game_at_a_table(window, browser, phone, tmp_path):
    room, link = host(window, table(players=3))

    def by_touch():
        phone.next_view()
        phone.touch("button.guide")
        phone.page.wait_for_selector(".guide-strip b")
        moves = 0
        while not phone.view["over"]:
            if moves == 1:
                phone.page.reload()
                phone.page.wait_for_selector(".guide-strip b")
            elif moves == 2:
                phone.page.evaluate("line.close()")
            elif moves == 3:
                assert phone.misfits() == []
            phone.make(pick(phone.view["moves"]))
            phone.next_view()
            moves += 1
        assert moves > 3
        return read_the_ending(phone)

    with second_copy(tmp_path / "second", link, 999) as second:
        browser.do(phone.join, link, "Phone")
        wait_for(lambda: len(room.seats.people) == 3)
        browser.do(assert_names_are_text, phone.page)
        room.seats.sort(key=lambda seat: seat.name, reverse=True)
        room.start("three screens")
        playing, player = browser.begin(by_touch), HintTaker(window, 999)
        wait_for(lambda: (player.play(), playing.done())[1])
        assert list(map(int, playing.result())) == sorted(room.contest.scores, reverse=True)
        wait_for(lambda: second.poll() is not None)
    assert second.returncode == 0 and stored(tmp_path / "second", "table")[0] == 1
    assert window.services.statistics.summaries("table")[0].played == 1


@pytest.mark.parametrize("phone", ["ru"], indirect=True)
def test_the_fullest_bar_fits_and_an_ended_game_offers_no_way_in(window, browser, phone):
    room, link = host(window, table("riichi", timer=60))
    browser.do(phone.join, link, "Phone")
    room.cover(room.seats[0], True)
    room.start("bar")
    browser.do(phone.next_view)
    browser.do(phone.page.wait_for_selector, ".indicators .tile")
    assert browser.do(phone.misfits) == []
    window.together.party.leave()
    browser.do(phone.page.wait_for_selector, ".plain .warning")
    assert browser.do(lambda: phone.page.locator("button").count()) == 0


@pytest.mark.parametrize("game", ["connect", "solitaire"])
def test_a_whole_race(window, browser, phone, tmp_path, game):
    room, link = host(window, race(game, "6x4", helped=True))

    def by_touch():
        phone.next_view()
        assert phone.misfits() == []
        spent = []
        while not phone.view["over"]:
            hint = phone.hint()
            spent.append(phone.page.is_disabled("button.hint"))
            phone.make(hint)
            phone.next_view()
        assert spent == [False] * 11 + [game == "solitaire"]  # which allows twelve hints
        read_the_ending(phone)
        return phone.page.inner_text("#sheet")

    def pairs_taken():
        player.play()
        return sum(play.cursor for plays in room.contest.boards for play in plays)

    with second_copy(tmp_path / "second", link, 2) as second:
        browser.do(phone.join, link, "Phone")
        wait_for(lambda: len(room.seats.people) == 3)
        click_button(window.together, "Start")
        player = HintTaker(window, 3)
        wait_for(lambda: pairs_taken() == 5)
        assert "You took" in browser.do(by_touch)
        wait_for(lambda: second.poll() is not None)
    racers = room.contest.race_state(None).racers
    places = {seat.name: racer.place for seat, racer in zip(room.seats, racers, strict=True)}
    assert places == {"Phone": 1, "Player": 2, MARKUP: 3}
    assert second.returncode == 0 and stored(tmp_path / "second", game)[0] == 1
    assert window.services.statistics.summaries(game)[0].played == 1
