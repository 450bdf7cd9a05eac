"""What the guide lays on the hand itself: its groups, and each tile's danger."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bunches import Use, sorted_out
from mahjongconnect.games.table.coach.safety import Risk, discarder_pays, risks
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.scene.marks import Badge, Bunch
from mahjongconnect.ui.table.words.advice import chance_text
from mahjongconnect.ui.table.words.names import say, sentences

_SLIGHT, _GRAVE = 0.01, 0.05
_COLOURS = ((_GRAVE, "#b3261e"), (_SLIGHT, "#f2c14e"), (0.0, "#1f6f4a"))  # from this chance upwards


def bunches_of(view: View) -> list[Bunch]:
    captions = {
        Use.SET: tr("Set", "three tiles that go together"),
        Use.PAIR: tr("Pair", "two tiles alike"),
        Use.PART_SET: tr("Part-set"),
        Use.SPECIAL: tr("Special hand"),
        Use.SPARE: tr("Spare", "tiles that go with nothing"),
    }
    return [Bunch(tiles, captions[use]) for use, tiles in sorted_out(view.hand, view.rules)]


def dangers_of(view: View) -> dict[Face, Badge]:
    """None unless a tile is to be discarded, and giving away a win would cost the player."""
    if not (any(move.discards for move in view.legal) and discarder_pays(view.rules)):
        return {}
    return {tile: _badge(risk) for tile, risk in risks(view).items()}


def _badge(risk: Risk) -> Badge:
    chance = chance_text(risk.chance)
    spoken = sentences(tr("Chance that it gives away a win: {chance}").format(chance=chance), say(risk.why))
    if risk.certain and risk.chance < _GRAVE:  # it is certain against a riichi, but not against an open hand
        return Badge(tr("Safe", "a tile to discard"), _COLOURS[-1][1], say(risk.why))
    figure = (
        chance if risk.chance >= _SLIGHT else f"<{chance_text(_SLIGHT)}"
    )  # a tile has no room for decimals
    return Badge(figure, next(colour for least, colour in _COLOURS if risk.chance >= least), spoken)
