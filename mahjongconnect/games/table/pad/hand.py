"""A hand as it is noted on the pad, and the result that the rules make of it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import from_case
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.results import WALL_RAN_OUT, Balance, HandResult, NoWin, Winner
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.tiles import WIND_LETTERS

MAX_PENALTY = 1_000_000


class Value(Struct, frozen=True, omit_defaults=True):
    """What a hand is worth: the rule set's bare figures, or its tiles as a scoring case."""

    figures: tuple[int, ...] = ()
    case: dict[str, Any] | None = None  # winds that it leaves out follow the deal, also after a correction


class PadWinner(Struct, frozen=True, omit_defaults=True):
    seat: int
    value: Value
    liable: int | None = None


class PadHand(Struct, frozen=True, omit_defaults=True):
    """With neither a winner nor a draw, it is penalties between two hands."""

    winners: tuple[PadWinner, ...] = ()
    giver: int | None = None  # None after a self-draw
    draw: str = ""  # the key of one of the rule set's draws
    losers: dict[int, Value] = {}
    ready: tuple[int, ...] = ()
    declared: tuple[int, ...] = ()
    rewarded: tuple[int, ...] = ()
    penalties: tuple[int, ...] = ()  # by seat


def seat_wind(seat: int, before: Balance) -> int | None:
    return (seat - before.dealer) % 4 if len(before.scores) == 4 else None


def with_hand(ledger: Ledger, hand: PadHand) -> Ledger:
    """Raises InputError, with the reason, for what cannot have happened."""
    rules, before = ledger.rules, ledger.now
    _check_seats(hand, rules)
    if not hand.winners and not hand.draw:
        if not any(hand.penalties):
            raise InputError("Say who won, or that nobody did.")
        return ledger.penalised(hand.penalties)
    draw = next((each for each in rules.draws if each.key == hand.draw), None)
    if hand.draw and (hand.winners or draw is None):
        raise InputError("A hand cannot end in this kind of draw here.")
    if bool(hand.rewarded) != bool(draw and draw.rewards):
        raise InputError("Say who earned the prize for this draw.")
    in_turn = sorted(hand.winners, key=lambda each: (each.seat - (hand.giver or 0)) % rules.players)
    winners = tuple(_winner(each, hand, rules, before) for each in in_turn)
    scored = {each.seat for each in winners if each.win and any(way.deposit for way in each.win.situations)}
    declared = tuple(sorted({*hand.declared, *scored}))
    ready = tuple(sorted({*hand.ready, *declared})) if asks_who_is_ready(draw, rules) else ()
    losers = _losers(hand, rules, before)
    return ledger.record(
        HandResult(winners, draw, losers, ready, declared, penalties=hand.penalties, rewarded=hand.rewarded)
    )


def asks_who_is_ready(draw: NoWin | None, rules: Rulebook) -> bool:
    return rules.ready_pays and draw is not None and (draw == WALL_RAN_OUT or draw.rewards)


def _check_seats(hand: PadHand, rules: Rulebook) -> None:
    winning = [each.seat for each in hand.winners]
    liable = [each.liable for each in hand.winners if each.liable is not None]
    named = {*winning, *liable, *hand.losers, *hand.ready, *hand.declared, *hand.rewarded, hand.giver or 0}
    if not named <= set(range(rules.players)) or len(hand.penalties) not in (0, rules.players):
        raise InputError("This hand names a seat that is not at the table.")
    if hand.giver in winning or any(each.liable == each.seat for each in hand.winners):
        raise InputError("Nobody wins from themselves. Choose the wall for a self-drawn win.")
    if len(set(winning)) < len(winning) or len(winning) > (1 if hand.giver is None else rules.most_winners):
        raise InputError("These rules do not let so many win on one tile.")
    if (hand.declared and not rules.deposit) or (hand.ready and not rules.ready_pays):
        raise InputError("Being ready does not count under these rules.")
    if any(abs(each) > MAX_PENALTY for each in hand.penalties):
        raise InputError("A penalty is at most {limit}.", limit=MAX_PENALTY)


def _winner(noted: PadWinner, hand: PadHand, rules: Rulebook, before: Balance) -> Winner:
    giver = hand.giver
    if noted.value.case is None:
        score = _bare(noted.value.figures, rules, noted.seat == before.dealer, giver is None)
        return Winner(noted.seat, score, giver, liable=noted.liable)
    win = from_case(whole_case(noted.value.case, noted.seat, hand, rules, before), rules)
    if not win.won:
        raise InputError("The winner's hand needs its winning tile.")
    if not (score := rules.score(win)).legal:
        raise InputError("This hand is complete, but worth too little to win with.")
    return Winner(noted.seat, score, giver, win, liable=noted.liable)


def whole_case(
    case: dict[str, Any], seat: int, hand: PadHand, rules: Rulebook, before: Balance
) -> dict[str, Any]:
    """With all that the pad knows without being told: the winds, the source of the tile and a declaration."""
    wind, flags = seat_wind(seat, before), list(case.get("flags", ()))
    winds = {} if wind is None else {"seat": WIND_LETTERS[wind], "round": WIND_LETTERS[before.round_wind]}
    declarations = [each.flag for each in rules.situations if each.deposit]
    if seat in hand.declared and not any(flag in flags for flag in declarations):
        flags += declarations[:1]
    self_drawn = hand.giver is None and any(each.seat == seat for each in hand.winners)
    return winds | case | {"from": "wall" if self_drawn else "discard", "flags": flags}


def _losers(hand: PadHand, rules: Rulebook, before: Balance) -> tuple[Score | None, ...]:
    if not (rules.losers_score and hand.winners):
        return ()
    scores: list[Score | None] = []
    for seat in range(rules.players):
        value = hand.losers.get(seat)
        if any(each.seat == seat for each in hand.winners):
            scores.append(None)
        elif value is None:
            scores.append(Score(0, 0, False, 0))
        elif value.case is None:
            scores.append(_bare(value.figures, rules, seat == before.dealer, False))
        elif (held := from_case(whole_case(value.case, seat, hand, rules, before), rules)).won:
            raise InputError("A hand that did not win has 13 tiles.")
        else:
            scores.append(rules.score(held))
    return tuple(scores)


def _bare(figures: Sequence[int], rules: Rulebook, dealer: bool, self_drawn: bool) -> Score:
    declared = rules.bare_figures
    if len(figures) != len(declared):
        raise InputError("Give the hand's value, or its tiles.")
    for figure, (_, values, _) in zip(figures, declared, strict=True):
        if not values[0] <= figure <= values[-1]:
            raise InputError(
                "No hand is worth {value} under these rules: values run from {lowest} to {highest}.",
                value=figure,
                lowest=values[0],
                highest=values[-1],
            )
        if figure not in values:
            raise InputError("No hand is worth {value} under these rules.", value=figure)
    return rules.bare_score(figures, dealer, self_drawn)
