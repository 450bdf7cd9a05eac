import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.games.table.pad.hand import PadHand, PadWinner, Value
from mahjongconnect.games.table.pad.line import read_line
from mahjongconnect.games.table.rules import REGISTRY, preset

NAMES = ("Red", "Green", "White", "Plum Blossom")


def evening_of(rules, *lines, names=NAMES):
    evening = Evening(preset(rules) if isinstance(rules, str) else rules, names)
    for line in lines:
        evening = evening.noting(len(evening.hands), read_line(line, names, evening.rules))
    return evening


@pytest.mark.parametrize(
    ("rules", "line", "changes"),
    [
        ("hong-kong", "Green from White 3", (0, 16, -16, 0)),
        ("hong-kong", "gr 5 faan", (-24, 72, -24, -24)),
        ("hong-kong", "plum blossom wins self-drawn 3", (-8, -8, -8, 24)),
        ("hong-kong", "Ｇｒｅｅｎ　＜Ｒｅｄ　４番", (-32, 32, 0, 0)),
        ("hong-kong", "Green<Red 4飜", (-32, 32, 0, 0)),
        ("hong-kong", "Green Red 123m, 456m, 789m, 22m, [777z]", (-48, 48, 0, 0)),
        ("chinese-official", "Green off Red 10", (-18, 34, -8, -8)),
        ("chinese-official", "Green 10; White -10", (-18, 54, -28, -18)),
        ("chinese-official", "White pays 10", (10, 10, -30, 10)),
        ("classical", "Green Red 40, Red 10, White 20, Plum 0", (-80, 160, 0, -80)),
        ("riichi", "Green Red 3 han 30 fu", (-3900, 3900, 0, 0)),
        ("riichi", "Green tsumo 3/30, White riichi", (-2000, 5000, -2000, -1000)),
        ("riichi", "Green Red 1 30; White Red 2 30", (-3000, 1000, 2000, 0)),
        ("riichi", "Green Red 234m 567p 678s 22s 45s 3s riichi", (-3900, 3900, 0, 0)),
        ("riichi", "Green Red 234m 567p 678s 22s 45s 3s; Green riichi", (-3900, 3900, 0, 0)),
        ("riichi", "draw, Red ready, Green riichi", (1500, 500, -1500, -1500)),
        ("riichi", "Green nagashi-mangan", (-4000, 8000, -2000, -2000)),
        ("four-rounds", "Red 30", (180, -60, -60, -60)),
        ("quick", "White Red 🀇🀈🀉🀟🀠🀑🀒🀓🀘🀘🀄🀄🀄🀡", (0, 0, 76, 0)),
    ],
)
def test_one_line_is_paid_as_the_rules_say(rules, line, changes):
    assert evening_of(rules, line).ledger.results[0].changes == changes


@pytest.mark.parametrize(
    ("rules", "line", "reason"),
    [
        ("hong-kong", "Green Red 2", "from 3 to 13"),
        ("hong-kong", "Green Red", "value, or its tiles"),
        ("hong-kong", "Green Green 3", "from themselves"),
        ("hong-kong", "Blue 3", '"Blue" is not one'),
        ("hong-kong", "Green from Blue 3", "which player"),
        ("hong-kong", "Green Red self-drawn 3", "from no player"),
        ("hong-kong", "Green Red 3, White Red 3", "so many"),
        ("hong-kong", "Green Red 123m 456p 11s [789s] [222s]", "too little"),
        ("hong-kong", "Green Red 11111m 456m 789m 222z", "only four"),
        ("hong-kong", "Green Red 123m 456m 789m 22m 357z", "must change"),
        ("hong-kong", "draw, Red ready", "does not count"),
        ("hong-kong", "draw, Red 3", "kind of draw"),
        ("classical", "Green Red 123m 456m 789m 22m 77z", "winning tile"),
        ("classical", "Green 40, Red 123m 456m 789m 22m 777z", "13 tiles"),
        ("riichi", "Green Red 1 20", "20 fu"),
        ("riichi", "Green Red 1 35", "worth 35"),
        ("riichi", "Green Red 1 30, White Plum 1 30", "one discard"),
        ("riichi", "nagashi-mangan", "who earned"),
        ("quick", "Red 30" + " " * 1000, "more than 1000"),
    ],
)
def test_an_impossible_hand_is_refused_with_the_reason(rules, line, reason):
    with pytest.raises(InputError, match=reason):
        evening_of(rules, line)


WORDS = re.findall(r"\S+", "0 3 30 , ; - + pays draw riichi ready from 123m [ ] = win=1z ß")


@given(st.sampled_from(list(REGISTRY)), st.lists(st.sampled_from([*NAMES, *WORDS])))
def test_any_line_is_noted_or_refused(rules, words):
    try:
        evening = evening_of(rules, " ".join(words))
    except InputError as error:
        assert "{" not in str(error)
    else:
        assert Evening.from_json(evening.to_json()).ledger == evening.ledger


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3), st.integers(3, 13)), max_size=15))
def test_hong_kong_evenings_agree_with_plain_bookkeeping(hands):
    pay = dict(zip(range(3, 14), (8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384), strict=True))
    scores, dealer, noted = [0] * 4, 0, []
    for winner, giver, faan in hands:
        if winner == 4:
            noted.append(PadHand(draw="wall"))
            continue
        noted.append(PadHand((PadWinner(winner, Value((faan,))),), None if giver == winner else giver))
        for payer in [each for each in range(4) if each != winner] if giver == winner else [giver, giver]:
            scores[payer] -= pay[faan]
            scores[winner] += pay[faan]
        dealer += winner != dealer % 4
    now = Evening(preset("hong-kong"), NAMES, hands=tuple(noted)).ledger.now
    assert (list(now.scores), now.dealer, now.round_wind) == (scores, dealer % 4, dealer // 4)


def test_a_correction_moves_the_deal_and_with_it_the_winds_of_later_hands():
    evening = evening_of("hong-kong", "Green 3", "White Red 123m 456m 789m 22m [222z]")
    assert (evening.ledger.balances[1].dealer, evening.ledger.results[1].winners[0].score.total) == (1, 5)
    mended = evening.noting(0, read_line("Red 3", NAMES, evening.rules))
    assert (mended.ledger.balances[1].dealer, mended.ledger.results[1].winners[0].score.total) == (0, 4)
    assert evening.without(0).ledger.results[0] == mended.ledger.results[1]


def test_a_correction_that_would_undo_a_later_hand_names_it():
    evening = evening_of("hong-kong", "Green 3", "White Red 123m 456p 11s [777z] [222z]")
    with pytest.raises(InputError, match=r"Hand 2 would no longer be possible.*too little"):
        evening.noting(0, read_line("Red 3", NAMES, evening.rules))


def test_a_penalty_between_hands_keeps_the_deal_and_the_count():
    now = evening_of("chinese-official", "Green 8", "White pays 10").ledger.now
    assert (now.number, now.dealer) == (2, 1)


def test_without_wind_rounds_an_evening_goes_on():
    evening = evening_of(preset("quick", players=2), "Red 30", "Green Red 40", names=NAMES[:2])
    assert (evening.ledger.over, evening.ledger.now.scores) == (False, (30, 40))


def test_a_newer_option_is_not_taken_for_damage():
    text = evening_of("hong-kong", "Green 3").to_json()
    with pytest.raises(NewerVersionError):
        Evening.from_json(text.replace('"players"', '"jokers":true,"players"'))
    for broken in (text[:-9], text.replace('"seat":1', '"seat":9'), text.replace("[3]", '["3"]')):
        with pytest.raises(InputError):
            Evening.from_json(broken)
