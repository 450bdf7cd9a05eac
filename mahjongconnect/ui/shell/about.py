"""About, with the licences."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTabWidget, QVBoxLayout, QWidget

from mahjongconnect import __version__
from mahjongconnect.assets import resource
from mahjongconnect.ui.kit.icons import application_icon
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import close_buttons, combo, label


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Mahjong Connect"))
        self.resize(580, 460)
        self.tabs = QTabWidget()
        self.tabs.addTab(self._about(), tr("About"))
        self.tabs.addTab(self._licences(), tr("Licences"))
        rows = QVBoxLayout(self)
        rows.addWidget(self.tabs)
        rows.addWidget(close_buttons(self))

    def _about(self) -> QWidget:
        page, picture = QWidget(), label()
        picture.setPixmap(application_icon().pixmap(96))
        lines = (
            picture,
            label(f"Mahjong Connect {__version__}", scale=1.7, bold=True),
            label(tr("Three games, and a coach that knows whether you can still win."), wrap=True),
            label(
                tr(
                    "It uses the network only when you play together. It is free software under the MIT licence."
                ),
                wrap=True,
            ),
            label(
                tr(
                    "It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. "
                    "The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License."
                ).format(version=qVersion()),
                wrap=True,
            ),
        )
        rows = QVBoxLayout(page)
        rows.setContentsMargins(36, 12, 36, 12)
        rows.setSpacing(12)
        rows.addStretch()
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            rows.addWidget(line)
        rows.addStretch()
        return page

    def _licences(self) -> QWidget:
        page, files = QWidget(), sorted(resource("licenses").glob("*.txt"))
        choice = combo([(path.name, path.stem.replace("-", " ")) for path in files], None)
        choice.setAccessibleName(tr("Licence"))
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setAccessibleName(tr("Licence text"))

        def show() -> None:
            self.licence.setPlainText(files[choice.currentIndex()].read_text("utf-8"))

        choice.currentIndexChanged.connect(show)
        show()
        rows = QVBoxLayout(page)
        rows.addWidget(choice)
        rows.addWidget(self.licence)
        return page
