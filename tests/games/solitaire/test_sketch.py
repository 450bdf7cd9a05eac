from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.games.solitaire.sketch import Sketch
from tests.games.solitaire.shapes import overlap


@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4), st.integers(0, 1)), max_size=20))
def test_mirrored_drawing_never_overlaps_and_is_undone_step_by_step(spots):
    sketch = Sketch()
    sketch.mirror_across = sketch.mirror_down = True
    history = [sketch.spots]
    for spot in spots:
        sketch.begin_step()
        (sketch.remove if spot in sketch.spots else sketch.place)(spot)
        if sketch.spots != history[-1]:
            history.append(sketch.spots)
    assert not any(a[2] == b[2] and overlap(a, b) for a, b in combinations(sketch.spots, 2))
    for earlier in reversed(history[:-1]):
        sketch.undo()
        assert sketch.spots == earlier
    assert not sketch.can_undo
    for later in history[1:]:
        sketch.redo()
        assert sketch.spots == later


def test_the_mirror_stands_in_the_middle_of_an_opened_layout_however_the_grid_grows():
    sketch = Sketch([(0, 0, 0), (5, 2, 0)])
    while sketch.can_grow:
        sketch.grow()
    assert 127 <= sketch.width <= sketch.height == 128
    sketch.mirror_across = True
    sketch.mirror_all()
    assert sketch.spots == {(0, 0, 0), (5, 0, 0), (0, 2, 0), (5, 2, 0)}
