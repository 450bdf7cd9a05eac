"""Every daily challenge can be done, by the reference rules."""

import hashlib
from datetime import date, timedelta

import pytest

from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.games.connect.challenges import KINDS, ConnectChallenge
from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.games.pairs.challenge import Kind
from mahjongconnect.games.pairs.play import Outcome, Play, apply
from mahjongconnect.games.solitaire.challenges import SolitaireChallenge
from mahjongconnect.storage.layouts import built_in
from tests import reference

MONDAY = date(2027, 1, 4)


def challenge_on(day):
    return ConnectChallenge.on(day) if Kind.on(day) in KINDS else SolitaireChallenge.on(day, built_in.load)


def left_by_line(challenge):
    """The tiles before and after the stored line, and the addresses of the goal's own."""
    if challenge.game == "connect":
        rules, spots = reference.Connect(14, 8, challenge.flow), [divmod(place, 14) for place in range(112)]
    else:
        rules, spots = reference.Solitaire(), challenge.layout.shape.spots
    deal, goal = challenge.task.deal, challenge.task.goal
    start = tiles = dict(zip(spots, deal.board.faces, strict=True))
    for a, b in deal.line:
        assert rules.legal(tiles, spots[a], spots[b])
        tiles = rules.after(tiles, spots[a], spots[b])
    return start, tiles, {spots[place] for place in places_in(goal.targets if goal else 0)}


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("week", range(5))  # so that each of Solitaire's layouts has its turn
def test_the_stored_line_does_what_the_player_is_asked(kind, week):
    challenge = challenge_on(MONDAY + timedelta(7 * week + list(Kind).index(kind)))
    start, left, targets = left_by_line(challenge)
    assert challenge.kind is kind and not targets & left.keys()
    match kind:
        case Kind.SPRINT:
            assert len(start) - len(left) == 40
        case Kind.GOLDEN:
            assert len(targets) == 1 and not reference.Solitaire().free(start, *targets)
        case Kind.SUIT:
            [suit] = {start[spot] // 9 for spot in targets}
            assert all(face // 9 != suit for face in left.values())
        case Kind.LEVEL:
            assert {z for _, _, z in left} <= {0} < {z for _, _, z in start}
        case Kind.TREASURE:
            assert len(targets) == 3
        case Kind.DRAGONS:
            assert len(targets) == 12 and {start[spot] for spot in targets} == set(DRAGONS)
        case Kind.LANDSLIDE:
            assert not left
    play = Play.start(challenge, challenge.deal())
    for pair in challenge.deal().line:
        play = apply(play, pair)
    assert play.outcome is Outcome.WON


def test_challenges_never_change():
    """Players compare them by date."""
    tasks = [challenge_on(MONDAY + timedelta(days)).task for days in range(14)]
    facts = [(list(task.deal.board.faces), task.goal and vars(task.goal), task.seconds) for task in tasks]
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:12] == "94b07e17fa6e"
