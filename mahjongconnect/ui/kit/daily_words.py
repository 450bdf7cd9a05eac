"""Streaks and a day's results, in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from mahjongconnect.core.daily import Medal
from mahjongconnect.engine.dailies import Award, MedalBook, dailies_on
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, duration

_SIGNS = {Medal.GOLD: "⭐", Medal.SILVER: "⚪", None: "▫️"}


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def month_title(month: date) -> str:
    return tr("{month} {year}").format(month=QLocale().standaloneMonthName(month.month), year=month.year)


def streak_text(book: MedalBook) -> str:
    days = book.streak()
    return trn("Streak: {n} day", "Streak: {n} days", days) if days else tr("Clear a daily to start a streak")


def gold_streak_text(book: MedalBook) -> str:
    days = book.streak(Medal.GOLD)
    return trn("{n} day unaided", "{n} days unaided", days) if days else ""


def award_text(award: Award | None) -> str:
    if award is None:
        return tr("Not cleared yet")
    how = tr("Unaided", "a clear") if award.medal is Medal.GOLD else tr("With help")
    tries = trn("{n} try", "{n} tries", award.tries) if award.tries > 1 else ""
    return dotted(how, duration(award.result.seconds), tries)


def shared_result(book: MedalBook, day: date) -> str:
    """A few lines to send to a friend. They say nothing about any board."""
    lines = [dotted("Mahjong Connect", long_date(day))]
    for daily in dailies_on(day):
        award, name = book.awards(day).get(daily), screens_of(daily.game).daily_name(daily)
        lines.append(f"{_SIGNS[award.medal if award else None]} {dotted(name, award_text(award))}")
    if day == book.today and book.streak():
        lines.append(f"🔥 {dotted(streak_text(book), gold_streak_text(book))}")
    return "\n".join(lines)
