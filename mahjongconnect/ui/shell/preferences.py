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
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.settings import LANGUAGE_NAMES, LANGUAGES
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.preference_form import PreferenceForm
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, clear_layout, close_buttons, label
from mahjongconnect.ui.shell.looks import LooksPage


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
        self.looks = LooksPage(self._preferences, self.controls)
        self.tabs.addTab(self.looks, tr("Looks"))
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
        self.looks.follow()
        self.controls["volume"].setEnabled(settings.sound)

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
        names = (tr("Same as the system"), *LANGUAGE_NAMES.values())
        form.addRow(tr("&Language:"), form.choice("language", LANGUAGES, names))
        form.addRow("", label(tr("The translations are model-made and may have mistakes."), wrap=True))
        return page

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._sounds.play("match")
