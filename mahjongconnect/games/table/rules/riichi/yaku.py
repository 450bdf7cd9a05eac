"""Every yaku and dora. The `mahjong` library finds them; here they have their names, words and examples."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.scoring.pattern import LIMIT, Pattern, PatternBook, Worth
from mahjongconnect.games.table.scoring.reading import Reading

BOOK = PatternBook(__name__)
YAKUMAN = 13  # han
ROMANISED: dict[Phrase, str] = {}
LIBRARY_NAMES: dict[Pattern, Sequence[str]] = {}

_WINDS = ("east", "south", "west", "north")
_PLAIN = "123m 456p 789s 99p 24s 3s"  # it has no yaku of its own
_OPEN = "[123m] 456p 789s 99p 24s 3s"


class AppraisedReading(Reading):
    found: Mapping[str, int]  # han by the library's names


def _add(
    name: Phrase,
    romanised: str,
    han: int,
    meaning: Phrase,
    example: str,
    *library_names: str,
    when: Callable[[Any], bool] | None = None,
) -> Pattern:
    """The library's name is the romanised one, unless others are given."""
    names = library_names or (romanised.title(),)

    def found(hand: Reading) -> bool:
        return isinstance(hand, AppraisedReading) and any(each in hand.found for each in names)

    worth = LIMIT if han == YAKUMAN else Worth(doubles=han)
    pattern = BOOK.add(name, worth, found, meaning, example, when=when)
    ROMANISED[name], LIBRARY_NAMES[pattern] = romanised, names
    return pattern


