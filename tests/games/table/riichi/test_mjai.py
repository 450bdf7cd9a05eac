"""Logs read and written, and our games refereed by jansou's engine."""

import gzip
import json
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jansou.game.agents import SmartEfficiencyAgent

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.games.table.mjai.reading import read_log
from mahjongconnect.games.table.mjai.writing import mjai_text
from mahjongconnect.games.table.saving import from_record
from tests.games.table.riichi import arranged
from tests.games.table.riichi.jansou_bridge import check_export, play_beside_jansou, rash

SAMPLES = Path(__file__).parents[3] / "samples"
PACKED = (SAMPLES / "mjai" / "short.jsonl.gz").read_bytes()
LINES = gzip.decompress(PACKED).decode().splitlines(keepends=True)
STANDINGS = (
    (9000, 25000, 41000, 25000),
    (8000, 24000, 40000, 24000),
    (5100, 24000, 46900, 24000),
    (-3900, 24000, 46900, 33000),
)


def events_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def read_events(events):
    return read_log("\n".join(map(json.dumps, events)).encode())


def without_keys(*keys):
    return [{key: value for key, value in each.items() if key not in keys} for each in events_of(PACKED)]


def test_another_engines_log_is_paid_alike_and_written_back_move_for_move():
    data = (SAMPLES / "mjai" / "aborts.jsonl.gz").read_bytes()
    log, theirs = read_log(data), events_of(data)
    assert [list(each) for each in log.standings] == [each["scores"] for each in theirs if "scores" in each][
        1:
    ]
    ours = [json.loads(line) for line in mjai_text(log.game, "ABCD").splitlines()]
    keys = ("type", "actor", "target", "pai", "dora_marker", "scores", "honba", "kyotaku", "kyoku")
    assert [[each.get(key) for key in keys] for each in ours] == [
        [each.get(key) for key in keys] for each in theirs
    ]


def test_jansou_accepts_every_move_and_payment_of_a_game():
    game = play_beside_jansou([rash, rash, SmartEfficiencyAgent(1), rash], "quick sample")
    check_export(game)
    assert len(game.hands) >= 4


@pytest.mark.parametrize(
    "play",
    [
        arranged.robbed_kong,
        arranged.nagashi,
        arranged.nine_terminals,
        arranged.four_winds,
        arranged.four_riichi,
        arranged.four_kongs,
        arranged.several_win,
        partial(arranged.several_win, 2),
        partial(arranged.liability, "567", "wall"),
        partial(arranged.liability, "1234", "another"),
    ],
)
def test_a_rare_ending_is_accepted_by_jansou_and_read_back_with_or_without_its_reason(play):
    game = play().played()
    check_export(game)
    events = [json.loads(line) | {"reason": None} for line in mjai_text(game, "ABCD").splitlines()]
    assert read_events(events).game.ledger.results == game.ledger.results


def test_a_saved_game_and_its_export_still_open_with_the_first_dealer_as_player_0():
    game = from_record(Record.from_json((SAMPLES / "riichi-v2.mjgame").read_text("utf-8")))
    log, dealer = read_log((SAMPLES / "mjai" / "exported.jsonl.gz").read_bytes()), game.hands[0].start.dealer
    assert dealer and (log.game.rules, log.cut_short) == (game.rules, False)
    assert log.standings == tuple(each[dealer:] + each[:dealer] for each in game.ledger.standings)
    assert log.game.sitters[0].name == "ABCD"[dealer]


@pytest.mark.parametrize(
    "data",
    [
        "".join(LINES).replace("\n", "\r\n").encode("utf-8-sig"),
        "\n".join(LINES).encode("utf-16"),
        gzip.compress("".join(LINES[:99]).encode()) + gzip.compress("".join(LINES[99:]).encode()),
        '{"type": "chat", "pai": "?"}\n'.join(LINES).replace("uradora_", "ura_").encode(),
        "".join(f"[{line.strip()}]\n" for line in LINES[1:-1]).encode(),
        json.dumps(events_of(PACKED), indent=2).encode(),
    ],
    ids=[
        "BOM and CRLF",
        "UTF-16 and empty lines",
        "two members",
        "unknown events",
        "lists, with no header",
        "one indented list",
    ],
)
def test_a_log_reads_the_same_however_it_was_saved(data):
    assert read_log(data)[1:] == (STANDINGS, False)


def test_scores_and_deposits_are_carried_on_where_a_log_states_none():
    assert read_events(without_keys("scores", "deltas", "kyotaku", "tsumogiri")).standings == STANDINGS


