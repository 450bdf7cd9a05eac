"""The commands that all games share, with their texts, keys and icons, and the places where games add their own."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from PySide6.QtGui import QAction, QKeySequence

from mahjongconnect.ui.kit.text import tr

Standard = QKeySequence.StandardKey


class Slot(Enum):
    """A place in the menus or on the toolbar for the games' own commands."""

    GAMES = auto()
    COURSE = auto()  # of the game in progress, such as ending it
    FILES = auto()
    ADVICE = auto()
    TOOLS = auto()
    LESSONS = auto()


class Command(StrEnum):
    """A command is known by its name, so a game may have more in an enumeration of its own."""

    HOME = auto()
    TOGETHER = auto()
    PLAYERS = auto()
    REACT = auto()
    LEAVE = auto()
    NEW = auto()
    NEXT = auto()
    RESTART = auto()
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
    REVIEW = auto()
    STATISTICS = auto()
    FULL_SCREEN = auto()
    SOUND = auto()
    PREFERENCES = auto()
    HOW_TO_PLAY = auto()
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
    slot: Slot | None = None  # for a game's own command


TOOLBAR: tuple[tuple[Command | Slot, ...], ...] = (
    (Command.NEW, Command.UNDO, Command.REDO),
    (Command.HINT, Command.SHUFFLE, Command.CHECK, Slot.ADVICE),
    (Command.PAUSE, Command.LEAVE_PRACTICE, Command.OTHER_GAME),
    (Command.PLAYERS, Command.REACT, Command.LEAVE),
)


def shared_specs() -> dict[str, Spec]:
    role = QAction.MenuRole
    return {
        Command.HOME: Spec(tr("&Home"), ("Ctrl+0", "Alt+Home"), "home", tr("Home")),
        Command.TOGETHER: Spec(tr("Play To&gether"), ("Ctrl+T",), "together", tr("Together")),
        Command.PLAYERS: Spec(tr("Player&s…"), ("Ctrl+L",), "players", tr("Players")),
        Command.REACT: Spec(tr("Send a React&ion…"), ("Ctrl+K",), "react", tr("React")),
        Command.LEAVE: Spec(tr("Lea&ve"), (), "leave", tr("Leave")),
        Command.NEW: Spec(tr("&New Game…"), (Standard.New,), "new", tr("New")),
        Command.NEXT: Spec(tr("Ne&xt Board"), ("N", "F2")),
        Command.RESTART: Spec(tr("&Restart"), ("Ctrl+R",)),
        Command.LEAVE_PRACTICE: Spec(tr("&Back to My Game"), (), "previous", tr("My game")),
        Command.OTHER_GAME: Spec(tr("&My Other Game"), (), "previous", tr("Other game")),
        Command.DAILY: Spec(tr("&Dailies…"), ("Ctrl+D",)),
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
        Command.REVIEW: Spec(tr("Re&view…"), ("R",)),
        Command.STATISTICS: Spec(tr("&Statistics…"), ("Ctrl+I",)),
        Command.FULL_SCREEN: Spec(tr("&Full Screen"), ("F11", Standard.FullScreen)),
        Command.SOUND: Spec(tr("S&ound"), ("M",)),
        Command.PREFERENCES: Spec(
            tr("&Preferences…"), (Standard.Preferences, "Ctrl+,"), role=role.PreferencesRole
        ),
        Command.HOW_TO_PLAY: Spec(tr("&How to Play"), ("F1",)),
        Command.SHORTCUTS: Spec(tr("&Keyboard Shortcuts"), ("Ctrl+/",)),
        Command.ABOUT: Spec(tr("&About Mahjong Connect"), role=role.AboutRole),
    }


def menus() -> dict[str, tuple[tuple[Command | Slot, ...], ...]]:
    """Each menu's commands, in the groups that separators divide."""
    c = Command
    return {
        tr("&Game"): (
            (c.HOME, Slot.GAMES, c.TOGETHER),
            (c.PLAYERS, c.REACT, c.LEAVE),
            (c.NEW, c.NEXT, c.DAILY, c.RESTART, Slot.COURSE, c.LEAVE_PRACTICE, c.OTHER_GAME, c.PAUSE),
            (c.OPEN, c.SAVE_AS, Slot.FILES, c.COPY_CODE, c.ENTER_CODE),
            (c.QUIT,),
        ),
        tr("&Move"): (
            (c.UNDO, c.REDO),
            (c.HINT, c.TAKE_HINT, c.SHUFFLE),
            (c.CHECK, c.REWIND, Slot.ADVICE, c.REVIEW),
        ),
        tr("&Tools"): (
            (c.STATISTICS,),
            (Slot.TOOLS,),
            (c.FULL_SCREEN, c.SOUND, c.PREFERENCES),
        ),
        tr("&Help"): ((c.HOW_TO_PLAY, Slot.LESSONS, c.SHORTCUTS), (c.ABOUT,)),
    }


def filled(group: Iterable[Command | Slot], specs: Mapping[str, Spec]) -> list[str]:
    """A group's commands, with the games' own in place of each slot."""
    return [name for place in group for name, spec in specs.items() if place in (name, spec.slot)]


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
