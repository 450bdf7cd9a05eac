"""Connect's part in a race."""

from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from mahjongconnect.engine.connect.race import ConnectRace
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.ui.connect.names import kind_name
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.race.venue import RaceVenue


class ConnectVenue(RaceVenue):
    race = ConnectRace

    def name(self) -> str:
        return tr("Connect race")

    def title(self, options: dict[str, Any]) -> str:
        return kind_name(Parameters.from_options(options))

    def plan(self, rules: Rules, ground: dict[str, Any]) -> Plan:
        assert isinstance(rules, ConnectRules)
        return ConnectPlan(rules)

    def may_turn(self, rules: Rules) -> bool:
        return not rules.tiles_move

    def refusal(self, rules: Rules) -> str:
        return tr("No line can join these two as the board lies.")

    def setup_dialog(self, options: dict[str, Any], services: Services, parent: QWidget) -> QDialog:
        from mahjongconnect.ui.connect.new_game import NewConnectDialog

        dialog = NewConnectDialog(ConnectRace.setup(options, "1"), services, parent)
        for door in dialog.doors.values():
            door.hide()
        dialog.options.hide_number()
        return dialog
