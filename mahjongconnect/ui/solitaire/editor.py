"""The layout editor."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import MAX_LAYERS, MAX_NAME_LENGTH, playable_shape, tidy
from mahjongconnect.games.solitaire.layout import Layout, Shape, Spot
from mahjongconnect.games.solitaire.sketch import Sketch
from mahjongconnect.storage.layouts.files import export_layout
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.ui.kit.banners import Banners
from mahjongconnect.ui.kit.file_dialogs import file_dialog
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, confirm, label, show_dialog
from mahjongconnect.ui.solitaire.canvas import EditorCanvas
from mahjongconnect.ui.solitaire.drawing import preview
from mahjongconnect.ui.solitaire.names import layout_title
from mahjongconnect.ui.solitaire.sizing import size_over

PICTURE = QSize(190, 118)


class EditorDialog(QDialog):
    """Saving under the same name replaces the player's layout; under another, it makes a new one."""

    saved = Signal(str)  # the id under which the library now has it

    def __init__(self, library: LayoutLibrary, layout: Layout | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Layout Editor") + "[*]")
        self._library = library
        self._original = layout if layout and layout.id == layout.shape.digest else None
        self._shape: Shape | None = None
        self.sketch = Sketch(layout.shape.spots if layout else ())
        self.canvas = EditorCanvas(self.sketch)
        self.banners = Banners()
        self.name = QLineEdit(self._first_name(layout), maxLength=MAX_NAME_LENGTH)
        self.layer = QSpinBox(minimum=1, maximum=MAX_LAYERS)
        self.undo = button(tr("Undo"), lambda: self._after(self.sketch.undo))
        self.redo = button(tr("Redo"), lambda: self._after(self.sketch.redo))
        self.across, self.down = (
            QCheckBox(tr("Mirror left and &right")),
            QCheckBox(tr("Mirror top and &bottom")),
        )
        self.mirror_all = button(tr("&Mirror All Tiles"), lambda: self._after(self.sketch.mirror_all))
        self.clear = button(
            tr("Cl&ear Layer"), lambda: self._after(lambda: self.sketch.clear_layer(self.canvas.layer))
        )
        self.grow = button(tr("Larger &Grid"), lambda: self._after(self.sketch.grow))
        self.count, self.verdict = label(bold=True), label(wrap=True)
        self._picture = QLabel()
        self.export = button(tr("E&xport…"), self._choose_to_export)
        self.save = button(tr("&Save"), self._save)
        self.play = button(tr("&Play"), self._play)
        self._kept = self._work()
        self._arrange()
        self._connect()
        size_over(self, parent)
        self._refresh()
        self.canvas.setFocus()

    def layout_to_play(self) -> Layout:
        layout = self._layout()
        return self._library.with_shape(layout.id) or layout

    def reject(self) -> None:
        if not (self._unsaved and self.sketch.spots):
            super().reject()
            return
        choice = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Warning, tr("Layout Editor"), tr("This layout is not saved."), parent=self
        )
        box.setStandardButtons(
            choice.Discard | choice.Cancel | (choice.Save if self._shape else choice.NoButton)
        )
        box.setDefaultButton(choice.Save if self._shape else choice.Cancel)
        if self._shape is None:
            box.setInformativeText(tr("It can be saved only once it can be played."))
        box.finished.connect(self._finish_closing)
        show_dialog(box)

    def _finish_closing(self, answer: int) -> None:
        choice = QMessageBox.StandardButton
        if answer == choice.Discard or (answer == choice.Save and self._save()):
            super().reject()

    def _first_name(self, layout: Layout | None) -> str:
        if layout is None:
            return tr("My Layout")
        if self._original:
            return layout.name
        return tr("{name} (edited)").format(name=layout_title(layout.id, layout.name))

    def _arrange(self) -> None:
        self.undo.setIcon(icon("undo"))
        self.redo.setIcon(icon("redo"))
        name, layer = QFormLayout(), QFormLayout()
        name.addRow(tr("&Name:"), self.name)
        layer.addRow(tr("&Layer:"), self.layer)
        top = QHBoxLayout()
        top.addLayout(name, 1)
        top.addWidget(self.undo)
        top.addWidget(self.redo)

        tools = QWidget()
        tools.setMinimumWidth(PICTURE.width())
        side = QVBoxLayout(tools)
        side.setContentsMargins(6, 0, 0, 0)
        side.addLayout(layer)
        for widget in (self.across, self.down, self.mirror_all, self.clear, self.grow):
            side.addWidget(widget)
        side.addStretch()
        for readout in (self.count, self.verdict, self._picture):
            side.addWidget(readout)
        middle = QHBoxLayout()
        middle.addWidget(self.canvas, 1)
        middle.addWidget(tools)

        help_text = tr(
            "Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, "
            "Space places or removes, and Page Up and Page Down change the layer."
        )
        self.canvas.setAccessibleDescription(help_text)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        buttons.rejected.connect(self.reject)
        for action in (self.export, self.save, self.play):
            buttons.addButton(action, QDialogButtonBox.ButtonRole.ActionRole)
        column = QVBoxLayout(self)
        column.addWidget(self.banners)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(label(help_text, wrap=True, scale=0.92))
        column.addWidget(buttons)
        order = (self.name, self.undo, self.redo, self.canvas, self.layer, self.across, self.down)
        for earlier, later in pairwise((*order, self.mirror_all, self.clear, self.grow)):
            self.setTabOrder(earlier, later)

    def _connect(self) -> None:
        changes = (self.canvas.edited, self.name.textChanged, self.layer.valueChanged)
        for signal in (*changes, self.across.toggled, self.down.toggled):
            signal.connect(self._refresh)
        self.layer.valueChanged.connect(lambda n: announce(self, tr("Layer {number}").format(number=n)))
        for key, run in (
            (QKeySequence.StandardKey.Undo, self.undo.click),
            (QKeySequence.StandardKey.Redo, self.redo.click),
            (QKeySequence.StandardKey.Save, self.save.click),
            (QKeySequence.StandardKey.MoveToPreviousPage, self.layer.stepUp),
            (QKeySequence.StandardKey.MoveToNextPage, self.layer.stepDown),
        ):
            QShortcut(key, self).activated.connect(run)

    def _after(self, edit: Callable[[], None]) -> None:
        edit()
        self._refresh()

    def _work(self) -> tuple[frozenset[Spot], str]:
        return self.sketch.spots, tidy(self.name.text()) or tr("My Layout")

    @property
    def _unsaved(self) -> bool:
        return self._work() != self._kept

    def _layout(self) -> Layout:
        assert self._shape is not None
        blank = self._original or Layout("", "", self._shape)
        return replace(blank, id=self._shape.digest, name=self._work()[1], shape=self._shape)

    def _refresh(self) -> None:
        sketch, layer = self.sketch, self.layer.value() - 1
        sketch.mirror_across, sketch.mirror_down = self.across.isChecked(), self.down.isChecked()
        self.canvas.layer = layer
        self.canvas.refresh()
        try:
            self._shape = playable_shape(sketch.spots)
            free = len(self._shape.free(self._shape.full))
            verdict = trn("Ready to play, with {n} free tile.", "Ready to play, with {n} free tiles.", free)
        except InputError as error:
            self._shape, verdict = None, explain(error)
        self.verdict.setText(verdict)
        here = sum(z == layer for _, _, z in sketch.spots)
        self.count.setText(
            trn(
                "{n} tile, {here} on this layer",
                "{n} tiles, {here} on this layer",
                len(sketch.spots),
                here=here,
            )
        )
        self._picture.setPixmap(preview(sketch.spots, PICTURE, self.devicePixelRatioF()))
        playable = self._shape is not None
        for control, enabled in (
            (self.undo, sketch.can_undo),
            (self.redo, sketch.can_redo),
            (self.mirror_all, sketch.mirror_across or sketch.mirror_down),
            (self.clear, here > 0),
            (self.grow, sketch.can_grow),
            (self.export, playable),
            (self.save, playable and self._unsaved),
            (self.play, playable),
        ):
            control.setEnabled(enabled)
        self.play.setText(tr("Save and &Play") if self._unsaved else tr("&Play"))
        self.setWindowModified(self._unsaved)

    def _save(self) -> bool:
        layout, original = self._layout(), self._original
        twin = self._library.with_shape(layout.id)
        if twin and not (original and original.id == twin.id):
            title = layout_title(twin.id, twin.name)
            self.banners.notify(tr("This shape is already in the gallery as “{name}”.").format(name=title))
            layout = twin
        else:
            try:
                self._library.save(layout, original.id if original and original.name == layout.name else None)
            except InputError as error:
                self.banners.notify(explain(error))
                return False
            self._original = layout
        self._kept = self._work()
        self._refresh()
        self.saved.emit(layout.id)
        return True

    def _play(self) -> None:
        if not self._unsaved or self._save():
            self.accept()
        else:
            detail = tr("It could not be saved, so it will not be in the gallery. Export keeps a copy.")
            confirm(
                self,
                tr("Play this layout without saving it?"),
                detail,
                tr("Play"),
                self.accept,
                dangerous=True,
            )

    def _choose_to_export(self) -> None:
        stem = re.sub(r"\W+", "-", self._layout().name).strip("-").lower() or "layout"
        kinds = [tr("KMahjongg layouts") + " (*.layout)"]
        dialog = file_dialog(self, tr("Export Layout"), kinds, f"{stem}.layout")
        show_dialog(dialog, lambda chosen: self._export(Path(chosen.selectedFiles()[0])))

    def _export(self, path: Path) -> None:
        try:
            export_layout(self._layout(), path)
        except InputError as error:
            self.banners.notify(explain(error))
        else:
            self.verdict.setText(tr("Exported as {name}.").format(name=path.name))
            announce(self, self.verdict.text())
