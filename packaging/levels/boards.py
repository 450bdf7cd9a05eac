"""The Journey's kinds of board, a chapter to a paragraph. The first of each brings the new thing."""

from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.shapes import SHAPES

# In the words of a deal code. A word that is no option names a shape.
_CHAPTERS = """
6x4 | 10x6 arrow | 8x6 | 10x6 diamond | 10x6 mushroom | 10x6 heart | 8x5 | 10x6 ring | 10x6 cat | 14x8 pine
10x6 | 14x8 boat | 14x8 star | 9x6 | 14x8 fish

7x4 stones=4 | 10x6 cross stones=2 | 8x5 stones=4 | 10x6 house stones=4 | 10x6 bridge stones=2 | 9x5 stones=7
10x6 crown stones=6 | 14x8 gate stones=4 | 10x6 stones=10 | 14x8 key stones=4 | 14x8 pagoda stones=2
7x8 stones=6 | 14x8 teapot stones=6 | 14x8 castle stones=8 | 12x7 stones=12

5x4 down | 10x6 hourglass down | 8x5 down stones=4 | 10x6 castle down stones=2 | 6x8 down | 14x8 moon down
14x8 umbrella down | 9x6 down stones=6 | 14x8 mushroom down stones=4 | 10x6 down | 14x8 pyramid stones=6
14x8 heart down | 14x8 ring down stones=8 | 12x7 down stones=4 | 14x8 butterfly down

6x3 left | 10x6 arrow right | 8x5 up | 10x6 pyramid up stones=2 | 12x4 right stones=4 | 14x8 boat left
14x8 pine up | 10x6 left stones=6 | 14x8 arrow right stones=4 | 14x8 fish left | 14x8 house down stones=6
12x6 up stones=8 | 14x8 cat right | 18x8 teapot up stones=4 | 14x7 left stones=6

6x4 gather-horizontal | 10x6 heart split-horizontal | 8x6 gather-vertical | 10x6 ring gather-horizontal stones=2
14x8 diamond split-vertical | 10x6 split-horizontal stones=4 | 14x8 bridge gather-horizontal
14x8 hourglass gather-vertical stones=4 | 12x6 split-vertical stones=6 | 18x8 gate split-horizontal
18x8 key left stones=4 | 14x8 crown gather-vertical | 18x8 butterfly gather-horizontal stones=6
18x8 pagoda split-vertical stones=4 | 14x8 split-horizontal stones=8

5x4 push | 10x6 cross push | 8x6 push stones=2 | 10x6 house push down | 14x8 star push | 10x6 push left
14x8 cross push stones=4 | 14x8 mushroom push gather-horizontal | 12x6 push down stones=4 | 18x8 boat push
18x8 umbrella push up | 18x8 castle push stones=6 | 12x8 push split-vertical | 18x8 cat push right stones=4
14x8 push stones=6

6x4 shear-horizontal | 10x6 crown shear-vertical | 10x6 shear-horizontal stones=4 | 18x8 moon shear-vertical
18x8 arrow shear-horizontal | 10x8 shear-vertical stones=6 | 18x8 pine shear-horizontal push
18x8 diamond shear-vertical stones=4 | 18x8 fish shear-horizontal stones=6 | 18x8 bridge gather-vertical push
12x8 shear-vertical | 18x8 hourglass shear-horizontal | 24x12 key split-horizontal stones=6
24x12 gate shear-vertical stones=8 | 16x8 shear-horizontal stones=10

6x4 inward | 10x6 cat outward | 10x6 inward stones=4 | 18x8 star outward | 18x8 ring inward | 12x8 outward stones=6
18x8 heart inward push | 18x8 mushroom outward push stones=4 | 24x12 moon inward stones=6
24x12 umbrella shear-vertical stones=6 | 24x12 lantern outward | 16x8 inward stones=8
24x12 pagoda shear-horizontal push stones=4 | 24x12 fan outward stones=10 | 24x12 castle inward stones=12
"""


def chapters() -> list[list[Parameters]]:
    paragraphs = _CHAPTERS.strip().split("\n\n")
    return [[_kind(words) for words in each.replace("\n", "|").split("|")] for each in paragraphs]


def _kind(text: str) -> Parameters:
    size, *words = text.split()
    return Parameters.from_words([size, "normal", *(f"shape={w}" if w in SHAPES else w for w in words)])
