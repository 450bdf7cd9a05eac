"""A seat's view as a phone's page shows it: every tile placed, and every word chosen."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.engine.table.contest import NEXT_HAND, SharedTable, choice_of
from mahjongconnect.engine.table.wire import SeatState
from mahjongconnect.engine.together.visitor import Portrayal
from mahjongconnect.games.table.coach.remarks import safety, warnings
from mahjongconnect.games.table.coach.review import Decision
from mahjongconnect.games.table.guide import Guide, Outlook, guide
from mahjongconnect.games.table.hand.events import Claimed, Discarded, KongDeclared
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import Feed, View, view_of
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.results import Winner
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.tiles import NO_TILE, Group, without
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.scene.guide_marks import dangers_of
from mahjongconnect.ui.table.words.advice import (
    distance_text,
    hint_text,
    if_drawn_text,
    move_name,
    outlook_lines,
)
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import action_name, hand_title, line_name, say, signed, wind_name
from mahjongconnect.ui.table.words.narration import (
    aftermath,
    game_ending,
    hand_ending,
    outranked,
    prompt,
    told,
)

Json: TypeAlias = dict[str, Any]

_BUTTON_ORDER = (Action.WIN, Action.KONG, Action.PUNG, Action.CHOW, Action.PICK_UP, Action.CALL_OFF)
_MISTAKES_A_HAND = 3


def portray(table: SharedTable, seat: int | None, guided: bool) -> Portrayal:
    state = table.seat_state(seat)
    game, view = state.game, state.game.hand
    company = Company.of(view, game.sitters)
    shown = {
        "kind": "table",
        "step": state.step,
        "hand": [format_tiles([tile]) for tile in view.hand],
        "heading": hand_title(view),
        "wall": _wall(view),
        "indicators": _row(view.indicators),
        "seats": [_seat(state, each, company) for each in range(len(view.seats))],
        "own": _own(view, game.choices),
        "offered": None if view.offered is None else _tile(view.offered, red=view.latest_red),
        "note": _note(state, company),
        "hint": state.advice and choice_of(state.advice.move),
        "guide": _guide(view, game.choices) if guided and view.hand and not view.result else None,
        "sheet": _sheet(game, company) if view.result else None,
    }
    if seat is not None and NEXT_HAND in table.choices(seat):
        return shown, [{"id": NEXT_HAND, "action": "next", "label": tr("Next hand")}]
    rank = {action: place for place, action in enumerate(_BUTTON_ORDER)}
    return shown, [
        _move(each, view) for each in sorted(game.choices, key=lambda m: rank.get(m.action, len(rank)))
    ]


def review(table: SharedTable, seat: int, judged: Sequence[Sequence[Decision]]) -> list[Json]:
    sections = []
    for hand, decisions in zip(table.host.game.hands, judged, strict=True):
        states = hand.states() if decisions else []
        items = [
            _mistake(decision, view_of(states[decision.index], seat))
            for decision in decisions[:_MISTAKES_A_HAND]
        ]
        sections.append(
            {
                "title": hand_title(view_of(hand.start, seat)),
                "items": items or [{"text": tr("The coach found nothing to improve.")}],
            }
        )
    return sections


def _mistake(decision: Decision, view: View) -> Json:
    better = decision.advice.move
    tiles = [_tile(face) for face in view.hand]
    for move, mark in ((decision.chosen, "chosen"), (better, "hinted")):
        if move.discards:
            tiles[view.hand.index(move.tile)][mark] = True
    return {
        "heading": tr("You chose: {move}").format(move=move_name(decision.chosen, view)),
        "tiles": tiles,
        "text": tr("The coach's choice: {hint}").format(hint=hint_text(decision.advice, view)),
    }


def _tile(face: Face, **marks: object) -> Json:
    return {"face": face, **{name: mark for name, mark in marks.items() if mark}}


def _row(faces: Iterable[Face], red: Iterable[Face] = ()) -> list[Json]:
    """The first of each kind in `red` is its red copy."""
    tiles = [_tile(face) for face in faces]
    for kind in red:
        for tile in [tile for tile in tiles if tile["face"] == kind][:1]:
            tile["red"] = True
    return tiles


def _wall(view: View) -> str:
    return dotted(
        trn("{n} tile left", "{n} tiles left", view.wall.drawable),
        trn("{n} counter", "{n} counters", view.counters) if view.counters else "",
        trn("{n} deposit", "{n} deposits", view.deposits) if view.deposits else "",
    )


def _seat(state: SeatState, seat: int, company: Company) -> Json:
    view, info = state.game.hand, state.game.hand.seats[seat]
    thrown = view.discards if view.rules.shared_discards else view.thrown
    discards = [
        _tile(each.tile, red=each.red, turned=each.declares, taken=each.taken_by is not None)
        for each in thrown
        if each.seat == seat
    ]
    if view.last_discard and view.last_discard.seat == seat:
        discards[-1]["latest"] = True
    return {
        "person": (view.chair + seat) % len(view.seats),
        "name": company.names[seat],
        "wind": "" if info.wind is None else wind_name(info.wind),
        "tags": [tr("Dealer")] * (seat == view.dealer)
        + [action_name(Action.DECLARE, view.rules)] * info.declared,
        "score": number(info.score),
        "active": seat == view.turn and not view.result,
        "call": _call(state, seat),
        "tiles": _row(info.tiles or (), info.red) if seat != company.me else [],
        "melds": [_meld(meld, feed) for meld, feed in zip(info.melds, info.feeds, strict=True)],
        "bonus": _row(info.bonus),
        "discards": discards,
    }


def _call(state: SeatState, seat: int) -> str:
    rules = state.game.rules
    for event in state.events:
        if isinstance(event, Claimed | KongDeclared) and event.seat == seat:
            return action_name(Action[event.meld.shape.name], rules)
        if isinstance(event, Discarded) and event.seat == seat and event.declares:
            return action_name(Action.DECLARE, rules)
    return ""


def _meld(meld: Group, feed: Feed) -> list[Json]:
    tiles = _row(meld.tiles, feed.red)
    if meld.concealed:
        return [_tile(NO_TILE), *tiles[:2], _tile(NO_TILE)]
    tiles[meld.tiles.index(feed.tile)]["turned"] = True
    return tiles


def _own(view: View, choices: Sequence[Move]) -> list[Json]:
    """Each tile lists the moves that give it up, the plain discard first."""
    drawn_red = view.drawn is not None and view.latest_red
    red = without(view.me.red, view.drawn) if view.drawn is not None and drawn_red else view.me.red
    tiles = _row(view.standing, red) + [_tile(view.drawn or 0, red=drawn_red, drawn=True)] * (
        view.drawn is not None
    )
    for tile in tiles:
        moves = [
            each
            for each in choices
            if each.discards and (each.tile, each.red) == (tile["face"], "red" in tile)
        ]
        tile["moves"] = [
            choice_of(each) for each in sorted(moves, key=lambda each: each.action is Action.DECLARE)
        ]
    return tiles


def _move(move: Move, view: View) -> Json:
    label = action_name(move.action, view.rules, view.offered is None)
    shown = {"id": choice_of(move), "action": move.action.name.lower(), "label": label}
    if move.action in (Action.CHOW, Action.PUNG, Action.KONG):
        fives = [face for face in move.meld.tiles if face in view.rules.red_tiles]
        red = move.red or (view.offered in fives and view.latest_red)
        return {**shown, "tiles": _row(move.meld.tiles, fives[:1] * red)}
    return shown


def _note(state: SeatState, company: Company) -> Json:
    game, view = state.game, state.game.hand
    if state.advice:
        return {"voice": "advice", "text": hint_text(state.advice, view)}
    if warning := outranked(state.answered, state.events, company):
        return {"voice": "warning", "text": warning}
    if game.choices:
        return {"voice": "prompt", "text": prompt(view, company, game.choices)}
    if game.answer and game.answer.action is not Action.PASS:
        return {"voice": "plain", "text": tr("Waiting for the others…")}
    said = [text for event in state.events if (text := told(event, view, company))]
    if view.result:
        said.append(hand_ending(view.result, company)[0])
    thinking = (
        "" if view.turn == company.me else tr("{seat} is to play.").format(seat=company.names[view.turn])
    )
    return {"voice": "plain", "text": said[-1] if said else thinking}


def _guide(view: View, choices: Sequence[Move]) -> Json:
    """Under the id of each discard, and under "" for the hand as it is."""
    found, dangers, safe = guide(view), dangers_of(view), safety(view)
    head, detail = distance_text(found.distance), tr("Touch a tile to see what would help without it")
    as_it_is = {"head": head, "detail": detail}
    if found.lacks:
        as_it_is = {"head": tr("Complete, but not worth enough"), "detail": say(found.lacks)}
    elif found.waiting:
        as_it_is = _outlook(found.waiting, found, view)
    shown: Json = {"": {**as_it_is, "warnings": [say(each) for each in warnings(view)]}}
    for move in (each for each in choices if each.action is Action.DISCARD):
        declaring = move._replace(action=Action.DECLARE) in choices
        danger = dangers.get(move.tile)
        shown[choice_of(move)] = {
            **_outlook(found.discards[move.tile], found, view),
            "warnings": [say(each) for each in warnings(view, move.tile, declaring)],
            "safety": say(safe[move.tile].why) if move.tile in safe else "",
            "badge": danger and {"text": danger.text, "colour": danger.colour, "spoken": danger.spoken},
        }
    return shown


def _outlook(outlook: Outlook, found: Guide, view: View) -> Json:
    backward = outlook.distance > max(found.distance, bool(found.lacks))
    head, detail = outlook_lines(outlook, backward)
    worth = {
        win.tile: if_drawn_text(win) if win.claimed_lacks else say(view.rules.amount(win.claimed))
        for win in outlook.wins
    }
    tiles = [
        _tile(draw.tile, caption=dotted(f"×{draw.unseen}", worth.get(draw.tile, "")), taken=not draw.unseen)
        for draw in outlook.draws
    ]
    return {"head": head, "detail": detail, "tiles": [] if backward else tiles}


def _sheet(game: GameView, company: Company) -> Json:
    result, ledger = game.hand.result, game.ledger
    assert result is not None
    title, text = hand_ending(result, company)
    scored: list[tuple[int, Score, Winner | None]] = [
        (winner.seat, winner.score, winner) for winner in result.winners
    ]
    scored += [(seat, score, None) for seat, score in enumerate(result.others) if score]
    return {
        "title": title,
        "text": text,
        "final": game_ending(game) if ledger.over else "",
        "hands": [
            _scored(game, company.names[seat] * (len(scored) > 1), score, winner)
            for seat, score, winner in scored
        ],
        "standings": [
            {
                "place": place,
                "name": company.names[seat],
                "change": signed(result.changes[seat]) if result.changes[seat] else "",
                "figure": number(score),
                "own": seat == company.me,
            }
            for place, seat, score in ledger.placings
        ],
        "footnote": aftermath(game),
    }


def _scored(game: GameView, name: str, score: Score, winner: Winner | None) -> Json:
    rules, win = game.rules, winner.win if winner else None
    groups = [_row(group.tiles) for group in score.groups]
    indicators = []
    if win:
        for kind in win.red:
            next(tile for group in groups for tile in group if tile["face"] == kind)["red"] = True
        for tile in [tile for tile in groups[score.finished or 0] if tile["face"] == win.tile][:1]:
            tile["latest"] = True
        groups += [_row(win.bonus)] * bool(win.bonus)
        indicators = [{"label": tr("Indicators"), "tiles": _row(win.dora + win.ura)}] * bool(win.dora)
    return {
        "name": name,
        "groups": groups,
        "rows": indicators,
        "lines": [[line_name(line), say(rules.worth_of(line))] for line in score.lines],
        "total": [say(rules.reckoning(score)), number(score.total)],
    }
