"""Every command of the window, with its text, keys, icon and place in the menus: one table for all."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtGui import QAction, QKeySequence

from mahjongconnect.ui.kit.text import tr

Standard = QKeySequence.StandardKey


class Command(Enum):
    CONNECT = auto()
    SOLITAIRE = auto()
    TABLE = auto()
    NEW = auto()
    NEXT = auto()
    RESTART = auto()
    END = auto()
    LEAVE_PRACTICE = auto()
    OTHER_GAME = auto()
    DAILY = auto()
    PAUSE = auto()
    OPEN = auto()
    SAVE_AS = auto()
    COPY_CODE = auto()
    ENTER_CODE = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    TAKE_HINT = auto()
    SHUFFLE = auto()
    CHECK = auto()
    REWIND = auto()
    GUIDE = auto()
    REVIEW = auto()
    STATISTICS = auto()
    IMPORT_LAYOUTS = auto()
    IMPORT_FOLDER = auto()
    EDIT_LAYOUT = auto()
    CALCULATOR = auto()
    FULL_SCREEN = auto()
    SOUND = auto()
    PREFERENCES = auto()
    HOW_TO_PLAY = auto()
    LESSON = auto()
    SHORTCUTS = auto()
    ABOUT = auto()


@dataclass(frozen=True)
class Offer:
    """A command as the window or a page offers it right now. One that nobody offers is hidden."""

    run: Callable[[], object]
    enabled: bool = True
    text: str = ""  # in place of the usual one
    button: str = ""
    icon: str = ""
    checked: bool | None = None


@dataclass(frozen=True)
class Spec:
    text: str
    keys: tuple[Standard | str, ...] = ()  # where the platform has no standard key, the next serves
    icon: str = ""
    button: str = ""  # the shorter text under its toolbar icon
    repeats: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole


GAME_COMMANDS = {"connect": Command.CONNECT, "solitaire": Command.SOLITAIRE, "table": Command.TABLE}
TOOLBAR = (
    (Command.NEW, Command.UNDO, Command.REDO),
    (Command.HINT, Command.SHUFFLE, Command.CHECK, Command.GUIDE),
    (Command.PAUSE, Command.LEAVE_PRACTICE, Command.OTHER_GAME),
)


def specs() -> dict[Command, Spec]:
    role = QAction.MenuRole
    return {
        Command.CONNECT: Spec(tr("&Connect"), ("Ctrl+1",), "connect", tr("Connect")),
        Command.SOLITAIRE: Spec(tr("So&litaire"), ("Ctrl+2",), "solitaire", tr("Solitaire")),
        Command.TABLE: Spec(tr("&Table Mahjong"), ("Ctrl+3",), "table", tr("Table")),
        Command.NEW: Spec(tr("&New Game…"), (Standard.New,), "new", tr("New")),
        Command.NEXT: Spec(tr("Ne&xt Board"), ("N", "F2")),
        Command.RESTART: Spec(tr("&Restart"), ("Ctrl+R",)),
        Command.END: Spec(tr("&End Run")),
        Command.LEAVE_PRACTICE: Spec(tr("&Back to My Game"), (), "previous", tr("My game")),
        Command.OTHER_GAME: Spec(tr("&My Other Game"), (), "previous", tr("Other game")),
        Command.DAILY: Spec(tr("&Daily Deal…"), ("Ctrl+D",)),
        Command.PAUSE: Spec(tr("&Pause"), ("P",), "pause", tr("Pause")),
        Command.OPEN: Spec(tr("&Open…"), (Standard.Open,)),
        Command.SAVE_AS: Spec(tr("Save &As…"), (Standard.SaveAs, Standard.Save)),
        Command.COPY_CODE: Spec(tr("Cop&y Deal Code"), (Standard.Copy,)),
        Command.ENTER_CODE: Spec(tr("Play &from a Deal Code…"), (Standard.Paste,)),
        Command.QUIT: Spec(tr("&Quit"), (Standard.Quit, "Ctrl+Q"), role=role.QuitRole),
        Command.UNDO: Spec(tr("&Undo"), (Standard.Undo,), "undo", tr("Undo"), repeats=True),
        Command.REDO: Spec(tr("&Redo"), (Standard.Redo, "Ctrl+Y"), "redo", tr("Redo"), repeats=True),
        Command.HINT: Spec(tr("&Hint"), ("H",), "hint", tr("Hint")),
        Command.TAKE_HINT: Spec(tr("&Play the Hint"), ("Shift+H",), repeats=True),
        Command.SHUFFLE: Spec(tr("&Shuffle"), ("S",), "shuffle", tr("Shuffle")),
        Command.CHECK: Spec(tr("&Check: Can I Still Win?"), ("C",), "check", tr("Check")),
        Command.REWIND: Spec(tr("&Back to the Last Winnable Position"), ("B",)),
        Command.GUIDE: Spec(tr("Show the &Guide"), ("G",), "guide", tr("Guide")),
        Command.REVIEW: Spec(tr("Re&view…"), ("R",)),
        Command.STATISTICS: Spec(tr("&Statistics…"), ("Ctrl+I",)),
        Command.IMPORT_LAYOUTS: Spec(tr("&Import Layouts…")),
        Command.IMPORT_FOLDER: Spec(tr("Import a Folder of &Layouts…")),
        Command.EDIT_LAYOUT: Spec(tr("Layout &Editor…")),
        Command.CALCULATOR: Spec(tr("Score &Calculator…")),
        Command.FULL_SCREEN: Spec(tr("&Full Screen"), ("F11", Standard.FullScreen)),
        Command.SOUND: Spec(tr("S&ound"), ("M",)),
        Command.PREFERENCES: Spec(
            tr("&Preferences…"), (Standard.Preferences, "Ctrl+,"), role=role.PreferencesRole
        ),
        Command.HOW_TO_PLAY: Spec(tr("&How to Play"), ("F1",)),
        Command.LESSON: Spec(tr("&Guided First Hand")),
        Command.SHORTCUTS: Spec(tr("&Keyboard Shortcuts"), ("Ctrl+/",)),
        Command.ABOUT: Spec(tr("&About Mahjong Connect"), role=role.AboutRole),
    }


def menus() -> dict[str, tuple[tuple[Command, ...], ...]]:
    """Each menu's commands, in the groups that separators divide."""
    c = Command
    return {
        tr("&Game"): (
            (c.CONNECT, c.SOLITAIRE, c.TABLE),
            (c.NEW, c.NEXT, c.DAILY, c.RESTART, c.END, c.LEAVE_PRACTICE, c.OTHER_GAME, c.PAUSE),
            (c.OPEN, c.SAVE_AS, c.COPY_CODE, c.ENTER_CODE),
            (c.QUIT,),
        ),
        tr("&Move"): (
            (c.UNDO, c.REDO),
            (c.HINT, c.TAKE_HINT, c.SHUFFLE),
            (c.CHECK, c.REWIND, c.GUIDE, c.REVIEW),
        ),
        tr("&Tools"): (
            (c.STATISTICS,),
            (c.IMPORT_LAYOUTS, c.IMPORT_FOLDER, c.EDIT_LAYOUT, c.CALCULATOR),
            (c.FULL_SCREEN, c.SOUND, c.PREFERENCES),
        ),
        tr("&Help"): ((c.HOW_TO_PLAY, c.LESSON, c.SHORTCUTS), (c.ABOUT,)),
    }


def plain(menu_text: str) -> str:
    """Without its ellipsis and its access key, which Chinese puts in brackets."""
    return re.sub(r"\(&.\)|&|…", "", menu_text)


def key_sequences(spec: Spec) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in spec.keys:
        sequences = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in sequences if sequence not in found]
    # Keyboards with a key named Undo or Settings are rare: a menu should show the combination.
    return sorted(found, key=lambda sequence: sequence.toString().isalpha() and len(sequence.toString()) > 1)
