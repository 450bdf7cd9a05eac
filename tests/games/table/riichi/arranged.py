"""Hands of Riichi that come to a rare end."""

from functools import reduce

from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.notation import format_tiles, parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.games.table.tiles import MAJORS
from tests.games.table.helpers import Table, move

JUNK = "147m147p148s1256z"
READY = "234m678p678s88m34s"  # for 2s or 5s, with All simples
NO_YAKU = "123m456p789s99p24s"  # for 3s
NO_DORA = "4444z33z"  # replacements, and then indicators that point to those


class RecordedTable(Table):
    """It keeps the game, for a log."""

    def __init__(self, *arguments, **tiles):
        super().__init__(*arguments, **tiles)
        self.game, _ = new_game(self.state.rules, [Sitter(Role.PERSON)] * 4, "arranged", self.wall, 0)
        self.moves = []

    def do(self, seat, action, text=""):
        super().do(seat, action, text)
        self.moves.append(move(seat, action, text))
        return self

    def discard_drawn(self):
        return self.discard(format_tiles([self.state.drawn]))

    def played(self):
        return reduce(lambda game, each: game.play(each)[0], self.moves, self.game)


def table(*hands, draws="", replacements=NO_DORA, **options):
    return RecordedTable(
        preset("riichi", red_fives=False, **options), *hands, draws=draws, replacements=replacements
    )


def go_round(hand, discards):
    """So many players in turn discard what they draw, and the last of those tiles is left on offer."""
    for _ in range(discards):
        hand.others_pass().discard_drawn()
    return hand


def robbed_kong():
    hand = table(JUNK + "3s", "33s258m28p12567z9s", NO_YAKU, draws="9m9m9m 3s").discard("3s")
    hand.do(1, "pung", "3s").others_pass().discard("1z").others_pass().do(2, "declare", "9m")
    return go_round(hand, 2).others_pass().do(1, "kong", "3s").do(2, "win").others_pass()


def several_win(count=3, **options):
    hand = table(JUNK + "5s", READY, "234p567m567p22m67s", "345m345p234s66p67s", **options).discard("5s")
    for seat in range(1, count + 1):
        hand.do(seat, "win")
    return hand.others_pass()


def liability(honours, ending):
    """The dealer feeds seat 1 every set, and it wins on a 9 of Circles from the wall or from seat 2."""
    spares = ["1s", "2s", "8s", "9s"][: len(honours)]
    rest = "123m9p" if len(honours) == 3 else "9p"
    draws = "".join(f"{rank}m{rank}p{rank}s" for rank in range(4, 3 + len(honours)))
    hand = table(
        f"{honours}z",
        f"{honours * 2}z{rest}{''.join(spares)}",
        draws=draws + ("2p2p2p9p" if ending == "wall" else "9p"),
        replacements="8888m77p",
    )
    for index, (honour, spare) in enumerate(zip(honours, spares, strict=True)):
        if index:
            go_round(hand, 2).others_pass()
        hand.discard(f"{honour}z").do(1, "pung", f"{honour}z").others_pass().discard(spare)
    if ending == "wall":
        return go_round(hand, 3).others_pass().do(1, "win")
    return go_round(hand, 1).do(1, "win").others_pass()


def nine_terminals():
    return table("19m19p19s125z23456m").do(0, "call_off")


def four_winds():
    return go_round(table(JUNK + "7z", draws="2z2z2z").discard("2z"), 3).others_pass()


def four_riichi():
    hands = (NO_YAKU + "1z", READY, "111m111p111s99m35m", "222p333p777m55s77z")
    hand = table(*hands, draws="2z5z6z")
    for seat, honour in enumerate("1256"):
        hand.do(seat, "declare", f"{honour}z").others_pass()
    return hand


def four_kongs():
    hand = table("1111m2222m3333m12z", "9999p147s258s567z").do(0, "kong", "1m").do(0, "kong", "2m")
    return (
        hand.do(0, "kong", "3m").discard("1z").others_pass().do(1, "kong", "9p").discard("5z").others_pass()
    )


def nagashi():
    """Seat 1 draws and discards nothing but terminals and honours, to the end of the wall."""
    majors = iter(parse_tiles("111999m111999p111999s"))
    simples = (tile for tile in range(27) for _ in range(3) if tile not in MAJORS and tile % 9 != 4)
    draws = format_tiles(next(simples if turn % 4 else majors) for turn in range(69))
    hands = ("2468m2468p246s123z", "357m357p357s1256z", "1122335566777z", "4444z19m19p19s567z")
    return go_round(table(*hands, draws=draws, replacements="").discard("2m"), 69).others_pass()


def facing_riichi():
    """Seat 1 has declared with a 4 of Circles, and the dealer is to discard."""
    hand = table(JUNK + "7z", READY, draws="4p9m9m3m").discard("7z").others_pass()
    return go_round(hand.do(1, "declare", "4p"), 2).others_pass()


def near_furiten():
    """The dealer has no yaku, and can wait for a 2 of Bamboo or for the 4 that it has discarded."""
    hand = table("123m456p789m99p134s", draws="2z3z7z5s").discard("4s")
    return go_round(hand, 3).others_pass()
