"""The guide's warnings and safe tiles."""

from mahjongconnect.games.table.coach.remarks import safety, warnings
from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.match import bot_move
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.riichi.waits import waits_of
from tests.games.table.helpers import tile
from tests.games.table.riichi.arranged import JUNK, NO_YAKU, READY, go_round, table
from tests.games.table.riichi.jansou_bridge import SITTERS, rash


def warned(hand, seat=0, discard=None):
    return " ".join(map(str, warnings(view_of(hand.state, seat), discard and tile(discard))))


def test_no_yaku():
    assert "without riichi" in warned(table(NO_YAKU + "1z"), discard="1z")
    assert not warned(table(NO_YAKU + "1z").do(0, "declare", "1z").others_pass())
    assert not warned(table(READY + "1z"), discard="1z")
    assert "Only some" in warned(table("222m678p678s88m23s1z"), discard="1z")
    hand = table(JUNK + "1m", "23m456p789s99p24s7z").discard("1m")
    assert "gives up riichi" in warned(hand, 1)
    assert "in sight" in warned(hand.do(1, "chow", "1m").others_pass(), 1)
    assert "open hand is ready" in warned(hand, 1, "7z")
    assert not warned(table(JUNK + "1m", "23m456p789s24s77z9p").discard("1m"), 1)


def test_furiten_is_foreseen_and_a_passing_one_ends_with_the_discard():
    assert "among your discards" in warned(table(READY + "2s"), discard="2s")
    hand = go_round(table(READY + "1z", draws="2s9m9m9m").discard("1z"), 2)
    assert "before your next turn" in warned(hand)
    assert not warned(go_round(hand, 1).others_pass(), discard="9m")


def test_safe_tiles_and_their_reasons():
    hand = table(NO_YAKU + "4m", "", "147m88889p7s2557z", draws="7s 7z", replacements="4444z37z")
    hand = go_round(hand.do(0, "declare", "4m"), 1).others_pass()
    found = {
        format_tiles([face]): (why.certain, str(why.why))
        for face, why in safety(view_of(hand.state, 2)).items()
    }
    assert {name: certain for name, (certain, _) in found.items()} == {
        "4m": True,
        "7s": True,
        "1m": False,
        "7m": False,
        "9p": False,
        "7z": False,
    }
    for name, words in (
        ("4m", "has discarded"),
        ("7s", "let go"),
        ("7m", "the 4 of"),
        ("9p", "every 8"),
        ("7z", "one more"),
    ):
        assert words in found[name][1]
    assert not safety(view_of(hand.state, 0))


def test_a_tile_called_safe_never_deals_in():
    checked = 0
    for seed in "abcdefgh":
        game, _ = new_game(preset("riichi"), SITTERS, seed)
        while not (state := game.state).result:
            seat = state.waiting[0]
            for face, why in safety(view_of(state, seat)).items() if state.offered is None else ():
                for other, player in enumerate(state.players):
                    if why.certain and player.declared and other != seat:
                        checked += 1
                        assert face not in waits_of(
                            state.rules, player.tiles, player.melds
                        ) or state.rules.barred(state, other)
            game, _ = game.play(bot_move(state, seat, rash, seed))
    assert checked > 50
