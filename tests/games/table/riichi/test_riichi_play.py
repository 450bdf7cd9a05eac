"""Riichi's own rules, in arranged hands."""

import pytest

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.results import WALL_RAN_OUT
from mahjongconnect.games.table.rules.riichi import situations
from mahjongconnect.games.table.rules.riichi.situations import Furiten, RiichiRefusal
from tests.games.table.riichi import arranged
from tests.games.table.riichi.arranged import JUNK, NO_YAKU, READY, go_round, table


def refusal(hand, *arguments):
    with pytest.raises(IllegalMove) as caught:
        hand.do(*arguments)
    return caught.value.reason


def yaku(hand, winner=0):
    return {line.pattern.key for line in hand.state.result.winners[winner].score.lines if not line.points}


def indicators(hand):
    return format_tiles(view_of(hand.state, 0).indicators)


def next_balance(hand):
    return Ledger.opened(hand.state.rules).record(hand.state.result).now


def test_a_hand_without_a_yaku_wins_only_by_drawing():
    hand = table(JUNK + "3s", NO_YAKU, draws="3s").discard("3s")
    assert refusal(hand, 1, "win") is RiichiRefusal.NO_YAKU
    assert "win" in hand.others_pass().actions(1)


def test_any_winning_tile_among_its_discards_bars_a_hand_even_if_it_was_claimed():
    hand = table(READY + "2s", "13s147m147p12356z", draws="1z1z5s").discard("2s")
    hand.do(1, "chow", "1s").others_pass().discard("1z").others_pass().discard_drawn().others_pass()
    assert view_of(hand.state, 0).barred is Furiten.DISCARDED
    assert "win" in hand.discard_drawn().others_pass().actions(0)  # with the 5 that it draws


def test_a_tile_let_go_bars_a_hand_until_its_own_discard():
    hand = table(READY + "1z", draws="2s5s9m 9m 5s").discard("1z").others_pass().discard_drawn()
    assert refusal(hand.others_pass().discard_drawn(), 0, "win") is Furiten.PASSED
    assert "win" in go_round(hand, 3).actions(0)


def test_a_tile_let_go_for_want_of_a_yaku_bars_the_hand_too():
    hand = table("222m678p678s88m23s1z", draws="1s4s").discard("1z").others_pass().discard_drawn()
    assert refusal(hand, 0, "win") is RiichiRefusal.NO_YAKU
    assert refusal(hand.others_pass().discard_drawn(), 0, "win") is Furiten.PASSED


def test_a_tile_let_go_after_riichi_bars_the_hand_for_good():
    hand = go_round(table(READY + "1z", draws="2s9m9m 9m 5s9p9p 5s").do(0, "declare", "1z"), 5)
    assert refusal(hand, 0, "win") is Furiten.PASSED_IN_RIICHI
    assert "win" in go_round(hand, 2).others_pass().actions(0)


def test_riichi_needs_a_concealed_ready_hand_a_deposit_and_a_draw_to_come():
    assert refusal(table(NO_YAKU + "1z"), 0, "declare", "1m") is RiichiRefusal.NOT_READY
    assert "declare" in table(NO_YAKU + "1z").leave(4).actions(0)
    assert refusal(table(NO_YAKU + "1z").leave(3), 0, "declare", "1z") is RiichiRefusal.NO_DRAW_TO_COME
    for score, allowed in ((1000, True), (900, False)):
        hand = table(NO_YAKU + "1z")
        hand.state = hand.state._replace(balance=hand.state.balance._replace(scores=(score,) * 4))
        assert ("declare" in hand.actions(0)) is allowed
    hand = table(JUNK + "9p", NO_YAKU).discard("9p").do(1, "pung", "9p").others_pass()
    assert refusal(hand, 1, "declare", "2s") is RiichiRefusal.OPEN_HAND


