"""The names of things, in the player's language."""

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QDate, QLocale

from mahjongconnect.core.tiles import (
    BAMBOO,
    CHARACTERS,
    CIRCLES,
    GARDEN,
    PLAIN_FIVES,
    WIND_INITIALS,
    WINDS,
    Face,
)
from mahjongconnect.storage.settings import Setting
from mahjongconnect.ui.kit.text import tr

ROMANISED_TERMS = Setting("romanised_terms", False)


@dataclass
class _TileWords:
    """Follows the language and the tile set, as the installed translators do."""

    pictures: bool = False
    romanised: bool = False  # Japanese terms, where a rule set has them
    wind_initials: str = WIND_INITIALS["en"]


tile_words = _TileWords()


def _rank(face: Face) -> str:
    """Chinese writes a tile's rank in its own numerals."""
    ranks = (tr("1", "rank"), tr("2", "rank"), tr("3", "rank"), tr("4", "rank"), tr("5", "rank"))
    return (*ranks, tr("6", "rank"), tr("7", "rank"), tr("8", "rank"), tr("9", "rank"))[
        face % len(CHARACTERS)
    ]


def _suit_names() -> tuple[str, str, str]:
    if tile_words.pictures:
        return tr("{rank} of Animals"), tr("{rank} of Fruit"), tr("{rank} of Things")
    return tr("{rank} of Characters"), tr("{rank} of Circles"), tr("{rank} of Bamboo")


def face_name(face: Face, garden_style: str = "symbols") -> str:
    if face in PLAIN_FIVES:
        return tr("{tile}, red").format(tile=face_name(PLAIN_FIVES[face]))
    for suit, name in zip((CHARACTERS, CIRCLES, BAMBOO), _suit_names(), strict=True):
        if face in suit:
            return name.format(rank=_rank(face))
    if face in GARDEN:
        return (
            str(face - GARDEN.start + 1)
            if garden_style == "numbers"
            else _garden_names()[face - GARDEN.start]
        )
    return (
        *(tr("East wind"), tr("South wind"), tr("West wind"), tr("North wind")),
        *(tr("White dragon"), tr("Green dragon"), tr("Red dragon")),
        *(tr("Plum flower"), tr("Orchid flower"), tr("Chrysanthemum flower"), tr("Bamboo flower")),
        *(tr("Spring season"), tr("Summer season"), tr("Autumn season"), tr("Winter season")),
    )[face - WINDS.start]


def _garden_names() -> tuple[str, ...]:
    return (
        *(tr("Flower"), tr("Leaf"), tr("Sun"), tr("Moon"), tr("Wave")),
        *(tr("Mountain"), tr("Fish"), tr("Lantern"), tr("Fan")),
    )


def level_name(level: str) -> str:
    return {"gentle": tr("Gentle"), "normal": tr("Normal"), "hard": tr("Hard")}[level]


def difficulty_name(share: float) -> str:
    """From the share of random games that clear a deal. Easy and hard are left to the levels."""
    if share >= 0.75:
        return tr("Very many ways to win")
    if share >= 0.4:
        return tr("Many ways to win")
    return tr("Some ways to win") if share >= 0.1 else tr("Few ways to win")


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), tr("d MMM", "a date, in Qt's notation"))


def number(value: float) -> str:
    return QLocale().toString(round(value))


def percent(share: float) -> str:
    return tr("{number}%").format(number=round(100 * share))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
