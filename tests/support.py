"""What many tests share."""

import io
import pickle
from importlib import import_module

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.play import Play, apply


class JobReader(pickle.Unpickler):
    """Refuses a job for which the worker would import Qt."""

    def find_class(self, module, name):
        if module.startswith("mahjongconnect."):
            homes = {str(getattr(each, "__module__", "")) for each in vars(import_module(module)).values()}
            assert not any(home.startswith("PySide6") for home in homes), f"{module}.{name} needs Qt"
        return super().find_class(module, name)


class InlineAnalyst(QObject):
    """Stands in for the worker process. It answers from the event loop, or at once on `answer_all`."""

    worker_pid = None

    def __init__(self):
        super().__init__()
        self.waiting = {}
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.answer_all)

    @property
    def busy(self):
        return bool(self.waiting)

    def ask(self, topic, then, function, *arguments):
        self.cancel(topic)
        self.waiting[topic] = (then, pickle.dumps((function, arguments)))
        self.timer.start(0)

    def cancel(self, topic):
        self.waiting.pop(topic, None)

    def answer_all(self):
        while self.waiting:
            then, job = self.waiting.pop(next(iter(self.waiting)))
            function, arguments = JobReader(io.BytesIO(job)).load()
            then(function(*arguments))

    def close(self):
        self.waiting.clear()
        self.ask = lambda *arguments: None


def random_play(setup, seed, shuffle=False):
    """Random legal pairs until the game is over or stuck."""
    play, rng = Play.start(setup, setup.deal()), Rng("test", seed)
    while play.outcome is None:
        if pairs := list(play.rules.pairs(play.board)):
            play = apply(play, rng.choice(pairs))
        elif shuffle and play.shuffles_left:
            play = apply(play, play.next_shuffle())
        else:
            break
    return play


def doomed_play(setup, early_by=3):
    """A random game that ended stuck, and the index of the move that lost it some way before that."""
    for seed in range(5000):
        play = random_play(setup, seed)
        if play.step.stuck:
            dead = next(i for i, step in enumerate(play.steps) if not play.rules.solve(step.board).winnable)
            if dead + early_by <= play.cursor:
                return play, dead - 1
    raise AssertionError("random play never loses this deal early")


def click_tile(window, place, button=Qt.MouseButton.LeftButton):
    board = window.page.stage.board
    QTest.mouseClick(board.viewport(), button, pos=board.tiles[place].area.center().toPoint())


def click_pairs(window, pairs):
    for pair in list(pairs):
        for place in pair:
            click_tile(window, place)


def press(window, keys):
    """Type a key or a combination, such as "Shift+H", wherever the focus is."""
    QApplication.processEvents()
    QTest.keySequence(window.windowHandle(), keys)


def click_button(parent, text):
    """Click the visible button whose text starts like this."""
    buttons = [each for each in parent.findChildren(QAbstractButton) if each.isVisible()]
    [found] = [each for each in buttons if each.text().replace("&", "").startswith(text)]
    assert found.isEnabled(), f"{text} is disabled"
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def figures(window):
    """What is large on the felt, by caption."""
    labels = window.page.stage.scoreboard.labels
    return {label.figure.caption: label.figure.value for label in labels if label.isVisible()}


def dialog():
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def back_to(qtbot, window):
    """Offscreen, no window manager gives the focus back when a dialog closes."""
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)


def name_file(path):
    chooser = dialog()
    field = chooser.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)


def notices(window):
    return " ".join(banner.text for banner in window.banners.shown if not banner.on_close)
