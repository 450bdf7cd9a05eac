"""Puts the chosen language in force, at the start and whenever the choice changes."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from mahjongconnect.assets import resource
from mahjongconnect.core.tiles import WIND_INITIALS
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.ui.kit.tongue import language_for
from mahjongconnect.ui.kit.words import ROMANISED_TERMS, tile_words


class Language(QObject):
    """Make this before the window, so that it hears of a change first."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self._choice = ""
        self._translators = (QTranslator(self), QTranslator(self))  # Qt's own texts, and ours
        preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        choice = self._preferences.settings.language
        tile_words.pictures = self._preferences.settings.tile_set == "pictures"
        tile_words.romanised = ROMANISED_TERMS.of(self._preferences.settings)
        if choice == self._choice:
            return
        self._choice = choice
        code = language_for(choice, QLocale.system().uiLanguages())
        tile_words.wind_initials = WIND_INITIALS.get(code, WIND_INITIALS["en"])
        follows_system = choice == "system" and QLocale.system().language() != QLocale.Language.C
        QLocale.setDefault(QLocale.system() if follows_system else QLocale(code))
        for translator in self._translators:
            QCoreApplication.removeTranslator(translator)
        if code == "en":
            return
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        files = ((f"qtbase_{code}", qt_folder), (f"mahjongconnect_{code}", str(resource("translations"))))
        for translator, (name, folder) in zip(self._translators, files, strict=True):
            if translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
