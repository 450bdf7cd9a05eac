"""The computer players and the coach under the rule sets that have a playbook."""

from collections import Counter

import pytest

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.bots.planner.bits import kinds_in, packed
from mahjongconnect.games.table.bots.planner.goals import goal_of, repertoire_of
from mahjongconnect.games.table.bots.planner.stakes import Stakes
from mahjongconnect.games.table.coach.advice import advise, costs, dangers, negligible
from mahjongconnect.games.table.coach.reasons import Reason
from mahjongconnect.games.table.guide import guide
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import counts_after, view_of
from mahjongconnect.games.table.playbook import Aim
from mahjongconnect.games.table.results import Balance
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.riichi.ruleset import DORA_PLACES
from mahjongconnect.games.table.tiles import KINDS, count_kinds
from tests.games.table.decisions import decisions, offered, turn
from tests.games.table.helpers import move, tile
from tests.games.table.riichi.arranged import NO_YAKU, READY, go_round, table
from tests.games.table.test_expert import with_hidden_tiles_shuffled

NAMES = ("hong-kong", "classical", "chinese-official", "riichi")
HONG_KONG, CLASSICAL, CHINESE, RIICHI = map(preset, NAMES)
each_preset = pytest.mark.parametrize("rules", [*map(preset, NAMES)], ids=NAMES)
expert, steady = BOTS["expert"], BOTS["greedy"]


def views(rules):
    return [view_of(state, seat) for state, seat in decisions(rules, 30)]


def least_lacking(counts, palette, sets=4, lowest=0):
    """By trying every choice of groups that shares a tile with the hand. Any other lacks all of its tiles."""
    best = 3 * sets + 2 - min(2, max(counts[each] for each in palette.pairs))
    groups = [(low, low + 1, low + 2) for low in sorted(palette.chows)]
    groups += [(each,) * 3 for each in sorted(palette.triplets)]
    for at, group in enumerate(groups[lowest:] if sets else (), lowest):
        left = list(counts)
        for each in group:
            left[each] = max(0, left[each] - 1)
        if held := sum(counts) - sum(left):
            best = min(best, 3 - held + least_lacking(left, palette, sets - 1, at))
    return best


@pytest.mark.parametrize("seed", range(12))
def test_the_way_to_an_aim_is_as_long_as_a_plain_search_finds(seed):
    rng = Rng("aims", seed)
    aims = [aim for aim in repertoire_of(CHINESE).broad[1:] if not aim.form]
    palette = aims[seed % len(aims)].palette
    goal = goal_of((Aim(None, 0, 0, palette),), ())
    counts = count_kinds(rng.shuffled([*range(KINDS)] * 3)[:13])
    away = least_lacking(counts, palette)
    assert goal.distance(packed(counts)) == away
    assert [*kinds_in(goal.spares(packed(counts)))] == [
        kind
        for kind in range(KINDS)
        if counts[kind]
        and least_lacking([held - (at == kind) for at, held in enumerate(counts)], palette) == away
    ]


@each_preset
def test_tiles_that_a_bot_cannot_see_never_change_its_move(rules):
    rng = Rng("hidden")
    for state, seat in decisions(rules, 30)[::4]:
        other = with_hidden_tiles_shuffled(state, seat, rng, DORA_PLACES)
        for bot in BOTS.values():
            assert bot(view_of(state, seat), "seed") == bot(view_of(other, seat), "seed")


@pytest.mark.parametrize("bot", [steady, expert], ids=["steady", "expert"])
def test_a_claim_is_made_only_if_the_hand_would_still_count(bot):
    hand = "46m111p567p789s22s"
    assert bot(offered(RIICHI, "46m11p567p789s22s3z", "1p"), "seed").action is Action.PASS
    assert bot(offered(RIICHI, "46m567p789s22s377z", "7z"), "seed") == move(0, "pung", "7z")
    assert bot(turn(RIICHI, hand + "3z"), "seed") == move(0, "declare", "3z")


@pytest.mark.parametrize("bot", [steady, expert], ids=["steady", "expert"])
def test_under_a_minimum_it_keeps_the_pattern_that_reaches_it(bot):
    """Either end of the Bamboo leaves the same wait, and only the 9 makes a Mixed straight."""
    view = turn(CHINESE, "123m456p678s9s3m4m77z")
    assert guide(view).discards[tile("9s")].useful == guide(view).discards[tile("6s")].useful
    assert bot(view, "seed") == move(0, "discard", "6s")


def after_a_riichi(hand, draw):
    """The dealer's view on its next turn, when the next player has declared with a 9 of Characters."""
    played = table(hand + "7z", READY, draws="9m6z6z" + draw).discard("7z").others_pass()
    return view_of(go_round(played.do(1, "declare", "9m"), 2).others_pass().state, 0)


