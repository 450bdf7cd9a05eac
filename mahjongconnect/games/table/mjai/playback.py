"""One hand of a log, played under our rules. A log leaves out passes, and says the draws that we make unasked."""

from collections.abc import Sequence

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.game import PlayedHand, format_move
from mahjongconnect.games.table.hand.events import Drew
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.play import apply
from mahjongconnect.games.table.hand.ruleset import rules_of
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.mjai.lines import SEATS, Line, LoggedTile

CLAIMS = {"chi": Action.CHOW, "pon": Action.PUNG, "daiminkan": Action.KONG}
THREE_WINNERS_REASONS = ("sanchaho", "sanchahou", "ron3", "triple_ron")

_CAUSES = {
    MoveRefusal.HAND_OVER: phrase("The hand is already over."),
    MoveRefusal.NOT_YOUR_TURN: phrase("It is another player's turn."),
    MoveRefusal.ANSWER_FIRST: phrase("The player has not drawn a tile."),
    MoveRefusal.TILE_NOT_HELD: phrase("The player does not hold that tile."),
    MoveRefusal.ONLY_DISCARD: phrase("Only a discard may follow a chow or pung."),
    MoveRefusal.ONLY_WIN: phrase("That tile can be claimed only to win."),
    MoveRefusal.NOT_COMPLETE: phrase("The hand is not complete."),
    MoveRefusal.NO_SUCH_SET: phrase("The player does not hold the tiles for that set."),
    MoveRefusal.NOT_NEXT_PLAYER: phrase("Only the next player may claim a chow."),
    MoveRefusal.NO_REPLACEMENT: phrase("The wall has no tile left to replace a kong."),
}
_NOT_ON_OFFER = phrase("That tile is not on offer from that player.")


class Playback:
    def __init__(self, start: HandState) -> None:
        self._start = self._state = start
        self._moves: list[Move] = []
        self._drawing: int | None = start.dealer  # the seat whose draw the log has yet to state
        self._declaring: int | None = None
        self._indicators = 1
        self._won = self._drawn = False

    def hand(self, lines: Sequence[Line], closed: bool) -> PlayedHand | None:
        """None if the lines break off. Unless they are closed, a second winner may be what is missing."""
        for line in lines:
            self._read(line)
        state = self._state
        if self._won and not closed and any(map(self._may_win, state.waiting)):
            return None
        if not (self._won or self._drawn):
            return None
        self._all_pass()
        if len(rules_of(state).indicators(self._state)) > self._indicators:
            raise lines[-1].error(phrase("The hand ends, and the log has not given a kong's indicator."))
        return PlayedHand(
            self._start, self._state, tuple(self._moves), " ".join(map(format_move, self._moves))
        )

    def _read(self, line: Line) -> None:
        match line.kind:
            case "dora":
                self._indicators += 1
            case "tsumo":
                self._draw(line)
            case "reach":
                self._declaring = line.actor
            case "dahai":
                action = Action.DECLARE if self._declaring == line.actor else Action.DISCARD
                self._declaring = None
                self._play(line, Move(line.actor, action, *line.piece("pai")))
            case "chi" | "pon" | "daiminkan":
                self._claim(line)
            case "ankan" | "kakan":
                self._kong(line)
            case "hora":
                self._win(line)
            case "ryukyoku":
                self._end_drawn(line)

    def _draw(self, line: Line) -> None:
        self._all_pass()
        if self._drawing != line.actor:
            raise _illegal(
                line, _CAUSES[MoveRefusal.HAND_OVER if self._state.result else MoveRefusal.NOT_YOUR_TURN]
            )
        self._drawing = None

    def _claim(self, line: Line) -> None:
        state, piece, own = self._state, line.piece("pai"), line.pieces("consumed")
        tiles = tuple(sorted(each.tile for each in (piece, *own)))
        move = Move(line.actor, CLAIMS[line.kind], tiles[0], any(each.red for each in own))
        if (line.whole("target", SEATS), piece) != (state.turn, (state.offered, state.latest_red)):
            raise _illegal(line, _NOT_ON_OFFER)
        if move.meld.tiles != tiles:
            raise _illegal(line, phrase("Those tiles do not make that set."))
        self._play(line, move)
        self._all_pass()

    def _kong(self, line: Line) -> None:
        pieces: list[LoggedTile] = line.pieces("consumed") if line.kind == "ankan" else [line.piece("pai")]
        if len({each.tile for each in pieces}) != 1:
            raise line.wrong("consumed")
        if self._state.offered is not None:
            raise _illegal(line, _CAUSES[MoveRefusal.ANSWER_FIRST])
        self._play(line, Move(line.actor, Action.KONG, pieces[0].tile))

    def _win(self, line: Line) -> None:
        state, giver = self._state, line.whole("target", SEATS)
        if state.result is None and (giver != state.turn or (giver == line.actor) != (state.offered is None)):
            raise _illegal(line, _NOT_ON_OFFER)
        self._play(line, Move(line.actor, Action.WIN))
        self._won = True

    def _end_drawn(self, line: Line) -> None:
        state = self._state
        if state.offered is None:
            if (move := Move(state.turn, Action.CALL_OFF)) in legal_moves(state, state.turn):
                self._apply(move)
        elif all(map(self._may_win, state.waiting)) and (
            line.data.get("reason") in THREE_WINNERS_REASONS
            or (state.drawable and not rules_of(state).abort(state))
        ):
            for seat in state.waiting:
                self._apply(Move(seat, Action.WIN))
        self._all_pass()
        if self._state.result is None or self._state.result.winners:
            raise line.error(phrase("The log ends the hand in a draw, but no rule ends it here."))
        self._drawn = True

    def _may_win(self, seat: int) -> bool:
        return Move(seat, Action.WIN) in legal_moves(self._state, seat)

    def _play(self, line: Line, move: Move) -> None:
        if self._won and move.action is not Action.WIN:
            raise _illegal(line, _CAUSES[MoveRefusal.HAND_OVER])
        if self._drawing is not None:
            raise _illegal(line, _CAUSES[MoveRefusal.ANSWER_FIRST])
        try:
            self._apply(move)
        except IllegalMove as refused:
            reason = refused.reason
            cause = _CAUSES.get(reason, _NOT_ON_OFFER) if isinstance(reason, MoveRefusal) else reason.value
            raise _illegal(line, cause) from None

    def _apply(self, move: Move) -> None:
        self._state, events = apply(self._state, move)
        self._moves.append(move)
        self._drawing = next((event.seat for event in events if isinstance(event, Drew)), None)

    def _all_pass(self) -> None:
        for seat in self._state.waiting if self._state.offered is not None else ():
            self._apply(Move(seat, Action.PASS))


def _illegal(line: Line, cause: Phrase) -> InputError:
    return InputError(
        'Line {line}: "{event}" by player {player} is against the rules. {cause}',
        line=line.number,
        event=line.kind,
        player=line.actor,
        cause=cause,
    )
