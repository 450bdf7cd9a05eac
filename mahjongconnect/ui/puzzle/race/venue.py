"""What the two puzzles share of playing together."""

from collections.abc import Sequence
from typing import Any

from mahjongconnect.engine.puzzle.race import HIDDEN, NEXT_BOARD, SHUFFLE, Judged, Lap, Race, RaceState
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.visitor import Portrayal
from mahjongconnect.games.pairs.board import EMPTY, Pair, places_in
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.venue import Arena, Venue
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.race import words


class RaceVenue(Venue):
    race: type[Race]

    def plan(self, rules: Rules, ground: dict[str, Any]) -> Plan:
        raise NotImplementedError

    def may_turn(self, rules: Rules) -> bool:
        """Whether a phone may swap rows for columns, to make the tiles larger."""
        return False

    def refusal(self, rules: Rules) -> str:
        """Why a tile, or two twins, would not go."""
        raise NotImplementedError

    def computer_name(self, seat: int) -> str:
        return tr("Rival {number}").format(number=seat + 1)

    def level_name(self, level: str) -> str:
        names = (tr("Leisurely", "a rival"), tr("Brisk", "a rival"), tr("Swift", "a rival"))
        return dict(zip(self.race.levels, names, strict=True)).get(level, level)

    def usual_setup(self, page: Any) -> object:
        return page.next_setup()

    def arena(self, services: Services, sounds: Sounds) -> Arena:
        from mahjongconnect.ui.puzzle.race.arena import RaceArena

        return RaceArena(self.race, self.plan, services, sounds)

    def portray(self, contest: Any, seat: int | None, names: Sequence[str], guided: bool) -> Portrayal:
        race: Race = contest
        state = race.race_state(seat)
        play = race.boards[-1][seat] if seat is not None and state.faces else None
        view = {
            "kind": "race",
            "heading": words.board_title(state),
            "count": state.count,
            "note": words.situation(state, seat, bool(play and play.step.stuck)),
            "racers": [
                {
                    "name": name,
                    "share": 1 - racer.left / state.tiles if state.tiles else 0,
                    "left": racer.left,
                }
                for name, racer in zip(names, state.racers, strict=True)
            ],
            "board": self._board(play, state) if play else None,
            "hint": state.hint,
            "hints": {"label": words.hint_text(state), "spent": state.hints == 0},
            "sheet": _sheet(state, seat, names, race.over) if state.lap is Lap.RANKED else None,
        }
        if seat is None or play is None:
            return view, []
        plan, pairs = self.plan(play.rules, state.ground), race.pairs(seat)
        labels = {SHUFFLE: words.shuffle_text(state), NEXT_BOARD: tr("Next board")}
        return view, [
            _pair(each, pairs[each], plan)
            if each in pairs
            else {"id": each, "action": each, "label": labels[each]}
            for each in race.choices(seat)
        ]

    def review(self, contest: Any, seat: int, judged: Sequence[Judged]) -> list[dict[str, Any]]:
        return [
            {"title": tr("Board {number}").format(number=number), "items": _findings(each)}
            for number, each in enumerate(judged, 1)
        ]

    def _board(self, play: Play, state: RaceState) -> dict[str, Any]:
        plan = self.plan(play.rules, state.ground)
        blocked = plan.blocked(play.board) if state.lap is Lap.RACING else set()
        spots, last = plan.spots, play.step.pair
        return {
            "steps": [state.board, state.steps],
            "size": [max(spot[axis] for spot in spots) + 2 for axis in (0, 1)] + [max(z for *_, z in spots)],
            "style": plan.garden_style,
            "turnable": self.may_turn(play.rules),
            "refusal": self.refusal(play.rules),
            # Each is its place, x, y, z, face, and whether it is blocked.
            "tiles": [
                [place, *spots[place], -1 if face == HIDDEN else face, int(place in blocked)]
                for place, face in enumerate(state.faces)
                if face != EMPTY
            ],
            "stones": [spots[place] for place in places_in(plan.stones)],
            "route": plan.route(play.steps[play.cursor - 1].board, last) if last else (),
        }


def _pair(choice: str, pair: Pair, plan: Plan) -> dict[str, Any]:
    push = plan.describe_push(pair)
    return {"id": choice, "action": "pair", "pair": list(pair), **({"label": push} if push else {})}


def _sheet(state: RaceState, seat: int | None, names: Sequence[str], over: bool) -> dict[str, Any]:
    standings = [
        {
            "place": racer.place,
            "name": names[each],
            "detail": words.standing(racer, state),
            "figure": words.wins_text(racer, state),
            "own": each == seat,
        }
        for each, racer in sorted(enumerate(state.racers), key=lambda pair: pair[1].place)
    ]
    return {"title": words.outcome(state, seat, names, over), "hands": [], "standings": standings}


def _findings(judged: Judged) -> list[dict[str, Any]]:
    play = judged.play
    found: list[dict[str, Any]] = [
        {"heading": trn("You took {n} pair.", "You took {n} pairs.", play.pairs_cleared)}
    ]
    for slip in judged.slips:
        before, after = play.steps[slip[-1]], play.steps[slip[-1] + 1]
        text = trn(
            "After this pair, with {n} tile left, the board could not be cleared without a shuffle.",
            "After this pair, with {n} tiles left, the board could not be cleared without a shuffle.",
            len(after.board),
        )
        tiles = [{"face": before.board.faces[place]} for place in after.pair or ()]
        found.append({"tiles": tiles, "text": text})
    return (
        found if judged.slips else [*found, {"text": tr("The coach found no pair that spoiled the board.")}]
    )
