import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.engine.opening import checked
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Note, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts

COURTYARD = next(layout for layout in built_in_layouts() if layout.id == "courtyard")
SETUPS = [
    ConnectSetup("small", 7),
    ConnectSetup("small", 7, flow="down"),
    SolitaireSetup(COURTYARD, "é", style="numbers"),
]


def eventful(setup):
    play = Play.start(setup, setup.deal())
    for move in (Note.HINT, *play.deal.line[:3], Note.UNDO, Note.REDO, Note.SELECT, Note.COACH):
        play = apply(play, move)
    play = apply(play, play.next_shuffle())
    return apply(apply(play, play.step.line[0]), Note.UNDO)


TEXTS = [to_record(eventful(setup), 12.5).to_json() for setup in SETUPS]


@pytest.mark.parametrize("setup", SETUPS)
def test_a_record_replays_to_the_same_play(setup):
    play = eventful(setup)
    record = Record.from_json(to_record(play, 12.5).to_json())
    assert from_record(record, type(setup).from_record(record)) == play
    assert record.seconds == 12.5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a saved game"),
        ({"log": [[0, 0]]}, "step 1"),
        ({"log": ["undo"]}, "step 1"),
        ({"log": [[0, 10**30]]}, "step 1"),
        ({"log": ["hint"] * 200_001}, "more than 200000"),
        ({"seconds": float("nan")}, "seconds"),
        ({"seed": "0"}, "game number"),
    ],
)
def test_damage_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        checked(Record.from_json(json.dumps(json.loads(TEXTS[0]) | change)))


def test_a_stored_line_is_never_taken_on_trust():
    data = json.loads(TEXTS[0])
    data["deal"]["line"].reverse()
    with pytest.raises(InputError, match="line"):
        checked(Record.from_json(json.dumps(data)))


def test_a_newer_record_is_told_apart_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        Record.from_json(json.dumps(json.loads(TEXTS[0]) | {"version": 99}))


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 200) | st.floats() | st.text(max_size=5),
    st.lists,
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.sampled_from(TEXTS), st.data())
def test_a_mutated_record_is_read_or_refused(text, data):
    root = node = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 3))):
            break
        node = node[key]
    if data.draw(st.booleans()):
        del node[key]
    else:
        node[key] = data.draw(JUNK)
    try:
        record = checked(Record.from_json(json.dumps(root)))
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert checked(Record.from_json(record.to_json())).log == record.log
