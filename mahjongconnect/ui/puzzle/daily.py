"""The panel at the end of a daily."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from mahjongconnect.core.daily import Daily, Medal
from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.ui.kit.daily_words import month_title, shared_result
from mahjongconnect.ui.kit.medals import MedalLabel, trophy_name
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.text import tr, trn


def with_medal(card: Card, play: Play, daily: Daily, book: MedalBook, say: Callable[[str], object]) -> Card:
    if (award := book.awards(daily.day).get(daily)) is None:
        return card

    def copy() -> None:
        QGuiApplication.clipboard().setText(shared_result(book, daily.day))
        say(tr("The result is copied."))

    if award.medal is Medal.GOLD:
        lines = [
            tr("A gold medal, for a clear with no help.") if play.unaided else tr("Your gold medal stands.")
        ]
    elif play.unaided:
        lines = [tr("A silver medal, because you had help on this deal before.")]
    else:
        lines = [tr("A silver medal, for a clear with help.")]
    if days := book.streak():
        lines.append(trn("Your daily streak is {n} day.", "Your daily streak is {n} days.", days))
    if trophy := book.trophy(daily.day):
        lines.append(
            tr("{trophy} for {month}!").format(trophy=trophy_name(trophy), month=month_title(daily.day))
        )
    return replace(
        card,
        text="\n".join([card.text, *lines]).strip(),
        choices=(card.choices[0], Choice(tr("Copy result"), copy), *card.choices[1:]),
        emblem=partial(MedalLabel, award.medal),
    )
