"""Every lesson is played through as its steps say."""

import pytest

from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.bunches import sorted_out
from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.lessons.course import all_lessons
from mahjongconnect.games.table.lessons.playing_well import OWN_HAND
from mahjongconnect.games.table.lessons.script import Do, Find, FreePlay, Quiz
from mahjongconnect.games.table.lessons.walk import Walk, moves_wanted
from mahjongconnect.games.table.notation import parse_tiles


def taken(step, game, choice):
    """The game after the learner has done as the step asks."""
    parse_tiles(step.tiles)
    if isinstance(step, Do):
        assert set(moves_wanted(step)) <= set(legal_moves(game.state, 0)), str(step.text)
        return game.play(moves_wanted(step)[choice])[0]
    if isinstance(step, Find):
        assert set(parse_tiles(step.any_of)) <= set(game.state.players[0].tiles), str(step.text)
    if isinstance(step, Quiz):
        assert step.wrong and len({step.right, *step.wrong}) == len(step.wrong) + 1
        assert all(parse_tiles(each) for each in (step.right, *step.wrong) if isinstance(each, str))
    while isinstance(step, FreePlay) and not game.state.result:
        seat = game.state.waiting[0]
        game = game.play(greedy(view_of(game.state, seat), "lesson").by(seat))[0]
    return game


def walked(lesson, choice=0):
    """Each step with the game as it comes up."""
    walk = Walk(lesson)
    while step := walk.step:
        if not walk.step_index:
            game = walk.dealt()[0]
        while not walk.is_up(game):
            for move in walk.scripted_moves(game):
                game = game.play(move)[0]
        yield step, game
        game, walk = taken(step, game, choice), walk.onward()


@pytest.mark.parametrize("choice", [0, -1])
@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.key)
def test_a_lesson_can_be_played_through(lesson, choice):
    assert len(list(walked(lesson, choice))) == Walk(lesson).step_count


def test_no_two_lessons_share_a_key():
    keys = [lesson.key for lesson in all_lessons()]
    assert len(set(keys)) == len(keys)


def test_the_first_hint_in_a_hand_of_ones_own_agrees_with_the_lesson():
    view = view_of(Walk(OWN_HAND).dealt()[0].state, 0)
    assert advise(view).move.tile in sorted_out(view.hand, view.rules)[-1].tiles
