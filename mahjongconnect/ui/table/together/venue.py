"""The table's part in playing together."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.pacer import BEAT_MS
from mahjongconnect.engine.table.settings import PACE
from mahjongconnect.engine.table.setup import next_setup, variant_of
from mahjongconnect.engine.together.visitor import Portrayal
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.venue import Arena, Venue
from mahjongconnect.ui.table.together import portrayal
from mahjongconnect.ui.table.words.company import EMBLEMS, emblem_name
from mahjongconnect.ui.table.words.names import bot_title, variant_title


class TableVenue(Venue):
    def name(self) -> str:
        return tr("Table")

    def title(self, options: dict[str, Any]) -> str:
        return variant_title(variant_of(rules_from_json(options)))

    def computer_name(self, seat: int) -> str:
        return emblem_name(EMBLEMS[seat])

    def level_name(self, level: str) -> str:
        return bot_title(level)

    def beat(self, settings: Settings, pace: int | None = None) -> float:
        return BEAT_MS[pace or PACE.of(settings)] / 1000

    def portray(self, contest: Any, seat: int | None, names: Sequence[str], guided: bool) -> Portrayal:
        return portrayal.portray(contest, seat, guided)

    def review(self, contest: Any, seat: int, judged: Any) -> list[dict[str, Any]]:
        return portrayal.review(contest, seat, judged)

    def usual_setup(self, page: Any) -> object:
        return next_setup(page.services.preferences.settings)

    def setup_dialog(self, options: dict[str, Any], services: Services, parent: QWidget) -> QDialog:
        from mahjongconnect.ui.table.dialogs.new_game import NewTableDialog

        setup = next_setup(services.preferences.settings).under(rules_from_json(options))
        dialog = NewTableDialog(setup, services.preferences, parent)
        dialog.hide_company()
        return dialog

    def arena(self, services: Services, sounds: Sounds) -> Arena:
        from mahjongconnect.ui.table.together.arena import TableArena

        return TableArena(services, sounds)
