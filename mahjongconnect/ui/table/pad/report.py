"""An evening in words: its lines on the pad, on paper and as CSV."""

import io
from collections.abc import Sequence
from datetime import datetime
from html import escape

from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QTextDocument

from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.games.table.results import HandResult, Winner
from mahjongconnect.games.table.tiles import WIND_LETTERS
from mahjongconnect.storage.statistics import write_csv
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.names import signed, variant_title


def rules_title(evening: Evening) -> str:
    return evening.house or variant_title(variant_of(evening.rules))


def day_title(started: datetime) -> str:
    return QLocale().toString(QDate(started.year, started.month, started.day), QLocale.FormatType.ShortFormat)


def outcome(result: HandResult, names: Sequence[str]) -> str:
    if not result.winners:
        return tr("No winner") if result.no_win else tr("Penalty")
    return "; ".join(_win(winner, names) for winner in result.winners)


def _win(winner: Winner, names: Sequence[str]) -> str:
    giver = "" if winner.giver is None else names[winner.giver]
    text = tr("{name}, {value}, from {giver}") if giver else tr("{name}, {value}, self-drawn")
    return text.format(name=names[winner.seat], value=number(winner.score.total), giver=giver)


def row_title(evening: Evening, row: int) -> str:
    result = evening.ledger.results[row]
    count = f"{evening.ledger.balances[row].number}.  " if result.winners or result.no_win else ""
    return count + outcome(result, evening.names)


def changes_in_words(changes: Sequence[int], names: Sequence[str]) -> str:
    moved = (f"{name}\u00a0{signed(change)}" for name, change in zip(names, changes, strict=True) if change)
    return dotted(*moved) or tr("Nobody pays.")


def as_csv(evening: Evening) -> bytes:
    """In English, for spreadsheets and scripts; the mark tells Excel that it is UTF-8."""
    names, ledger, text = evening.names, evening.ledger, io.StringIO()
    header = ["hand", "round", "dealer", "outcome", "winner", "from", "value"]
    header += [f"{kind}: {name}" for kind in ("change", "total") for name in names]
    rows = []
    for before, result, after in zip(ledger.balances, ledger.results, ledger.balances[1:], strict=False):
        winners, giver = result.winners, result.winners[0].giver if result.winners else None
        kind = result.no_win.key if result.no_win else "penalty"
        totals = [winner.score.total for winner in winners]
        rows.append(
            [
                before.number,
                WIND_LETTERS[before.round_wind] if evening.rules.wind_rounds else "",
                names[before.dealer],
                ("self-drawn" if giver is None else "discard") if winners else kind,
                "; ".join(names[winner.seat] for winner in winners),
                "" if giver is None else names[giver],
                totals[0] if len(totals) == 1 else "; ".join(map(str, totals)),
                *result.changes,
                *after.scores,
            ]
        )
    write_csv(header, rows, text)
    return text.getvalue().encode("utf-8-sig")


def as_document(evening: Evening, started: datetime) -> QTextDocument:
    """For paper."""

    def line(tag: str, first: str, figures: Sequence[str]) -> str:
        cells = "".join(f'<{tag} align="right">{escape(each)}</{tag}>' for each in figures)
        return f'<tr><{tag} align="left">{escape(first)}</{tag}>{cells}</tr>'

    ledger = evening.ledger
    places = {each.seat: each.place for each in ledger.placings}
    lines = [
        f"<thead>{line('th', tr('Hand', 'one deal of a game'), evening.names)}</thead>",
        *(
            line(
                "td", row_title(evening, row), [signed(change) if change else "" for change in result.changes]
            )
            for row, result in enumerate(ledger.results)
        ),
        line("th", tr("Total"), [number(score) for score in ledger.now.scores]),
        line("th", tr("Place", "rank in a game"), [number(places[seat]) for seat in sorted(places)]),
    ]
    document = QTextDocument()
    document.setHtml(
        f'<body style="color: black"><h2>{escape(dotted(rules_title(evening), day_title(started)))}</h2>'
        '<table width="100%" border="1" cellpadding="4" style="border-collapse: collapse; border-color: gray">'
        f"{''.join(lines)}</table></body>"
    )
    return document
