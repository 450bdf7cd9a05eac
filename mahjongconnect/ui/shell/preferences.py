"""Preferences. Each change takes effect, and is stored, at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, FLOWERS, SEASONS, WINDS
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.settings import FELTS, LANGUAGES, SPEEDS, TILE_SETS
from mahjongconnect.ui.board.picture import Placed, TilePicture
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.preference_form import PreferenceForm
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, clear_layout, close_buttons, label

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
        form = PreferenceForm(page, self._preferences, self.controls)
        self.preview = TilePicture(settings, _SAMPLE, tr("Preview of the tiles and the table"), tile_width=50)
        form.addRow(self.preview)
        sets = (
            tr("Traditional"),
            tr("Large print"),
            tr("Pictures: animals for Characters, fruit for Circles, objects for Bamboo"),
        )
        form.addRow(tr("&Tiles:"), form.choice("tile_set", TILE_SETS, sets))
        felts = (tr("Jade"), tr("Midnight"), tr("Slate"), tr("Plum", "colour"), tr("Walnut"))
        form.addRow(tr("T&able:"), form.choice("felt", FELTS, felts))
        form.addRow("", form.switch("corner_indices", tr("Show an &index in each tile's corner")))
        form.addRow("", form.switch("dim_blocked", tr("&Dim blocked tiles in Solitaire")))
        speed = form.choice("animation_speed", SPEEDS, (tr("Slow"), tr("Normal", "speed"), tr("Fast")))
        speed.setEnabled(not settings.reduced_motion)
        form.addRow(tr("Animation &speed:"), speed)
        form.addRow("", form.switch("reduced_motion", tr("&Reduce motion: no animations")))
        return page

    def _play(self) -> QWidget:
        page = QWidget()
        form = PreferenceForm(page, self._preferences, self.controls)
        for game in GAMES:
            screens_of(game).preferences(form)
        form.addRow(label())
        again = button(tr("Show the &Tips Again"), lambda: self._preferences.change(tips_seen=[]))
        form.addRow(again)
        form.setAlignment(again, Qt.AlignmentFlag.AlignLeft)
        return page

    def _sound_and_language(self) -> QWidget:
        page, settings = QWidget(), self._preferences.settings
        form = PreferenceForm(page, self._preferences, self.controls)
        form.addRow("", form.switch("sound", tr("Play &sounds")))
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
        form.addRow(tr("&Language:"), form.choice("language", LANGUAGES, names))
        form.addRow("", label(tr("The translations are model-made and may have mistakes."), wrap=True))
        return page

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._sounds.play("match")
