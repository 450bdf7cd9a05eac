import math
import operator
import os
import signal
import time

import pytest

from mahjongconnect.engine.analyst import Analyst


@pytest.fixture
def analyst(qapp):
    yield (made := Analyst())
    made.close()


def test_jobs_run_in_one_other_process(qtbot, analyst):
    answers = []
    analyst.ask("a", answers.append, os.getpid)
    analyst.ask("b", answers.append, os.getpid)
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=30_000)
    assert answers[0] == answers[1] != os.getpid()


def test_stale_answers_are_dropped(qtbot, analyst):
    answers = []
    for number in range(4):
        analyst.ask("topic", answers.append, operator.neg, number)
    analyst.ask("cancelled", answers.append, operator.neg, 9)
    analyst.cancel("cancelled")
    qtbot.waitUntil(lambda: not analyst.busy, timeout=30_000)
    assert answers == [-3]


def test_a_killed_worker_is_replaced_and_its_job_is_done(qtbot, analyst):
    answers = []
    analyst.ask("first", answers.append, os.getpid)
    qtbot.waitUntil(lambda: len(answers) == 1, timeout=30_000)
    analyst.ask("slow", answers.append, time.sleep, 0.2)
    os.kill(answers[0], signal.SIGTERM)
    analyst.ask("after", answers.append, os.getpid)
    qtbot.waitUntil(lambda: len(answers) == 3, timeout=30_000)
    assert answers[2] not in (answers[0], os.getpid())


def test_an_error_in_a_job_surfaces_and_the_queue_goes_on(qtbot, analyst):
    answers = []
    with qtbot.captureExceptions() as raised:
        analyst.ask("bad", answers.append, math.sqrt, -1)
        analyst.ask("good", answers.append, math.sqrt, 4)
        qtbot.waitUntil(lambda: answers == [2], timeout=30_000)
    assert "ValueError" in str(raised[0][1])
