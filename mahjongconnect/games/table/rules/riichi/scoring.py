"""A score from the library's appraisal, with the reading of the hand that goes with it."""

from functools import lru_cache

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.rules.riichi import fu, yaku
from mahjongconnect.games.table.rules.riichi.situations import DOUBLE_RIICHI, IPPATSU, RIICHI
from mahjongconnect.games.table.scoring.forms import SEVEN_PAIRS, THIRTEEN_ORPHANS
from mahjongconnect.games.table.scoring.pattern import Score, ScoreLine, lines_met
from mahjongconnect.games.table.scoring.reading import Reading, readings
from mahjongconnect.games.table.scoring.win import COMMON_SITUATIONS, DEALT_HAND, FIRST_TURN, SUPPLEMENT, Win
from mahjongconnect.games.table.tiles import MAJORS

FORMS = (SEVEN_PAIRS, THIRTEEN_ORPHANS)
MOST_INDICATORS = 5

_FU_LINES = [each.line(None) for each in fu.BOOK]
_YAKU_LINES = [each.line(None) for each in yaku.BOOK]


@lru_cache(1 << 12)  # the guide and the bots ask about the same hands turn after turn
def score_of(win: Win, open_simples: bool, round_up: bool) -> Score:
    from mahjongconnect.games.table.rules.riichi.library import appraise

    ways, found = list(readings(win, FORMS)), appraise(win, open_simples, round_up)
    if found is None:
        return Score(0, 0, False, 0, (), ways[0].groups, ways[0].finished, legal=False)
    hand = yaku.AppraisedReading(win, ways[0].groups, ways[0].finished, FORMS, True)
    hand.found = found.yaku
    lines = lines_met(hand, _YAKU_LINES)
    # The library does not say how it split the hand, but only that split has its fu and its chows.
    best = max(ways, key=lambda way: (_fu_of(way) == found.exact_fu, _has_chows_for(way, lines)))
    if found.yakuman:
        return Score(0, 0, True, found.total, tuple(lines), best.groups, best.finished)
    han = [
        line._replace(doubles=sum(found.yaku.get(name, 0) for name in yaku.LIBRARY_NAMES[line.pattern]))
        for line in lines
    ]
    sheet = (*han, *lines_met(best, _FU_LINES))
    return Score(found.fu, found.han, False, found.total, sheet, best.groups, best.finished)


def _fu_of(hand: Reading) -> int:
    return sum(line.points for line in lines_met(hand, _FU_LINES))


def _has_chows_for(hand: Reading, lines: list[ScoreLine]) -> bool:
    lows = {chow.tile for chow in hand.chows}
    outside = all(MAJORS.intersection(group.tiles) for group in hand.groups)
    shown = {
        yaku.THREE_SUIT_CHOWS: any({low + 9, low + 18} <= lows for low in lows),
        yaku.FULL_STRAIGHT: any({low, low + 3, low + 6} <= lows for low in (0, 9, 18)),
        yaku.OUTSIDE_HAND: outside,
        yaku.PURE_OUTSIDE_HAND: outside,
    }
    return all(shown.get(line.pattern, True) for line in lines)


def check_entered(win: Win) -> None:
    situations = set(win.situations)
    declared = situations & {RIICHI, DOUBLE_RIICHI}
    if declared and not all(meld.concealed for meld in win.melds):
        raise InputError("Riichi needs a hand with no claimed set.")
    if IPPATSU in situations and not declared:
        raise InputError("Ippatsu is a win within one turn of riichi, so it needs riichi.")
    if {IPPATSU, SUPPLEMENT} <= situations:
        raise InputError("A kong ends ippatsu, so a win on its replacement cannot have it.")
    if declared and situations & {DEALT_HAND, FIRST_TURN}:
        raise InputError("A win on the deal or the first draw comes before any riichi.")
    if len(situations.intersection(COMMON_SITUATIONS)) > 1:
        raise InputError("The winning tile can have come in only one special way.")
    if max(len(win.dora), len(win.ura)) > MOST_INDICATORS:
        raise InputError("There are at most five indicators, and five under them.")
