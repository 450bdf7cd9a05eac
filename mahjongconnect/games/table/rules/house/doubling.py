"""Adding up in points and doubles, under a limit."""

from collections.abc import Sequence

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.scoring.pattern import Score, ScoreLine
from mahjongconnect.games.table.scoring.reading import Reading


class Doubling:
    """Comes before `RuleSet` among a rule set's bases."""

    limit: int

    def add_up(self, reading: Reading, lines: Sequence[ScoreLine]) -> Score:
        points, doubles = sum(line.points for line in lines), sum(line.doubles for line in lines)
        limit = bool(lines) and lines[-1].limit
        total = self.limit if limit else min(self.limit, points << doubles)
        return Score(points, doubles, limit, total, tuple(lines), reading.groups, reading.finished)

    def preference(self, score: Score) -> tuple[int, ...]:
        return score.limit, score.points << score.doubles, score.doubles

    def reckoning(self, score: Score) -> Phrase:
        if score.limit or not score.doubles:
            return phrase("Limit hand") if score.limit else phrase("Total")
        figures = {"points": score.points, "factor": 1 << score.doubles}
        if score.total < score.points << score.doubles:
            return phrase("{points} points times {factor}, held to the limit", **figures)
        return phrase("{points} points times {factor}", **figures)

    def total_line(self, score: Score) -> str:
        if score.limit:
            return f"{score.total}, a limit hand"
        uncapped = score.points << score.doubles
        held = f", held to the limit of {score.total}" * (score.total < uncapped)
        return f"{score.points} x {1 << score.doubles} = {uncapped}{held}"
