"""The columns of each game's statistics."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QDateTime, QLocale

from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, duration, level_name, number, percent, size_name
from mahjongconnect.ui.solitaire.names import layout_title

T = TypeVar("T")
Columns: TypeAlias = dict[str, Callable[[T], str]]
_NONE = "–"


def variant_name(of: Summary | Result) -> str:
    if of.game == "table":
        from mahjongconnect.ui.table.words import variant_title

        return variant_title(of.variant)
    name = of.variant
    options: list[str] = []
    suffixes = {
        "numbers": tr("Numbers"),
        "gravity": tr("Gravity"),
        "hard": level_name("hard"),
        "gentle": level_name("gentle"),
    }
    for suffix, text in suffixes.items():
        if name.endswith(f"-{suffix}"):
            name = name.removesuffix(f"-{suffix}")
            options.insert(0, text)
    return dotted(size_name(name) if of.game == "connect" else layout_title(name, of.label), *options)


def summary_columns(game: str) -> Columns[Summary]:
    first = {"connect": tr("Size"), "solitaire": tr("Layout"), "table": tr("Rules")}[game]
    columns: Columns[Summary] = {
        first: variant_name,
        tr("Played"): lambda row: number(row.played),
        tr("Won", "how many games"): lambda row: number(row.won),
        tr("Lost", "how many games"): lambda row: number(row.lost),
        tr("Win\nrate"): lambda row: percent(row.won / row.played),
        tr("Streak"): lambda row: number(row.streak),
        tr("Best\nstreak"): lambda row: number(row.best_streak),
    }
    if game == "table":
        return columns | {
            tr("Hands\nwon"): lambda row: tr("{won} of {played}").format(
                won=number(row.hands_won), played=number(row.hands)
            ),
            tr("Average\nscore"): lambda row: _figure(row.average_score),
            tr("Best\nscore"): lambda row: _figure(row.best_score),
            tr("Best\nhand"): lambda row: number(row.best_hand) if row.best_hand else _NONE,
        }
    if game == "solitaire":
        columns[tr("Fewest\nselections")] = lambda row: _figure(row.fewest_selections)
    return columns | {
        tr("Best\ntime"): lambda row: _time(row.best_seconds),
        tr("Average\ntime"): lambda row: _time(row.average_seconds),
        tr("Hints"): lambda row: number(row.hints),
        _shuffles(game): lambda row: number(row.shuffles),
    }


def entry_columns(game: str) -> Columns[Finished]:
    columns: Columns[Finished] = {
        tr("Game"): lambda row: dotted(variant_name(row.result), row.result.seed),
        tr("Finished"): _when,
        tr("Result"): lambda row: tr("Won", "one game") if row.result.won else tr("Lost", "one game"),
        tr("Time"): lambda row: duration(row.result.seconds),
    }
    if game == "table":
        return columns | {
            tr("Score"): lambda row: number(row.result.score),
            tr("Hands won"): lambda row: number(row.result.hands_won),
        }
    if game == "solitaire":
        columns[tr("Selections")] = lambda row: number(row.result.selections)
    return columns | {
        tr("Hints"): lambda row: number(row.result.hints),
        _shuffles(game): lambda row: number(row.result.shuffles),
        tr("Undos"): lambda row: number(row.result.undos),
    }


def _shuffles(game: str) -> str:
    return tr("Shuffles") if game == "connect" else tr("Rescues")


def _figure(value: float | None) -> str:
    return _NONE if value is None else number(value)


def _time(seconds: float | None) -> str:
    return _NONE if seconds is None else duration(seconds)


def _when(entry: Finished) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(entry.finished.timestamp()))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
