"""A form whose controls change the preferences at once."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.settings import Setting
from mahjongconnect.ui.kit.widgets import combo, label


class PreferenceForm(QFormLayout):
    """A setting is given by its declaration or, if all games share it, by its name."""

    def __init__(self, page: QWidget, preferences: Preferences, controls: dict[str, QWidget]) -> None:
        super().__init__(page)
        self._preferences = preferences
        self._controls = controls

    def heading(self, text: str) -> None:
        if self.rowCount():
            self.addRow(label())
        self.addRow(heading := label(text, bold=True))
        heading.setObjectName("title")

    def choice(
        self, setting: Setting[Any] | str, values: Iterable[object], texts: Iterable[str]
    ) -> QComboBox:
        name, value = self._read(setting)
        self._controls[name] = box = combo(zip(values, texts, strict=True), value)
        preferences = self._preferences
        box.currentIndexChanged.connect(lambda: preferences.change(**{name: box.currentData()}))
        return box

    def switch(self, setting: Setting[bool] | str, text: str) -> QCheckBox:
        name, value = self._read(setting)
        self._controls[name] = box = QCheckBox(text)
        box.setChecked(value)
        preferences = self._preferences
        box.toggled.connect(lambda checked: preferences.change(**{name: checked}))
        return box

    def _read(self, setting: Setting[Any] | str) -> tuple[str, Any]:
        settings = self._preferences.settings
        if isinstance(setting, str):
            return setting, settings.value(setting)
        return setting.name, setting.of(settings)
