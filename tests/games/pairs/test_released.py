import json
from pathlib import Path

import pytest

from tests.games.pairs.released import digest

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


@pytest.mark.parametrize("code", RELEASED)
def test_a_released_code_gives_the_same_deal_and_shuffles(code):
    assert digest(code) == RELEASED[code]
