"""Riichi's options, scores, payments and the course of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, Face
from mahjongconnect.games.table.options import Section, option
from mahjongconnect.games.table.results import CALLED_OFF, WALL_RAN_OUT, Balance, HandResult
from mahjongconnect.games.table.rulebook import BareFigure, Rulebook
from mahjongconnect.games.table.rules.riichi import fu, payments, yaku
from mahjongconnect.games.table.rules.riichi.scoring import FORMS, check_entered, score_of
from mahjongconnect.games.table.rules.riichi.situations import (
    ABORTS,
    DOUBLE_RIICHI,
    IPPATSU,
    NAGASHI,
    RIICHI,
    RiichiRefusal,
)
from mahjongconnect.games.table.scoring.forms import WinningForm
from mahjongconnect.games.table.scoring.pattern import Score, ScoreLine
from mahjongconnect.games.table.scoring.win import COMMON_SITUATIONS, FIRST_DISCARD, Win

FIVES = (CHARACTERS[4], CIRCLES[4], BAMBOO[4])
TARGET = 30000  # what somebody needs for the game to end


@dataclass(frozen=True)
class RiichiRulebook(Rulebook):
    patterns = (*yaku.BOOK, *fu.BOOK)
    situations = (
        RIICHI,
        DOUBLE_RIICHI,
        IPPATSU,
        *(each for each in COMMON_SITUATIONS if each != FIRST_DISCARD),
    )
    draws = (WALL_RAN_OUT, NAGASHI, *ABORTS, CALLED_OFF)
    ready_pays = True
    has_liability = True
    starting_score = 25000
    reserve = 14
    has_indicators = True
    deposit = payments.DEPOSIT

    wind_rounds: int = option(
        2, Section.GAME, phrase("Length:"), {1: phrase("East round only"), 2: phrase("East and South rounds")}
    )
    bankruptcy: bool = option(True, Section.GAME, phrase("A score below zero ends the game"))
    red_fives: bool = option(True, Section.PLAY, phrase("Three red fives"))
    double_wins: bool = option(True, Section.PLAY, phrase("Two may win on one discard"))
    open_simples: bool = option(True, Section.SCORING, phrase("All simples counts in an open hand"))
    round_up: bool = option(False, Section.SCORING, phrase("Round 7,700 and 11,600 up to a mangan"))

    @property
    def red_tiles(self) -> tuple[Face, ...]:  # type: ignore[override]
        return FIVES if self.red_fives else ()

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        return FORMS

    # Scoring

    def score(self, win: Win) -> Score:
        return score_of(win, self.open_simples, self.round_up)

    def check(self, win: Win) -> None:
        check_entered(win)

    # For the score pad

    @property
    def most_winners(self) -> int:  # type: ignore[override]
        return 2 if self.double_wins else 1

    @property
    def bare_figures(self) -> tuple[BareFigure, ...]:
        """13 han are a yakuman, 26 are two, and so on."""
        han = (*range(1, yaku.YAKUMAN), *range(yaku.YAKUMAN, 7 * yaku.YAKUMAN, yaku.YAKUMAN))
        return BareFigure(phrase("Han"), han), BareFigure(phrase("Fu"), (20, 25, *range(30, 111, 10)), 30)

    def bare_score(self, figures: Sequence[int], dealer: bool, self_drawn: bool) -> Score:
        from mahjongconnect.games.table.rules.riichi.library import total_of

        han, fu = figures
        if fu == 20 and (han < 2 or (han < 5 and not self_drawn)):
            raise InputError("Only a self-drawn no-points hand has 20 fu, and it has at least 2 han.")
        if fu == 25 and han < 2 + self_drawn:
            raise InputError("Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.")
        limit = han >= yaku.YAKUMAN
        return Score(fu, han, limit, total_of(han, fu, limit, dealer, self_drawn, self.round_up))

    # Payments, and what follows a hand

    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        return payments.changes_of(before, result)

    def keeps_deal(self, dealer: int, result: HandResult) -> bool:
        return result.no_win in (*ABORTS, CALLED_OFF) or dealer in (result.winning_seats or result.ready)

    def following(self, before: Balance, result: HandResult) -> Balance:
        after = self.carried(before, result)
        return self.closed(after) if self._ends(before, result, after) else after

    def carried(self, before: Balance, result: HandResult) -> Balance:
        """What the next hand would start from, if there is one."""
        after = super().following(before, result)._replace(over=False)
        if result.no_win == CALLED_OFF:
            return after
        stays = after.deals_done == before.deals_done
        return after._replace(
            counters=before.counters + 1 if stays or not result.winners else 0,
            deposits=0 if result.winners else payments.deposits_after(before, result),
        )

    def closed(self, last: Balance) -> Balance:
        """The end of a game: first place takes the deposits that are left."""
        scores = list(last.scores)
        scores[self._leader(last)] += self.deposit * last.deposits
        return last._replace(scores=tuple(scores), deposits=0, over=True)

    def _ends(self, before: Balance, result: HandResult, after: Balance) -> bool:
        if self.bankruptcy and min(after.scores) < 0:
            return True
        if before.deals_done < self.players * self.wind_rounds - 1:
            return False
        reached = max(after.scores) >= TARGET
        if after.deals_done > before.deals_done:
            return reached or after.rounds_done > self.wind_rounds
        played_out = result.no_win not in (*ABORTS, CALLED_OFF)
        return reached and played_out and self._leader(after) == before.dealer

    def _leader(self, balance: Balance) -> int:
        return self.places(balance.scores, (balance.dealer - balance.deals_done) % self.players).index(1)

    def places(self, scores: Sequence[int], first_dealer: int) -> list[int]:
        """Of equal scores, the one nearer the first dealer in turn is ahead."""
        seats = range(self.players)
        order = sorted(seats, key=lambda seat: (-scores[seat], (seat - first_dealer) % self.players))
        return [order.index(seat) + 1 for seat in seats]

    # Words

    def worth_of(self, line: ScoreLine) -> Phrase:
        if line.limit:
            return phrase("Yakuman")
        return phrase("{han} han", han=line.doubles) if line.doubles else phrase("{fu} fu", fu=line.points)

    def reckoning(self, score: Score) -> Phrase:
        han = score.doubles
        if not score.legal:
            return phrase("No yaku")
        if score.limit:
            count = len(score.lines) or han // yaku.YAKUMAN
            return phrase("{count} yakuman", count=count) if count > 1 else phrase("Yakuman")
        if not han:
            return phrase("Total")
        for least, name in (
            (13, phrase("{han} han: counted yakuman", han=han)),
            (11, phrase("{han} han: sanbaiman", han=han)),
            (8, phrase("{han} han: baiman", han=han)),
            (6, phrase("{han} han: haneman", han=han)),
            (5, phrase("{han} han: mangan", han=han)),
        ):
            if han >= least:
                return name
        if score.total in (payments.MANGAN, payments.MANGAN * 3 // 2):
            return phrase("{han} han, {fu} fu: mangan", han=han, fu=score.points)
        return phrase("{han} han, {fu} fu", han=han, fu=score.points)

    def what_it_lacks(self, score: Score) -> Phrase:
        return RiichiRefusal.NO_YAKU.value

    def explain_scoring(self) -> list[Phrase]:
        return [
            phrase(
                "A win needs at least one yaku, which is a pattern from the list below. Each yaku is worth han. "
                "Dora add han too, but are no yaku. A hand is concealed until it claims a set, and open after that."
            ),
            phrase(
                "Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the "
                "fu times four, doubled for every han. A discarder pays four times the base. After a self-draw "
                "the dealer pays twice the base and the others once. A dealer who wins gets half as much again. "
                "Each payment is rounded up to a hundred."
            ),
            phrase(
                "Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, "
                "is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, "
                "is 13 or one of the rarest patterns. Different yakuman add up."
            ),
            phrase(
                "A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the "
                "wall runs out, those who are not ready pay 3,000 between them to those who are."
            ),
            phrase(
                "If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one "
                "more round at most."
            ),
        ]

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        return payments.explained(before, result)

    def total_line(self, score: Score) -> str:
        return f"{score.total} ({self.reckoning(score)})" if score.legal else "0, no yaku to win with"

    def score_json(self, score: Score) -> dict[str, Any]:
        fu, han = (None, None) if score.limit else (score.points, score.doubles)
        return super().score_json(score) | {"points": fu, "doubles": han, "limit": score.limit}