_add(
    phrase("Riichi", "in Riichi"),
    "Riichi",
    1,
    phrase("Declare a concealed hand ready, lay down 1,000 points and change the hand no more."),
    f"{_PLAIN} riichi",
)
_add(
    phrase("Double riichi", "in Riichi"),
    "Daburu riichi",
    2,
    phrase("Riichi with your first discard, before anyone has claimed a tile or made a kong."),
    f"{_PLAIN} double-riichi",
    "Double Riichi",
)
_add(
    phrase("One shot", "in Riichi"),
    "Ippatsu",
    1,
    phrase("A win after riichi, by your next draw at the latest, with no claim or kong in between."),
    f"{_PLAIN} riichi ippatsu",
)
_add(
    phrase("Concealed self-draw", "in Riichi"),
    "Menzen tsumo",
    1,
    phrase("A concealed hand that draws its own winning tile."),
    f"{_PLAIN} self-drawn",
)
_add(
    phrase("No-points hand", "in Riichi"),
    "Pinfu",
    1,
    phrase("A concealed hand of four chows and a pair that earns no fu, won on a two-sided wait."),
    "123m 456p 789s 99p 23s 4s",
)
_add(
    phrase("All simples", "in Riichi"),
    "Tanyao",
    1,
    phrase("Only tiles from 2 to 8."),
    "234m 456p 678s 88p 24s 3s",
)
_add(
    phrase("Twin chows", "in Riichi"),
    "Iipeikou",
    1,
    phrase("The same chow twice, in a concealed hand."),
    "112233m 789s 99p 24s 3s",
    "Iipeiko",
)
_add(
    phrase("White dragons", "in Riichi"),
    "Haku",
    1,
    phrase("A triplet of White dragons."),
    "[555z] 456p 789s 99p 24s 3s",
    "Yakuhai (haku)",
)
_add(
    phrase("Green dragons", "in Riichi"),
    "Hatsu",
    1,
    phrase("A triplet of Green dragons."),
    "[666z] 456p 789s 99p 24s 3s",
    "Yakuhai (hatsu)",
)
_add(
    phrase("Red dragons", "in Riichi"),
    "Chun",
    1,
    phrase("A triplet of Red dragons."),
    "[777z] 456p 789s 99p 24s 3s",
    "Yakuhai (chun)",
)
_add(
    phrase("Seat wind", "in Riichi"),
    "Jikaze",
    1,
    phrase("A triplet of your own wind."),
    "[222z] 456p 789s 99p 24s 3s seat=S round=E",
    *(f"Yakuhai (seat wind {wind})" for wind in _WINDS),
)
_add(
    phrase("Round wind", "in Riichi"),
    "Bakaze",
    1,
    phrase("A triplet of the wind of the round."),
    "[111z] 456p 789s 99p 24s 3s seat=S round=E",
    *(f"Yakuhai (round wind {wind})" for wind in _WINDS),
)
_add(
    phrase("After a kong", "in Riichi"),
    "Rinshan kaihou",
    1,
    phrase("A win on the tile that replaces a kong."),
    "[1111m] 456p 789s 99p 24s 3s supplement",
)
_add(
    phrase("Robbing a kong", "in Riichi"),
    "Chankan",
    1,
    phrase("A win on the tile that another player adds to a pung."),
    f"{_OPEN} robbed-kong",
)
_add(
    phrase("Last draw", "in Riichi"),
    "Haitei raoyue",
    1,
    phrase("A win on the last tile of the wall."),
    f"{_OPEN} last-tile",
)
_add(
    phrase("Last discard", "in Riichi"),
    "Houtei raoyui",
    1,
    phrase("A win on the discard that follows the last draw."),
    f"{_OPEN} last-discard",
)
_add(
    phrase("Seven pairs", "in Riichi"),
    "Chiitoitsu",
    2,
    phrase("Seven different pairs."),
    "1144m 2277p 3399s 55z",
)
THREE_SUIT_CHOWS = _add(
    phrase("Three-suit chows", "in Riichi"),
    "Sanshoku doujun",
    2,
    phrase("The same chow in all three suits. One han less if the hand is open."),
    "345m 345p 345s 99p 79s 8s",
)
FULL_STRAIGHT = _add(
    phrase("Full straight", "in Riichi"),
    "Ittsu",
    2,
    phrase("The chows 123, 456 and 789 of one suit. One han less if the hand is open."),
    "123456789m 99p 24s 3s",
)
OUTSIDE_HAND = _add(
    phrase("Outside hand", "in Riichi"),
    "Chanta",
    2,
    phrase("A terminal or honour in every set and the pair, with a chow. One han less if the hand is open."),
    "123m 789p 999s 55z 13s 2s",
    "Chantai",
)
_add(
    phrase("All triplets", "in Riichi"),
    "Toitoi",
    2,
    phrase("Four triplets and a pair."),
    "[222m] [555p] 999s 11p 33s 3s",
)
_add(
    phrase("Three concealed triplets", "in Riichi"),
    "Sanankou",
    2,
    phrase("Three triplets made with no tile of another player's, not even the winning one."),
    "222m 555p 999s 11p 24s 3s",
    "San Ankou",
)
_add(
    phrase("Three-suit triplets", "in Riichi"),
    "Sanshoku doukou",
    2,
    phrase("Triplets of the same number in all three suits."),
    "[777m] 777p 777s 99p 24s 3s",
)
_add(
    phrase("Three kongs", "in Riichi"),
    "Sankantsu",
    2,
    phrase("Three kongs, open or concealed."),
    "[2222m] [5555p] (9999s) 11p 24s 3s",
    "San Kantsu",
)
_add(
    phrase("Little three dragons", "in Riichi"),
    "Shousangen",
    2,
    phrase("Two triplets of dragons and a pair of the third. The two triplets count as well."),
    "[555z] 666z 77z 456p 24s 3s",
    "Shou Sangen",
)
_add(
    phrase("Terminals and honours", "in Riichi"),
    "Honroutou",
    2,
    phrase("Only ones, nines and honours."),
    "[111m] [999p] 999s 55z 11s 1s",
)
_add(
    phrase("Two twin chows", "in Riichi"),
    "Ryanpeikou",
    3,
    phrase("Twin chows twice over, in a concealed hand."),
    "112233m 99p 22344s 3s",
)
PURE_OUTSIDE_HAND = _add(
    phrase("Pure outside hand", "in Riichi"),
    "Junchan",
    3,
    phrase("A one or a nine in every set and the pair, with a chow. One han less if the hand is open."),
    "123m 789p 999s 11p 13s 2s",
)
_add(
    phrase("Half flush", "in Riichi"),
    "Honitsu",
    3,
    phrase("One suit and honours. One han less if the hand is open."),
    "111s 567s 789s 55z 24s 3s",
)
_add(
    phrase("Full flush", "in Riichi"),
    "Chinitsu",
    6,
    phrase("One suit and no honours. One han less if the hand is open."),
    "111s 567s 678s 99s 24s 3s",
)
_add(
    phrase("Thirteen orphans", "in Riichi"),
    "Kokushi musou",
    YAKUMAN,
    phrase("One of every terminal and honour, and a second of any of them."),
    "119m 19p 19s 1234567z seat=S round=E",
    "Kokushi Musou",
    "Kokushi Musou Juusanmen Matchi",
)
_add(
    phrase("Four concealed triplets", "in Riichi"),
    "Suuankou",
    YAKUMAN,
    phrase("Four triplets made with no tile of another player's. A discard may finish only the pair."),
    "222m 555p 999s 11p 33s 3s self-drawn",
    "Suu Ankou",
    "Suu Ankou Tanki",
)
_add(
    phrase("Big three dragons", "in Riichi"),
    "Daisangen",
    YAKUMAN,
    phrase("Triplets of all three dragons."),
    "[555z] [666z] 777z 99p 24s 3s",
)
_add(
    phrase("Little four winds", "in Riichi"),
    "Shousuushii",
    YAKUMAN,
    phrase("Three triplets of winds and a pair of the fourth."),
    "[111z] [222z] 333z 44z 24s 3s seat=S round=E",
)
_add(
    phrase("Big four winds", "in Riichi"),
    "Daisuushii",
    YAKUMAN,
    phrase("Triplets of all four winds."),
    "[111z] [222z] 333z 444z 3s 3s seat=S round=E",
    "Dai Suushii",
)
_add(
    phrase("All honours", "in Riichi"),
    "Tsuuiisou",
    YAKUMAN,
    phrase("Only winds and dragons."),
    "[111z] [222z] 555z 66z 33z 3z seat=S round=E",
    "Tsuu Iisou",
)
_add(
    phrase("All terminals", "in Riichi"),
    "Chinroutou",
    YAKUMAN,
    phrase("Only ones and nines."),
    "[111m] [999m] 999p 11p 11s 1s",
)
_add(
    phrase("All green", "in Riichi"),
    "Ryuuiisou",
    YAKUMAN,
    phrase("Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons."),
    "[666z] 234s 666s 88s 24s 3s",
)
_add(
    phrase("Nine gates", "in Riichi"),
    "Chuuren poutou",
    YAKUMAN,
    phrase("1112345678999 of one suit and any other tile of it, with no meld."),
    "1112345678999m 5m",
    "Chuuren Poutou",
    "Daburu Chuuren Poutou",
)
_add(
    phrase("Four kongs", "in Riichi"),
    "Suukantsu",
    YAKUMAN,
    phrase("Four kongs, open or concealed."),
    "[2222m] [5555p] (9999s) [7777m] 3s 3s",
    "Suu Kantsu",
)
_add(
    phrase("Blessing of heaven", "in Riichi"),
    "Tenhou",
    YAKUMAN,
    phrase("The dealer wins with the tiles as dealt."),
    f"{_PLAIN} dealt-hand seat=E round=E",
)
_add(
    phrase("Blessing of earth", "in Riichi"),
    "Chiihou",
    YAKUMAN,
    phrase("Another player wins on the first draw, before anyone has claimed a tile or made a kong."),
    f"{_PLAIN} first-turn seat=S round=E",
)
_add(
    phrase("Dora", "in Riichi"),
    "Dora",
    1,
    phrase(
        "Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself."
    ),
    f"{_PLAIN} riichi dora=3p",
)
_add(
    phrase("Red five", "in Riichi"),
    "Aka dora",
    1,
    phrase("Each red five. It adds to a hand with a yaku, and is none itself."),
    f"{_PLAIN} riichi red=5p",
    when=lambda rules: rules.red_fives,
)
_add(
    phrase("Hidden dora", "in Riichi"),
    "Ura dora",
    1,
    phrase("After riichi the tiles under the indicators are turned up, and point to more dora."),
    f"{_PLAIN} riichi dora=1z ura=3p",
)
