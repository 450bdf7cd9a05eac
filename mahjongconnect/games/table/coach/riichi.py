"""What the guide tells a Riichi player: no yaku, furiten, and which tiles are safe against a riichi."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import DRAGONS, WINDS, Face
from mahjongconnect.games.table.coach.remarks import Safety
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import ME, View, moves_of
from mahjongconnect.games.table.rules.riichi.rulebook import RiichiRulebook
from mahjongconnect.games.table.rules.riichi.situations import Furiten
from mahjongconnect.games.table.rules.riichi.waits import barred_tiles, furiten, waits_of
from mahjongconnect.games.table.tiles import HONOURS, MAJORS, Group, GroupShape, starts_chow, without

_STRAIGHTS = [(first, first + 3, first + 6) for first in (0, 9, 18)]
_THREE_SUITS = [(low, low + 9, low + 18) for low in range(7)]


def warnings(view: View, discard: Face | None = None, declaring: bool = False) -> Sequence[Phrase]:
    if view.result or not view.hand or (view.win and discard is None):
        return ()
    if discard is not None:
        found = _about(view, without(view.hand, discard), discard)
        return tuple(each for each in found if not declaring or each == Furiten.DISCARDED.value)
    if len(view.hand) % 3 == 1:
        return (*_about_claims(view), *_about(view, view.hand, None))
    if view.me.declared:
        return tuple(_about(view, view.standing, None))
    if view.drawn is not None and view.drawn in waits_of(view.rules, view.standing, view.me.melds):
        return (phrase("No yaku: the hand is complete, but it cannot win without one."),)
    return tuple(_about_opening(view, view.hand))


def _about(view: View, tiles: tuple[Face, ...], discard: Face | None) -> Iterator[Phrase]:
    waits = waits_of(view.rules, tiles, view.me.melds)
    if not waits:
        yield from _about_opening(view, tiles)
        return
    basis = view.basis._replace(concealed=tiles)
    winning = [tile for tile in waits if view.rules.score(basis._replace(tile=tile)).legal]
    concealed = _is_concealed(view)
    if not (winning or concealed):
        yield phrase("No yaku: this open hand is ready, but it cannot win as it is.")
    barred = barred_tiles(view.thrown, view.passes, ME)
    if discard is not None:  # which ends a furiten that came of passing
        barred = {tile: why for tile, why in barred.items() if why is not Furiten.PASSED}
        barred[discard] = Furiten.DISCARDED
    if why := furiten(waits, barred):
        yield why.value
    elif concealed and not winning:
        yield phrase("No yaku: without riichi this hand wins only by drawing its tile.")
    elif winning and winning != waits:
        yield phrase("Only some of the winning tiles give this hand a yaku.")


def _is_concealed(view: View) -> bool:
    return all(meld.concealed for meld in view.me.melds)


def _about_opening(view: View, tiles: tuple[Face, ...]) -> Iterator[Phrase]:
    if not _is_concealed(view) and not _yaku_in_sight(view, tiles, view.me.melds):
        yield phrase("No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.")


def _about_claims(view: View) -> Iterator[Phrase]:
    claims = moves_of(view, Action.CHOW, Action.PUNG, Action.KONG)
    if view.offered is None or not claims or not _is_concealed(view):
        return
    tiles, melds = (*view.hand, view.offered), view.me.melds
    if not any(
        _yaku_in_sight(view, without(tiles, *each.meld.tiles), (*melds, each.meld)) for each in claims
    ):
        yield phrase("Claiming this tile gives up riichi, and the hand has no other yaku in sight.")


def _yaku_in_sight(view: View, tiles: tuple[Face, ...], melds: tuple[Group, ...]) -> bool:
    """Whether an open hand is within a few tiles of one of the usual yaku."""
    assert isinstance(view.rules, RiichiRulebook)
    laid = [tile for meld in melds for tile in meld.tiles]
    chows = [meld.tile for meld in melds if meld.shape is GroupShape.CHOW]
    unseen = view.unseen()

    def nearly_all_of(kinds: Collection[Face]) -> bool:
        return (
            all(tile in kinds for tile in laid)
            and sum(tile not in kinds for tile in tiles) <= len(tiles) // 4 + 1
        )

    def nearly_has(lows: Sequence[Face]) -> bool:
        wanted = [low for low in lows if starts_chow(low) and low not in chows]
        missing = sum(tile not in tiles for low in wanted for tile in range(low, low + 3))
        return len(melds) + len(wanted) <= 4 and missing <= 2

    values = (*DRAGONS, WINDS[view.me.wind or 0], WINDS[view.round_wind or 0])
    middles = sum(tile not in HONOURS and 3 <= tile % 9 <= 5 for tile in tiles)
    return (
        any(tile in laid or tiles.count(tile) + bool(unseen[tile]) >= 3 for tile in values)
        or (view.rules.open_simples and nearly_all_of(set(range(HONOURS.start)) - MAJORS))
        or any(nearly_all_of({*range(first, first + 9), *HONOURS}) for first in (0, 9, 18))
        or (not chows and len(melds) + sum(tiles.count(tile) > 1 for tile in set(tiles)) >= 4)
        or (middles <= 1 and all(MAJORS.intersection(meld.tiles) for meld in melds))
        or any(map(nearly_has, (*_STRAIGHTS, *_THREE_SUITS)))
    )


class _Threat(NamedTuple):
    """A player in riichi."""

    barred: Mapping[Face, Furiten]
    has_kong: bool


def safety(view: View) -> Mapping[Face, Safety]:
    """Against everyone in riichi, with the weakest of the reasons. Other ready hands do not show."""
    threats = [
        _Threat(barred_tiles(view.thrown, view.passes, each.seat), bool(view.seats[each.seat].melds))
        for each in view.thrown
        if each.declares and each.seat != ME
    ]
    found, unseen = {}, view.unseen()
    for tile in set(view.hand) if threats and not view.result else ():
        reasons = [why for threat in threats if (why := _against(threat, tile, unseen))]
        if len(reasons) == len(threats):
            found[tile] = min(reasons, key=lambda why: (why.certain, why == _DISCARDED))
    return found


_DISCARDED = Safety(True, phrase("Safe: whoever is in riichi has discarded this tile, and cannot win on it."))
_PASSED = Safety(
    True, phrase("Safe: this tile was let go after the riichi, so that player can no longer win on it.")
)


def _against(threat: _Threat, tile: Face, unseen: Sequence[int]) -> Safety | None:
    if tile in threat.barred:
        return _DISCARDED if threat.barred[tile] is Furiten.DISCARDED else _PASSED
    if tile not in HONOURS:
        return _against_two_sided(threat, tile, unseen)
    if unseen[tile] == 1:
        return Safety(
            False, phrase("Safer: only one more of this honour is unseen, so it cannot make a pung.")
        )
    if unseen[tile]:
        return None
    if threat.has_kong or any(not unseen[other] for other in MAJORS - {tile}):
        return Safety(True, phrase("Safe: you can see all four of this honour, so nobody holds one."))
    return Safety(
        False, phrase("Safer: you can see all four of this honour. Only thirteen orphans can win on it.")
    )


def _against_two_sided(threat: _Threat, tile: Face, unseen: Sequence[int]) -> Safety | None:
    """Such a wait also wins on the tile three away, and needs both of the tiles between."""
    far_ends, walls = [], []
    for step in (-1, 1):
        if tile % 9 + 3 * step not in range(9):
            continue
        if tile + 3 * step in threat.barred:
            far_ends.append(tile % 9 + 3 * step + 1)
        elif gone := [each for each in (tile + step, tile + 2 * step) if not unseen[each]]:
            walls.append(gone[0] % 9 + 1)
        else:
            return None
    if len(far_ends) + len(walls) == 1:
        why = (
            phrase(
                "Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.",
                rank=far_ends[0],
            )
            if far_ends
            else phrase(
                "Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.",
                rank=walls[0],
            )
        )
    elif walls:
        why = phrase("Safer: the tiles that you can see leave no two-sided wait that wins on this one.")
    else:
        why = phrase(
            "Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.",
            low=far_ends[0],
            high=far_ends[1],
        )
    return Safety(False, why)
