"""Preferences. Each change takes effect, and is stored, at once."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, FLOWERS, SEASONS, WINDS
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.settings import FELTS, LANGUAGES, SPEEDS, TILE_SETS
from mahjongconnect.ui.board.picture import Placed, TilePicture
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, clear_layout, close_buttons, combo, label

_SAMPLE = (
    Placed(CHARACTERS[4], 0),
    Placed(CIRCLES[6], 1, blocked=True),
    Placed(BAMBOO[0], 2),
    Placed(BAMBOO[5], 3.5),
    Placed(WINDS[0], 4.5),
    Placed(DRAGONS[2], 5.5),
    Placed(FLOWERS[1], 7),
    Placed(SEASONS[2], 8),
)


class PreferencesDialog(QDialog):
    def __init__(self, preferences: Preferences, sounds: Sounds, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._sounds = sounds
        self._rows = QVBoxLayout(self)
        self.controls: dict[str, QWidget] = {}
        self._fill()
        preferences.changed.connect(self._follow)

    def _fill(self) -> None:
        self._language = self._preferences.settings.language
        self.setWindowTitle(tr("Preferences"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._looks(), tr("Looks"))
        self.tabs.addTab(self._play(), tr("Play", "a page of settings"))
        self.tabs.addTab(self._sound_and_language(), tr("Sound and Language"))
        self._rows.addWidget(self.tabs)
        self._rows.addWidget(close_buttons(self))

    def _follow(self) -> None:
        settings = self._preferences.settings
        if settings.language != self._language:
            tab = self.tabs.currentIndex()
            clear_layout(self._rows)
            self._fill()
            self.tabs.setCurrentIndex(tab)
            self.controls["language"].setFocus()
        self.preview.configure(settings)
        self.controls["animation_speed"].setEnabled(not settings.reduced_motion)
        self.controls["volume"].setEnabled(settings.sound)

    def _looks(self) -> QWidget:
        page, settings = QWidget(), self._preferences.settings
        form = QFormLayout(page)
        self.preview = TilePicture(settings, _SAMPLE, tr("Preview of the tiles and the table"), tile_width=50)
        form.addRow(self.preview)
        sets = (
            tr("Traditional"),
            tr("Large print"),
            tr("Pictures: animals for Characters, fruit for Circles, objects for Bamboo"),
        )
        form.addRow(tr("&Tiles:"), self._choice("tile_set", TILE_SETS, sets))
        felts = (tr("Jade"), tr("Midnight"), tr("Slate"), tr("Plum", "colour"), tr("Walnut"))
        form.addRow(tr("T&able:"), self._choice("felt", FELTS, felts))
        form.addRow("", self._switch("corner_indices", tr("Show an &index in each tile's corner")))
        form.addRow("", self._switch("dim_blocked", tr("&Dim blocked tiles in Solitaire")))
        speed = self._choice("animation_speed", SPEEDS, (tr("Slow"), tr("Normal", "speed"), tr("Fast")))
        speed.setEnabled(not settings.reduced_motion)
        form.addRow(tr("Animation &speed:"), speed)
        form.addRow("", self._switch("reduced_motion", tr("&Reduce motion: no animations")))
        return page

    def _play(self) -> QWidget:
        page = QWidget()
        form = QFormLayout(page)
        form.addRow(label(tr("Connect and Solitaire"), bold=True))
        form.addRow(
            self._switch("warn_when_dead", tr("&Warn me the moment the board can no longer be cleared"))
        )
        form.addRow(label(tr("A warning counts as help, so that game sets no best."), wrap=True))
        form.addRow(self._switch("solitaire_clock", tr("Show the c&lock in Solitaire")))
        form.addRow(label())
        form.addRow(label(tr("Table Mahjong"), bold=True))
        paces = (tr("Very slow"), tr("Slow"), tr("Normal", "speed"), tr("Fast"), tr("Very fast"))
        form.addRow(tr("&Pace of the other players:"), self._choice("table_pace", range(1, 6), paces))
        form.addRow(self._switch("table_guide", tr("Show the &guide to my hand")))
        form.addRow(label())
        again = button(tr("Show the &Tips Again"), lambda: self._preferences.change(tips_seen=[]))
        form.addRow(again)
        form.setAlignment(again, Qt.AlignmentFlag.AlignLeft)
        return page

    def _sound_and_language(self) -> QWidget:
        page, settings = QWidget(), self._preferences.settings
        form = QFormLayout(page)
        form.addRow("", self._switch("sound", tr("Play &sounds")))
        self.controls["volume"] = volume = QSlider(Qt.Orientation.Horizontal)
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(settings.volume)
        volume.setEnabled(settings.sound)
        volume.valueChanged.connect(self._set_volume)
        form.addRow(tr("&Volume:"), volume)
        form.addRow(label())
        names = (tr("Same as the system"), "English", "Deutsch", "Español", "Français", "简体中文")
        form.addRow(tr("&Language:"), self._choice("language", LANGUAGES, names))
        form.addRow("", label(tr("The translations are model-made and may have mistakes."), wrap=True))
        return page

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._sounds.play("match")

    def _choice(self, name: str, values: Iterable[object], texts: Iterable[str]) -> QComboBox:
        self.controls[name] = box = combo(
            zip(values, texts, strict=True), getattr(self._preferences.settings, name)
        )
        box.currentIndexChanged.connect(lambda: self._preferences.change(**{name: box.currentData()}))
        return box

    def _switch(self, name: str, text: str) -> QCheckBox:
        self.controls[name] = box = QCheckBox(text)
        box.setChecked(getattr(self._preferences.settings, name))
        box.toggled.connect(lambda checked: self._preferences.change(**{name: checked}))
        return box
