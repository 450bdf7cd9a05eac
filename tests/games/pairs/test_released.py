import json
from pathlib import Path

import pytest

from tests.games.pairs.released import digest, luckless_digest

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


@pytest.mark.parametrize("code", RELEASED)
def test_a_released_code_gives_the_same_deal_and_shuffles(code):
    assert digest(code) == RELEASED[code]


LUCKLESS = {
    "connect:medium:hard:1": "57e8d20f70aec47b",
    "connect:medium:hard:2": "071e34a5002f7568",
    "connect:medium:hard:3": "f714d0021b7e9280",
    "connect:medium:hard:gravity:1": "929ebf259fc4572a",
    "connect:medium:hard:gravity:2": "ddc5aca4edbfaee4",
    "connect:medium:hard:gravity:3": "1b06b25b87abbcf8",
    "connect:large:hard:1": "439df3b1b130ad4f",
    "connect:large:hard:2": "2781a8449f285af0",
    "connect:large:hard:3": "c9ea875eb3c9300a",
    "connect:large:hard:gravity:1": "bd17d1d0d1da480a",
    "connect:large:hard:gravity:2": "495d4b86ac99d9fe",
    "connect:large:hard:gravity:3": "69a50ff948835e55",
}


@pytest.mark.parametrize("code", LUCKLESS)
def test_so_does_a_hard_code_on_which_the_solver_has_the_last_word(code):
    assert luckless_digest(code) == LUCKLESS[code]