def test_it_folds_a_poor_hand_to_a_riichi_and_says_why():
    view = after_a_riichi("2599m258p13579s4m", "4p")
    advice = advise(view)
    assert (advice.move, advice.reason) == (move(0, "discard", "9m"), Reason.SAFEST)
    assert "has discarded this tile" in str(advice.because)
    assert dangers(view)[tile("9m")] == 0 < 0.03 < dangers(view)[tile("5p")]
    assert costs(view)[move(0, "discard", "5p")] > negligible(view)


def test_it_pushes_a_good_ready_hand_against_a_riichi():
    assert expert(after_a_riichi("999m345p34567s55z", "1p"), "seed").tile == tile("1p")


@pytest.mark.parametrize(("rules", "pays"), [(HONG_KONG, True), (CHINESE, True), (CLASSICAL, False)])
def test_giving_away_a_win_costs_most_where_the_discarder_pays(rules, pays):
    stakes = Stakes(repertoire_of(rules).playbook, rules.opening(0))
    assert (stakes.usual_loss > stakes.usual_win / 4) == pays


def test_in_the_last_hand_a_win_counts_by_the_places_that_it_gains():
    def small_over_large(deals_done):
        before = Balance((20_000, 27_000, 26_500, 26_500), 1, deals_done=deals_done)
        stakes = Stakes(repertoire_of(RIICHI).playbook, before)
        return stakes.gain(1, 30, False) / stakes.gain(5, 30, False)

    assert small_over_large(7) < 0 < small_over_large(0), "a small win at the end only settles last place"


def test_a_leader_in_the_last_hand_has_more_to_lose_than_to_gain():
    def loss_over_gain(deals_done):
        before = Balance((34_000, 24_000, 21_000, 21_000), 1, deals_done=deals_done)
        stakes = Stakes(repertoire_of(RIICHI).playbook, before)
        return stakes.loss(1, 5, 30) / stakes.gain(5, 30, False)

    assert loss_over_gain(7) > 2 * loss_over_gain(0)


@each_preset
def test_the_hint_is_the_experts_move_and_costs_nothing(rules):
    worst = 0
    for view in views(rules)[::2]:
        found = costs(view)
        assert found.keys() == set(view.legal)
        assert advise(view).move == expert(view, "seed") and found[expert(view, "seed")] == 0
        worst = max(worst, *(cost / negligible(view) for cost in found.values()))
    assert worst > 2


@each_preset
def test_what_a_hint_says_of_speed_and_safety_agrees_with_the_guide(rules):
    seen = Counter()
    for view in views(rules):
        advice, seen_by_guide = advise(view), guide(view)
        seen[advice.reason] += 1
        if advice.move.action is Action.DISCARD and advice.reason is not Reason.STAY_QUIET:
            paces = {
                kind: (after.distance, sum(-draw.unseen for draw in after.draws if may_win(after, draw.tile)))
                for kind, after in seen_by_guide.discards.items()
            }
            own, quick = paces[advice.move.tile], (Reason.READY, Reason.MOST_DRAWS, Reason.READY_TOO_CHEAP)
            assert own == (advice.distance, -advice.useful)
            assert (own == min(paces.values())) == (advice.reason in quick)
            if advice.reason is Reason.SAFEST:
                risks = dangers(view)
                assert any(risks[kind] > risks[advice.move.tile] for kind in paces if paces[kind] < own)
        elif advice.move.action is Action.PASS:
            nearest = min(rules.distance(counts_after(view, each)) for each in view.legal)
            assert (nearest == seen_by_guide.distance) == (advice.reason is Reason.PASS_NO_GAIN)
    assert len(seen) > 3


def may_win(outlook, kind):
    return not any(win.tile == kind and win.claimed_lacks and win.self_drawn_lacks for win in outlook.wins)


@pytest.mark.parametrize(
    ("view", "expected", "reason", "words"),
    [
        (lambda: turn(HONG_KONG, "1134689p23s11556z"), "discard", Reason.FOR_GOAL, "One suit with honours"),
        (lambda: turn(RIICHI, NO_YAKU + "3z"), "declare", Reason.DECLARE, "declaring it is worth"),
        (lambda: turn(RIICHI, "19m19p19s125z24568m"), "call_off", Reason.NEW_DEAL, "new deal"),
        (
            lambda: offered(CHINESE, "23m56p1159s789s33z", "1m"),
            "chow",
            Reason.CLAIM_FOR_VALUE,
            "Mixed straight",
        ),
        (
            lambda: offered(HONG_KONG, "1134689p23s1155z", "4s"),
            "pass",
            Reason.PASS_FOR_VALUE,
            "One suit with",
        ),
        (lambda: offered(RIICHI, "46m567p79s22s3477z", "7z"), "pung", Reason.CLAIM_FOR_VALUE, "Red dragons"),
    ],
)
def test_a_hint_names_what_the_move_is_for(view, expected, reason, words):
    advice = advise(view())
    assert (advice.move.action, advice.reason) == (Action[expected.upper()], reason)
    assert words in str(advice.because)
