"""Puts the chosen language in force, at the start and whenever the choice changes."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from mahjongconnect.assets import resource
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.settings import LANGUAGES


def language_for(choice: str, system_languages: list[str]) -> str:
    """The choice itself, or else the first of the system's languages that the game speaks."""
    spoken = {code.partition("_")[0]: code for code in LANGUAGES[1:]}
    wanted = system_languages if choice == "system" else [choice]
    return next(
        (spoken[code] for name in wanted if (code := name.replace("-", "_").partition("_")[0]) in spoken),
        "en",
    )


class Language(QObject):
    """Make this before the window, so that it hears of a change first."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self._choice = ""
        self._translators: list[QTranslator] = []
        preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        choice = self._preferences.settings.language
        if choice == self._choice:
            return
        self._choice = choice
        code = language_for(choice, QLocale.system().uiLanguages())
        follows_system = choice == "system" and QLocale.system().language() != QLocale.Language.C
        QLocale.setDefault(QLocale.system() if follows_system else QLocale(code))
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
        if code == "en":
            return
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (
            (f"qtbase_{code}", qt_folder),
            (f"mahjongconnect_{code}", str(resource("translations"))),
        ):
            translator = QTranslator()
            if translator.load(name, folder):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)
