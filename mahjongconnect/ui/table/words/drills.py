"""The drills, in plain words."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.drills import DiscardQuestion, Drill, SafeQuestion, WaitsQuestion
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.storage.learning import Learned
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.advice import chance_text
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import round_name, say, tile_list, wind_name


def drill_title(drill: Drill) -> str:
    return {
        Drill.DISCARD: tr("Which discard?"),
        Drill.WAITS: tr("What am I waiting for?"),
        Drill.SCORE: tr("Score this hand"),
        Drill.SAFE: tr("Which tile is safe?"),
    }[drill]


def drill_task(drill: Drill) -> str:
    return {
        Drill.DISCARD: tr(
            "Discard the tile that leaves you nearest to a complete hand, with the most tiles to help."
        ),
        Drill.WAITS: tr("Choose every tile that would complete this hand, whatever it would score."),
        Drill.SCORE: tr("What is this hand's total? The winning tile is marked."),
        Drill.SAFE: tr(
            "Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win."
        ),
    }[drill]


def progress_text(progress: Learned | None) -> str:
    if progress is None:
        return tr("Not tried yet")
    return dotted(
        tr("{right} of {tries} right").format(right=number(progress.successes), tries=number(progress.tries)),
        tr("{streak} in a row, best {best}").format(streak=progress.streak, best=progress.best_streak),
    )


def discard_verdict(question: DiscardQuestion, tile: Face) -> str:
    chosen, best = question.outlooks[tile], next(iter(question.outlooks.values()))
    if (chosen.distance, chosen.useful) == (best.distance, best.useful):
        return tr("No discard is quicker.")
    if tile in question.quick:
        return tr("It is nearly as quick as the best.")
    if tile in question.sound:
        return tr("Another discard is quicker, but the coach finds this one sound for its value or safety.")
    if chosen.distance > best.distance:
        return tr("That takes you a step further from a win.")
    return tr("Helpful tiles after your discard: {chosen}. After the best: {best}.").format(
        chosen=chosen.useful, best=best.useful
    )


def safe_verdict(question: SafeQuestion, tile: Face) -> str:
    least = next(iter(question.risks.values())).chance
    return tr(
        "The chance that it gives away a win is about {chance}. For the safest tile it is {least}."
    ).format(chance=chance_text(question.risks[tile].chance), least=chance_text(least))


def real_waits(question: SafeQuestion, company: Company) -> list[str]:
    return [
        tr("{seat} was waiting for: {tiles}").format(seat=company.names[seat], tiles=tile_list(waits))
        for seat, waits in enumerate(question.waits)
        if waits
    ]


def waits_verdict(question: WaitsQuestion, chosen: frozenset[Face]) -> list[str]:
    missed, extra = sorted(question.waits.keys() - chosen), sorted(chosen - question.waits.keys())
    lines = (
        trn("{n} kind of tile completes it.", "{n} kinds of tile complete it.", len(question.waits)),
        tr("You missed: {tiles}").format(tiles=tile_list(missed)) if missed else "",
        tr("These do not complete it: {tiles}").format(tiles=tile_list(extra)) if extra else "",
    )
    return list(filter(None, lines))


def circumstances(win: Win, winds_score: bool) -> list[str]:
    """All that the score depends on and the tiles do not show."""
    winds = winds_score and win.seat_wind is not None and win.round_wind is not None
    lines = (
        tr("You drew the winning tile.")
        if win.self_drawn
        else tr("The winning tile came from another player."),
        dotted(
            tr("You are {wind}").format(wind=wind_name(win.seat_wind or 0)), round_name(win.round_wind or 0)
        )
        if winds
        else "",
        *(say(situation.label) for situation in win.situations),
        tr("Red: {tiles}").format(tiles=tile_list(win.red)) if win.red else "",
    )
    return list(filter(None, lines))
