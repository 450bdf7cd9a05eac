"""Rough treatment for the real program, in quick form for the tests and in full for the benchmark.

Run as a module, it is the player: it plays in a real window and prints a line after every move.
"""

import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.record import Record
from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.opening import checked, opener_of
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.arcade import first_board
from mahjongconnect.games.connect.journey import journey_level
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.recording import to_record
from mahjongconnect.storage.games import GameStore, Result, add_result
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.statistics import Statistics
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.shell.app import open_window
from tests.support import random_play

SCENARIOS = {game: game for game in GAMES} | {JOURNEY: "connect", ARCADE: "connect"}  # and the game of each
BOARDS_A_RUN = 2


def run_on(page):
    return getattr(getattr(page, "controller", None), "run", None)


def is_over(page):
    return run.over if (run := run_on(page)) else not page.offers()[Command.PAUSE].enabled


def take_up(page, scenario):
    """Go on with the scenario's game in progress, or else start its next."""
    if scenario == JOURNEY:
        page.start(journey_level(journey_progress(page.services.statistics).next_level))
    elif scenario == ARCADE and (waiting := page.controller.run_in_progress()):
        page.come_back(waiting.id)
    elif scenario == ARCADE:
        page.start(first_board("calm", fresh_number()))
    elif scenario == "connect":
        page.show_ordinary()
    elif is_over(page):
        page.start_fresh()


def follow_the_line(controller):
    first, second = controller.play.step.line[0]
    controller.choose(second if controller.selected == first else first)


def play_the_run(controller):
    if controller.paused:
        controller.pause(False)
    elif not controller.run.between_boards:
        follow_the_line(controller)
    elif controller.run.cleared < BOARDS_A_RUN:
        controller.next_board()
    else:
        controller.end()


def play_one_move(window, scenario=None):
    """True if the game on show had ended, and a new one has been dealt."""
    if over := is_over(window.page):
        take_up(window.page, scenario)
    elif run_on(window.page):
        play_the_run(window.page.controller)
    elif window.game == "solitaire":  # its hints run out
        follow_the_line(window.page.controller)
    else:
        window.commands.of[Command.TAKE_HINT].trigger()
    return over


def open_quietly(services, game):
    services.preferences.remember(sound=False, table_pace=5, reduced_motion=True, last_game=game)
    return open_window(services)


def be_the_player(root, scenario):
    application = QApplication([])
    window = open_quietly(Services(Places.under(Path(root))), SCENARIOS[scenario])
    application.applicationStateChanged.disconnect()
    take_up(window.page, scenario)
    finished = 0

    def move():
        nonlocal finished
        finished += play_one_move(window, scenario)
        record, notices = (
            window.page.record(),
            [banner.text for banner in window.banners.shown if not banner.on_close],
        )
        seen = {"finished": finished, "over": is_over(window.page), "id": record.id, "log": record.log}
        print(
            json.dumps(seen | {"worker": window.services.analyst.worker_pid, "notices": notices}), flush=True
        )

    timer = QTimer(interval=3, timeout=move)
    timer.start()
    application.exec()


class Player:
    def __init__(self, root, scenario):
        arguments = [sys.executable, "-m", "tests.durability", root, scenario]
        self.process = subprocess.Popen(
            arguments, stdout=subprocess.PIPE, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        )
        self.seen = None

    def until(self, condition):
        give_up = time.monotonic() + 300
        for line in self.process.stdout:
            assert time.monotonic() < give_up, f"the player is getting nowhere: {self.seen}"
            self.seen = json.loads(line)
            if condition(self.seen):
                return
        raise AssertionError("the player stopped by itself")

    def play(self, moves):
        for _ in range(moves):
            self.until(lambda _: True)

    def kill(self):
        """Returns how many games the player had seen end."""
        self.process.kill()
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                self.seen = json.loads(line)
        self.process.stdout.close()
        self.process.wait()
        return self.seen["finished"] + self.seen["over"]


@contextmanager
def playing(root, scenario):
    player = Player(root, scenario)
    try:
        yield player
    finally:
        if not player.process.stdout.closed:
            player.kill()


def stored(root, game, may_be_reset=False):
    """How many games are counted, and those in progress, each checked by replaying."""

    def refuse(trouble, path):
        raise AssertionError(f"{trouble}: {path}")

    store = GameStore(Places.under(root).games, refuse, read_only=True)
    with closing(store.database):
        assert store.database.rows("PRAGMA integrity_check") in ([], [("ok",)])
        statistics = Statistics(store.database)
        cleared = store.database.rows("SELECT seed FROM results WHERE variant = ? AND won", JOURNEY)
        starred = journey_progress(statistics).stars.keys()
        assert may_be_reset or starred == {int(seed) for (seed,) in cleared}, "a level's stars were lost"
        counted = sum(summary.played for summary in statistics.summaries(game))
        return counted, {key: checked(Record.from_json(text)) for key, text in store.playing(game)}


def assert_nothing_lost(root, game, player, counted_before):
    ended = player.kill()
    counted, in_progress = stored(root, game)
    assert 0 <= counted - counted_before - ended <= 1, "a finished game was lost, or counted twice"
    if counted == counted_before + ended and not player.seen["over"]:
        kept = in_progress[player.seen["id"]]
        assert kept.continues(replace(kept, log=tuple(player.seen["log"]))), "a move was lost"
    return counted - counted_before


def kill_at_random(root, kills):
    """Returns how many games were finished along the way."""
    moments, finished = random.Random(1), 0
    unfinished = {}  # the id of each scenario's game
    for scenario, game in (list(SCENARIOS.items()) * kills)[:kills]:
        before, _ = stored(root, game)
        with playing(root, scenario) as player:
            player.play(1)
            resumed = unfinished.pop(scenario, None) in (None, player.seen["id"])
            assert resumed or player.seen["over"], "a game did not resume"  # or its first move ended it
            player.play(moments.randrange(100))
            time.sleep(moments.uniform(0, 0.01))
            assert not player.seen["notices"]
            finished += assert_nothing_lost(root, game, player, before)
            record, scribe = stored(root, game)[1].get(player.seen["id"]), opener_of(game).scribe()
            if record and scribe.at_stake(scribe.read(record)):  # an untouched deal may give way to another
                unfinished[scenario] = player.seen["id"]
    return finished


def fill_with_games(places, count):
    record = to_record(random_play(ConnectSetup("small", 1), 1, shuffle=True), 100)

    def work(connection):
        for number in range(count):
            variant = ("small", "medium", "large")[number % 3]
            result = Result(
                "connect", variant, str(number + 1), number % 5 > 0, 60 + number % 300, unaided=True
            )
            add_result(connection, replace(record, id=str(number)), result, 1.7e9 + number)
        return True

    with closing(GameStore(places.games, print).database) as database:
        assert database.write(work)


def play_games(window, count):
    """The games take turns, in one window."""
    for game in (list(GAMES) * count)[:count]:
        window.show_game(game)
        while not play_one_move(window):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


if __name__ == "__main__":
    be_the_player(*sys.argv[1:])