def test_riichi_locks_the_hand_and_a_claim_ends_its_one_shot():
    hand = table(NO_YAKU + "1z", "", "77z147m147p147s23z", draws="7z 9p 3s").do(0, "declare", "1z")
    go_round(hand, 1).do(2, "pung", "7z").others_pass().discard("2z")
    assert refusal(go_round(hand, 1), 0, "pung", "9p") is RiichiRefusal.LOCKED
    assert refusal(hand.others_pass(), 0, "discard", "1m") is RiichiRefusal.LOCKED
    assert yaku(hand.do(0, "win")) == {"double-riichi", "concealed-self-draw"}


def test_a_riichi_whose_discard_is_won_on_costs_no_deposit():
    hand = table(NO_YAKU + "5s", READY).do(0, "declare", "5s").do(1, "win").others_pass()
    assert hand.state.result.changes == (-2000, 2000, 0, 0)


@pytest.mark.parametrize(("tiles", "allowed"), [("111m456p789s99p24s", True), ("1112m456p789s999p", False)])
def test_after_riichi_a_kong_must_keep_the_wait(tiles, allowed):
    hand = go_round(table(tiles + "1z", draws="2z3z5z1m").do(0, "declare", "1z"), 3).others_pass()
    assert ("kong" in hand.actions(0)) is allowed


@pytest.mark.parametrize(
    ("claimed", "claim", "low", "barred"),
    [
        ("3m", "chow", "3m", "36m"),
        ("6m", "chow", "4m", "36m"),
        ("4m", "chow", "3m", "4m"),
        ("9p", "pung", "9p", "9p"),
        ("7s", "chow", "7s", "7s"),
    ],
)
def test_no_swap_calls(claimed, claim, low, barred):
    hand = table(JUNK + claimed, "3456m999p14789s1z").discard(claimed).do(1, claim, low).others_pass()
    view = view_of(hand.state, 1)
    assert format_tiles(sorted({*view.hand} - {move.tile for move in view.legal})) == barred
    assert refusal(hand, 1, "discard", claimed) is RiichiRefusal.SWAP_CALL


def test_a_chow_must_leave_a_tile_that_may_be_discarded():
    hand = table("3m567z147p147s1239p", "3456m556677z129s")
    for dragon, spare in zip(("5z", "6z", "7z"), ("1s", "2s", "9s"), strict=True):
        hand.discard(dragon).do(1, "pung", dragon).others_pass().discard(spare)
        go_round(hand, 2).others_pass()
    assert refusal(hand.discard("3m"), 1, "chow", "3m") is RiichiRefusal.ONLY_SWAPS_LEFT


def test_a_concealed_kong_turns_its_indicator_at_once_and_an_open_one_at_the_discard():
    hand = table("1111m2m147p147s123z", "222m3333p258s567z", replacements="9m9m9m9p 1z7p 2z8p 3z6p 3z2p")
    assert indicators(hand.do(0, "kong", "1m")) == "78p"
    assert indicators(hand.discard("2m").do(1, "kong", "2m").others_pass()) == "78p"
    assert indicators(hand.discard("5z")) == "786p"


def test_an_open_kong_turns_its_indicator_at_the_next_kong():
    hand = table(JUNK + "2m", "222m3333p258s567z", replacements="9m9m9m9p 1z7p 2z8p 3z6p")
    assert indicators(hand.discard("2m").do(1, "kong", "2m").others_pass().do(1, "kong", "3p")) == "786p"


def test_a_robbed_kong_is_never_made_so_it_turns_no_indicator_and_leaves_the_one_shot():
    hand = arranged.robbed_kong()
    assert (yaku(hand), indicators(hand)) == ({"riichi", "one-shot", "robbing-a-kong"}, "3z")
    assert hand.state.result.changes == (0, -5200, 5200, 0)


def test_a_concealed_kong_cannot_be_robbed_even_for_thirteen_orphans():
    hand = table("1111m2468p2468s57z", "9m19p19s12345677z", replacements="8s").do(0, "kong", "1m")
    assert hand.state.waiting == (0,)


def test_two_may_win_on_one_discard_unless_the_option_is_off():
    assert arranged.several_win(2).state.result.changes == (-9700, 2000, 7700, 0)
    assert arranged.several_win(3, double_wins=False).state.result.changes == (-2000, 2000, 0, 0)


