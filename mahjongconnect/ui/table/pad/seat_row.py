"""A row of buttons, one for each player."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mahjongconnect.ui.kit.widgets import ElidedButton


class SeatRow(QWidget):
    """`nobody` adds a last button, whose seat is None. With `single`, choosing one lets go of the rest."""

    chosen = Signal()

    def __init__(self, question: str, names: Sequence[str], nobody: str = "", single: bool = True) -> None:
        super().__init__()
        self._single = single
        self.clicked: int | None = None  # the latest
        self.buttons: dict[int | None, ElidedButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        seats: list[tuple[int | None, str]] = [*enumerate(names)]
        for seat, name in seats + [(None, nobody)] * bool(nobody):
            self.buttons[seat] = each = ElidedButton(name)
            each.setCheckable(True)
            each.setAccessibleName(f"{question} {name}")
            each.clicked.connect(lambda _=False, seat=seat: self._click(seat))
            row.addWidget(each, 1)
        self.setFocusProxy(self.buttons[0])

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, each in self.buttons.items() if seat is not None and each.isChecked())

    @property
    def seat(self) -> int | None:
        return min(self.seats, default=None)

    @property
    def answered(self) -> bool:
        return any(each.isChecked() for each in self.buttons.values())

    def choose(self, seats: Collection[int | None]) -> None:
        for seat, each in self.buttons.items():
            each.setChecked(seat in seats)

    def bar(self, seats: Collection[int]) -> None:
        for seat, each in self.buttons.items():
            each.setEnabled(seat not in seats)
            each.setChecked(each.isChecked() and seat not in seats)

    def _click(self, seat: int | None) -> None:
        self.clicked = seat
        if self._single and self.buttons[seat].isChecked():
            self.choose([seat])
        self.chosen.emit()
