"""The Looks page of Preferences: the tiles and the table, each chosen by its picture."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.files import MEGABYTE
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import FELTS, OWN_PICTURE, SCENES, SPEEDS, TILE_SETS
from mahjongconnect.ui.board.art import Look, TileArt
from mahjongconnect.ui.board.felt import forget_pictures, paint_felt
from mahjongconnect.ui.board.own_picture import MOST_BYTES, MOST_MEGAPIXELS, keep_picture, picture_tint
from mahjongconnect.ui.kit.file_dialogs import chosen_paths, file_dialog, write_failure
from mahjongconnect.ui.kit.preference_form import PreferenceForm
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.theme import BAD
from mahjongconnect.ui.kit.widgets import announce, button, label, show_dialog

_TILES_SIZE, _TABLE_SIZE = QSize(140, 66), QSize(86, 50)
_SAMPLE = (CHARACTERS[4], CIRCLES[6], BAMBOO[0])
_TABLES_IN_A_ROW = 6


class Swatches(QWidget):
    """One of several pictures. Tab stops at the chosen one, and the arrow keys choose another."""

    def __init__(self, title: str, names: Mapping[str, str], size: QSize, in_a_row: int) -> None:
        super().__init__()
        self.buttons: dict[str, QToolButton] = {}
        self.group = QButtonGroup(self)
        self.heading = label(title, bold=True)
        self.heading.setObjectName("title")
        self.heading.setContentsMargins(0, 4, 0, 0)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(4)
        for index, (value, name) in enumerate(names.items()):
            self.buttons[value] = swatch = QToolButton()
            swatch.setObjectName("card")
            swatch.setText(name)
            swatch.setCheckable(True)
            swatch.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            swatch.setIconSize(size)
            swatch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            swatch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            swatch.setStyleSheet("#card { padding: 2px 0 0; }")
            self.group.addButton(swatch, index)
            self.grid.addWidget(swatch, *divmod(index, in_a_row))
            self.grid.setColumnStretch(index % in_a_row, 1)

    def on_choice(self, run: Callable[[str], object]) -> None:
        values = list(self.buttons)
        self.group.idToggled.connect(lambda index, checked: checked and run(values[index]))

    def present(self, chosen: str, paint: Callable[[QPainter, QRectF, str], None]) -> None:
        ratio = self.devicePixelRatioF()
        for value, swatch in self.buttons.items():
            area, picture = QRectF(QPointF(), swatch.iconSize()), QPixmap(swatch.iconSize() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setClipPath(_rounded(area))
                paint(painter, area, value)
            swatch.setIcon(QIcon(picture))
        self.buttons[chosen].setChecked(True)
        self.heading.setBuddy(self.buttons[chosen])


class LooksPage(QWidget):
    def __init__(self, preferences: Preferences, controls: dict[str, QWidget]) -> None:
        super().__init__()
        self._preferences = preferences
        self._copy = Places.of_user().own_picture
        sets = (tr("Traditional"), tr("Large print"), tr("Pictures", "a set of tiles"), tr("Porcelain"))
        self.tiles = Swatches(tr("&Tiles:"), dict(zip(TILE_SETS, sets, strict=True)), _TILES_SIZE, len(sets))
        self.tiles.buttons["pictures"].setToolTip(
            tr("Pictures: animals for Characters, fruit for Circles, objects for Bamboo")
        )
        self.tiles.buttons["porcelain"].setToolTip(tr("Fine and calm, for large boards"))
        self.tables = Swatches(tr("T&able:"), _table_names(), _TABLE_SIZE, _TABLES_IN_A_ROW)
        self.choose = button(tr("Ch&oose…"), self._choose_picture)
        self.choose.setAccessibleName(tr("Choose a Picture"))
        self.choose.setToolTip(
            tr("A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels").format(
                megabytes=MOST_BYTES // MEGABYTE, pixels=MOST_MEGAPIXELS
            )
        )
        self.tables.grid.addWidget(self.choose, 1, _TABLES_IN_A_ROW - 1)
        self.refusal = label(wrap=True)
        self.refusal.setStyleSheet(f"color: {BAD}")
        self._lay_out(PreferenceForm(self, preferences, controls))
        self.follow()
        self.tiles.on_choice(lambda name: preferences.change(tile_set=name))
        self.tables.on_choice(lambda name: preferences.change(felt=name))

    def follow(self) -> None:
        settings = self._preferences.settings
        self.refusal.hide()
        self._speed.setEnabled(not settings.reduced_motion)
        self.tables.buttons[OWN_PICTURE].setEnabled(
            settings.felt == OWN_PICTURE or picture_tint(self._copy).isValid()
        )
        self.tiles.present(settings.tile_set, self._paint_tiles)
        self.tables.present(settings.felt, paint_felt)

    def _lay_out(self, form: PreferenceForm) -> None:
        for swatches in (self.tiles, self.tables):
            form.addRow(swatches.heading)
            form.addRow(swatches)
        form.addRow(self.refusal)
        options, pace = QGridLayout(), QHBoxLayout()
        options.setContentsMargins(0, 6, 0, 0)
        for column in (0, 1):
            options.setColumnStretch(column, 1)
        form.addRow(options)
        options.addWidget(form.switch("corner_indices", tr("Show an &index in each tile's corner")), 0, 0)
        options.addWidget(form.switch("dim_blocked", tr("&Dim blocked tiles in Solitaire")), 0, 1)
        options.addLayout(pace, 1, 0)
        self._speed = form.choice("animation_speed", SPEEDS, (tr("Slow"), tr("Normal", "speed"), tr("Fast")))
        pace.addWidget(name := label(tr("Animation &speed:")))
        pace.addWidget(self._speed)
        pace.addStretch()
        name.setBuddy(self._speed)
        options.addWidget(form.switch("reduced_motion", tr("&Reduce motion: no animations")), 1, 1)

    def _paint_tiles(self, painter: QPainter, area: QRectF, tile_set: str) -> None:
        settings = self._preferences.settings
        art = TileArt(Look(tile_set, settings.corner_indices), 38, self.devicePixelRatioF())
        paint_felt(painter, area, settings.felt)
        left = (area.width() - len(_SAMPLE) * art.width - art.wall) / 2
        corner = QPointF(art.snap(left), art.snap((area.height() - art.height - art.wall) / 2))
        for face in _SAMPLE:
            painter.drawPixmap(corner, art.plain(face))
            corner += QPointF(art.width, 0)

    def _choose_picture(self) -> None:
        kinds = tr("Pictures") + " (*.jpg *.jpeg *.jfif *.png *.bmp *.JPG *.JPEG *.PNG *.BMP)"
        dialog = file_dialog(self, tr("Choose a Picture"), [kinds])
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        if Path(folder).is_dir():
            dialog.setDirectory(folder)
        show_dialog(dialog, self._take_picture)

    def _take_picture(self, dialog: QFileDialog) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            keep_picture(chosen_paths(dialog)[0], self._copy)
        except InputError as error:
            self._refuse(explain(error))
        except OSError as error:
            self._refuse(write_failure(self._copy, error))
        else:
            forget_pictures()
            self._preferences.remember(felt=OWN_PICTURE)
            self._preferences.changed.emit()  # also when one picture follows another
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        self.refusal.show()
        announce(self, reason)


def _table_names() -> dict[str, str]:
    felts = (tr("Jade"), tr("Midnight"), tr("Slate"), tr("Plum", "colour"), tr("Walnut"))
    scenes = (
        tr("Misty Peaks"),
        tr("Bamboo Grove"),
        tr("Koi Pond"),
        tr("Lanterns", "a scene"),
        tr("Red Lacquer"),
    )
    return {
        **dict(zip(FELTS, felts, strict=True)),
        OWN_PICTURE: tr("My Picture"),
        **dict(zip(SCENES, scenes, strict=True)),
    }


def _rounded(area: QRectF) -> QPainterPath:
    outline = QPainterPath()
    outline.addRoundedRect(area, 7, 7)
    return outline
