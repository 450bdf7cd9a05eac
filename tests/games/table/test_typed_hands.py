"""Hands as people type them."""

import unicodedata

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import FACE_IDS
from mahjongconnect.games.table.cases import from_case, parse_hand, read_hand
from mahjongconnect.games.table.notation import format_tiles, parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.scoring.win import SUPPLEMENT

QUICK = preset("quick")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("🀇🀏🀙🀡🀐🀘", "19m19p19s"),
        ("🀀🀁🀂🀃🀆🀅🀄\ufe0f", "1234567z"),
        ("123万456筒789条东南西北白发中", "123m456p789s1234567z"),
        ("一二三萬 四伍六餅 七八九條、東風 發財 紅中 白板", "123m456p789s1675z"),
        ("１２３ｍ，９９索", "123m99s"),
        ("EEE ss Wn PFC", "1112234567z"),
        ("123S SS", "123s22z"),
        ("123m-456P–7-8-9s", "123m456p789s"),
        ("梅蘭菊竹春夏秋冬", "12345678f"),
    ],
)
def test_other_spellings(typed, plain):
    assert format_tiles(parse_tiles(typed)) == plain


def test_each_unicode_tile_is_the_one_that_it_is_named_for():
    ranks = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    for sign in map(chr, range(0x1F000, 0x1F02A)):
        [face] = parse_tiles(sign)
        family, own = FACE_IDS[face].split("-")
        words = [ranks[int(own) - 1], family.upper()] if own.isdigit() else [own.upper()]
        assert all(word in unicodedata.name(sign) for word in words)


@pytest.mark.parametrize("typed", ["123", "m", "12x", "123mp", "万", "🀪", "[123m", "123m]"])
def test_what_is_no_tile_is_refused(typed):
    with pytest.raises(InputError, match="Cannot read"):
        parse_hand(typed)


@pytest.mark.parametrize(
    "line",
    [
        "123m 78p 234s 99s [777z] 9p",
        "[中中中] 123万-234条-99条-789筒",
        "【🀄🀄🀄】🀇🀈🀉🀑🀒🀓🀘🀘🀟🀠🀡",
        "(CCC) 123m789p234s99s win=9p",
        "［777z］123m78p234s99s WIN=9p",
    ],
)
def test_one_hand_in_many_ways(line):
    wanted = {
        "hand": "123m78p234s99s",
        "melds": [{"kind": "pung", "tiles": "777z"}],
        "win": "9p",
        "from": "discard",
    }
    assert read_hand(line, QUICK) == from_case(wanted, QUICK)


def test_a_line_says_the_rest_in_words():
    win = read_hand(
        "(1111m) [2222p] [345s] 99s 789p Supplement seat=南 round=east bonus=2f", preset("four-rounds")
    )
    assert [meld.concealed for meld in win.melds] == [True, False, False]
    assert (win.self_drawn, win.situations, win.seat_wind, win.round_wind) == (True, (SUPPLEMENT,), 1, 0)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("123m456p789s99s11z", "has 13 tiles"),
        ("[124m] 456p789s99s111z", "not a chow"),
        ("[11m] 456p789s99s111z", "not a pung"),
        ("[] 456p789s99s111z", "not a pung"),
        ("123m456p789s99s111z win=5z", "has 15 tiles"),
        ("[111m]" * 5, "at most four"),
        ("1m " * 100, "more than 200"),
    ],
)
def test_a_wrong_line_gets_its_reason(line, reason):
    with pytest.raises(InputError, match=reason):
        read_hand(line, QUICK)