def test_an_east_only_game_is_known_by_its_header():
    events = events_of(PACKED)
    assert read_events(events).game.rules.wind_rounds == 2
    events[0]["kyoku_first"] = 4
    game = read_events(events).game
    assert game.rules.wind_rounds == 1
    assert json.loads(mjai_text(game, "ABCD").splitlines()[0])["kyoku_first"] == 4


def test_ura_indicators_that_a_log_leaves_out_add_nothing():
    winners = [
        each
        for result in read_events(without_keys("uradora_markers")).game.ledger.results
        for each in result.winners
    ]
    assert all(each.win.ura for each in winners)
    assert "hidden-dora" not in {line.pattern.key for each in winners for line in each.score.lines}


def test_a_log_that_is_cut_short_shows_its_whole_hands():
    assert read_log("".join(LINES[:200]).encode()[:-9])[1:] == (STANDINGS[:2], True)
    assert read_log("".join(LINES[:61]).encode())[1:] == (STANDINGS[:1], True)
    assert read_log(PACKED[:-200])[1:] == (STANDINGS[:3], True)
    double = mjai_text(arranged.several_win(2).played(), "ABCD").splitlines()
    with pytest.raises(InputError, match="no finished hand"):
        read_log("\n".join(double[:-2]).encode())


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (1, {"names": ["A", "B", "C"]}, "three players"),
        (2, {"tehais": [["1m"] * 13] * 3}, "three players"),
        (3, {"type": "nukidora"}, "three players"),
        (2, {"tehais": [["?"] * 13] * 4}, "hidden"),
        (2, {"tehais": [["1m"] * 13] * 4}, "one 1m more than the set has"),
        (2, {"bakaze": []}, '"bakaze" is missing'),
        (5, {"pai": "?"}, "hidden"),
        (5, {"actor": 2}, "another player's turn"),
        (5, {"type": "dahai"}, "has not drawn"),
        (4, {"pai": "5pr"}, "does not hold"),
        (4, {"pai": "0z"}, '"pai" is missing'),
        (4, {"type": "hora", "target": 0}, "not complete"),
        (4, {"type": "ryukyoku"}, "no rule ends it"),
        (4, {"type": "end_kyoku"}, None),
        (15, {"target": 0}, "not on offer"),
        (15, {"consumed": ["N", "E"]}, "do not make that set"),
        (15, {"actor": 2}, "does not hold the tiles"),
        (41, {"actor": 1}, "Only the next player"),
        (54, {"actor": "C"}, '"actor" is missing'),
        (63, {"type": "start_game"}, "second game"),
        (63, {"type": "tsumo"}, "outside any hand"),
    ],
)
def test_bad_input_is_named_by_line_and_cause(number, change, cause):
    events = events_of(PACKED)
    events[number - 1] |= change
    with pytest.raises(
        InputError, match=f"^Line {number}: .*({cause})" if cause else "^Line 3: .*neither a win"
    ):
        read_events(events)


def test_a_kong_needs_its_indicator():
    events = events_of(PACKED)
    del events[24]
    with pytest.raises(InputError, match=r"Line 60: .*indicator"):
        read_events(events)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b" " * 10_000_001), "larger than 10 MB when unpacked"),
        (PACKED[:40] + b"damage" + PACKED[46:], "damaged"),
        (b"", "no finished hand"),
        (b"a,b\n1,2\n", "Line 1: This is not an mjai event"),
        ("".join([*LINES[:8], LINES[8][:-3] + "\n", *LINES[9:]]).encode(), "Line 9: This is not an mjai"),
        (b"{}\n" * 100_001, "Line 100001: A log has at most"),
        (b'{"a":' * 50_000, "Line 1: This is not an mjai event"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_log_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_log(data)


VALUES = st.sampled_from(
    [
        None,
        True,
        0,
        3,
        -1,
        1.5,
        "",
        "5mr",
        "N",
        [],
        [[]],
        ["1m"],
        {},
        *["hora", "ankan", "kakan", "chi", "pon", "reach", "dora", "ryukyoku", "tsumo", "dahai"],
    ]
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 61), st.data())
def test_a_changed_log_is_read_or_refused_and_never_crashes(index, data):
    events = events_of(PACKED)[:62]
    events[index][data.draw(st.sampled_from(sorted(events[index])))] = data.draw(VALUES)
    try:
        assert len(read_events(events).standings) == 1
    except InputError as error:
        assert str(error).startswith(("Line ", "There is no finished hand"))


def test_a_log_can_be_saved_as_a_game_only_if_each_hand_follows_from_the_last():
    events = events_of(PACKED)
    assert read_events(events).game.ledger.follows_from_results
    assert not read_events(events[62:]).game.ledger.follows_from_results
    events[62]["honba"] = 5
    assert not read_events(events).game.ledger.follows_from_results
