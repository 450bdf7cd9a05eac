"""How the evening stands, large enough to read from across the table."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout

from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.games.table.pad.hand import seat_wind
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import ElidedLabel, button, label
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.names import round_name, wind_name


def progress(evening: Evening) -> str:
    now = evening.ledger.now
    if evening.ledger.over:
        return tr("Final scores")
    return dotted(
        round_name(now.round_wind) if evening.rules.wind_rounds else "",
        tr("{name} deals").format(name=evening.names[now.dealer]),
        trn("{n} counter", "{n} counters", now.counters) if now.counters else "",
        trn("{n} stick on the table", "{n} sticks on the table", now.deposits) if now.deposits else "",
    )


def spoken_totals(evening: Evening) -> str:
    return " ".join(f"{evening.names[seat]}: {number(score)}." for _, seat, score in evening.ledger.placings)


def seat_card(evening: Evening, seat: int) -> QFrame:
    ledger, card = evening.ledger, QFrame()
    wind = seat_wind(seat, ledger.now)
    place = next(each.place for each in ledger.placings if each.seat == seat)
    card.setObjectName("dealer" if (place == 1 if ledger.over else seat == ledger.now.dealer) else "card")
    name, total = ElidedLabel(), label(number(ledger.now.scores[seat]), scale=2, bold=True)
    name.setText(evening.names[seat])
    total.setObjectName("title" if place == 1 and evening.hands else "figure")
    standing = (
        tr("Place {place}").format(place=place) if ledger.over else "" if wind is None else wind_name(wind)
    )
    corner = label(standing)
    corner.setObjectName("caption")
    grid = QGridLayout(card)
    grid.setContentsMargins(12, 6, 12, 4)
    grid.setSpacing(0)
    grid.setColumnStretch(0, 1)
    grid.addWidget(name, 0, 0)
    grid.addWidget(corner, 0, 1)
    grid.addWidget(total, 1, 0, 1, 2)
    card.setAccessibleName(dotted(evening.names[seat], standing, total.text()))
    return card


def farewell(evening: Evening | None, begin: Callable[[], object]) -> QFrame:
    """In place of the form, when no hand can follow."""
    card = QFrame()
    card.setObjectName("card")
    rows = QVBoxLayout(card)
    rows.addStretch()
    if evening:
        leaders = ", ".join(evening.names[seat] for place, seat, _ in evening.ledger.placings if place == 1)
        title = label(
            tr("The evening goes to {names}").format(names=leaders), wrap=True, scale=1.5, bold=True
        )
        title.setObjectName("title")
        for each in (title, label(tr("Any hand can still be corrected: choose it in the list."), wrap=True)):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            rows.addWidget(each)
    again = button(tr("&New Evening…"), begin)
    again.setObjectName("primary")
    rows.addWidget(again, alignment=Qt.AlignmentFlag.AlignCenter)
    rows.addStretch()
    return card
