"""The objects that all games share, built and connected in one place."""

from functools import cached_property
from typing import TYPE_CHECKING

from mahjongconnect.engine.analyst import Analyst
from mahjongconnect.engine.autosave import Autosave
from mahjongconnect.engine.notices import Notices
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.storage.games import GameStore
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import SettingsFile
from mahjongconnect.storage.statistics import Statistics

if TYPE_CHECKING:
    from mahjongconnect.storage.layouts.library import LayoutLibrary
    from mahjongconnect.storage.rooms import RoomStore


class Services:
    def __init__(self, places: Places) -> None:
        self.places = places
        self.notices = Notices()
        self.preferences = Preferences(SettingsFile(places.settings, self.notices.report))
        self.store = GameStore(places.games, self.notices.report)
        self.statistics = Statistics(self.store.database, lambda: self.layouts.variant_labels())
        self.autosave = Autosave(self.store)
        self.analyst = Analyst()

    @cached_property
    def layouts(self) -> "LayoutLibrary":
        from mahjongconnect.storage.layouts.library import LayoutLibrary

        return LayoutLibrary(self.places.layouts)

    @cached_property
    def rooms(self) -> "RoomStore":
        from mahjongconnect.storage.rooms import RoomStore

        return RoomStore(self.places.rooms, self.notices.report)

    def close(self) -> None:
        self.analyst.close()
        self.autosave.catch_up()
        self.preferences.catch_up()
        self.store.database.close()
        if "rooms" in vars(self):
            self.rooms.database.close()