@pytest.mark.parametrize(
    ("ending", "changes"),
    [("wall", (-32000, 32000, 0, 0)), ("another", (-16000, 32000, -16000, 0))],
)
@pytest.mark.parametrize("honours", ["567", "1234"])
def test_whoever_feeds_the_last_dragons_or_winds_is_liable(honours, ending, changes):
    assert arranged.liability(honours, ending).state.result.changes == changes


def test_nobody_is_liable_while_a_set_of_dragons_is_concealed():
    hand = table("56z147m147p147s123z", "5566777z123m19p2s", draws="2z2z2z 9p").discard("5z")
    go_round(hand.do(1, "pung", "5z").others_pass().discard("2s"), 2).others_pass()
    go_round(hand.discard("6z").do(1, "pung", "6z").others_pass().discard("1p"), 1)
    assert hand.do(1, "win").others_pass().state.result.changes == (0, 32000, -32000, 0)


@pytest.mark.parametrize(
    ("play", "why", "deposits"),
    [
        (arranged.nine_terminals, situations.NINE_TERMINALS, 0),
        (arranged.four_winds, situations.FOUR_WINDS, 0),
        (arranged.four_riichi, situations.FOUR_RIICHI, 4),
        (arranged.four_kongs, situations.FOUR_KONGS, 0),
        (arranged.several_win, situations.THREE_WINNERS, 0),
    ],
)
def test_after_an_abort_the_dealer_stays_and_a_counter_is_added(play, why, deposits):
    hand = play()
    after = next_balance(hand)
    assert (hand.state.result.no_win, after.dealer, after.counters, after.deposits) == (why, 0, 1, deposits)
    assert after.scores == (25000 - 250 * deposits,) * 4


def test_what_falls_just_short_of_an_abort():
    assert refusal(table("19m19p19s12z234567m"), 0, "call_off") is RiichiRefusal.NOT_NINE_TERMINALS
    assert go_round(table(JUNK + "7z", draws="7z7z7z").discard("7z"), 3).others_pass().state.result is None
    hand = table("1111m2222m3333m44m", "9999p147s258s123z", draws="1z", replacements="4m4m7z6z")
    for kong in ("1m", "2m", "3m", "4m"):
        hand.do(0, "kong", kong)
    assert refusal(hand.discard("7z").others_pass(), 1, "kong", "9p") is RiichiRefusal.FIFTH_KONG


@pytest.mark.parametrize(
    ("hands", "changes", "dealer"),
    [
        ((NO_YAKU, JUNK), (3000, -1000, -1000, -1000), 0),
        ((JUNK, NO_YAKU, READY), (-1500, 1500, 1500, -1500), 1),
        ((JUNK, "2222m456p789s999p"), (0, 0, 0, 0), 1),  # it waits for a fifth tile
    ],
)
def test_those_who_are_not_ready_pay_when_the_wall_runs_out(hands, changes, dealer):
    hand = table(hands[0] + "6m", *hands[1:]).leave(0).discard("6m").others_pass()
    assert (hand.state.result.no_win, hand.state.result.changes) == (WALL_RAN_OUT, changes)
    assert (next_balance(hand).dealer, next_balance(hand).counters) == (dealer, 1)


def test_nagashi_mangan_is_paid_in_place_of_readiness_unless_a_discard_was_claimed():
    def ending(claim):
        hand = table(READY + "6m", "19m147p258s12567z", "99m147p258s12567z").discard("6m").others_pass()
        hand.discard("9m")
        return (
            (hand.do(2, "pung", "9m") if claim else hand).others_pass().leave(0).discard("4p").others_pass()
        )

    hand = ending(claim=False)
    assert (hand.state.result.no_win, hand.state.result.changes) == (
        situations.NAGASHI,
        (-4000, 8000, -2000, -2000),
    )
    assert next_balance(hand).dealer == 0
    assert ending(claim=True).state.result.changes == (3000, -1000, -1000, -1000)
