"""Tile faces, as the small integers that records store. The numbers never change."""

from typing import TypeAlias

Face: TypeAlias = int

CHARACTERS = range(9)
CIRCLES = range(9, 18)
BAMBOO = range(18, 27)
WINDS = range(27, 31)  # east, south, west, north
DRAGONS = range(31, 34)  # white, green, red
FLOWERS = range(34, 38)  # plum, orchid, chrysanthemum, bamboo
SEASONS = range(38, 42)  # spring, summer, autumn, winter
GARDEN = range(42, 51)  # the nine faces of Courtyard, Bridge and Tower

CLASSIC = range(42)

# To the rules a red five is a five. These faces are only drawn and named, and never stored.
RED_FIVES = {CHARACTERS[4]: 104, CIRCLES[4]: 113, BAMBOO[4]: 122}
PLAIN_FIVES = {red: plain for plain, red in RED_FIVES.items()}

# Stable names, by face; each is also the name of its picture.
# The letters on the four winds, by language. Chinese and Japanese sets for export carry the English ones.
WIND_INITIALS = {
    "en": "ESWN",
    "de": "OSWN",
    "es": "ESON",
    "fr": "ESON",
    "it": "ESON",
    "pt_BR": "LSON",
    "ru": "ВЮЗС",
}

FACE_IDS = (
    *(f"{suit}-{rank}" for suit in ("characters", "circles", "bamboo") for rank in range(1, 10)),
    *(f"wind-{name}" for name in ("east", "south", "west", "north")),
    *(f"dragon-{name}" for name in ("white", "green", "red")),
    *(f"flower-{name}" for name in ("plum", "orchid", "chrysanthemum", "bamboo")),
    *(f"season-{name}" for name in ("spring", "summer", "autumn", "winter")),
    *(
        f"garden-{name}"
        for name in ("flower", "leaf", "sun", "moon", "wave", "mountain", "fish", "lantern", "fan")
    ),
)


def match_group(face: Face) -> Face:
    """Equal for faces that pair in the puzzles: any two flowers, any two seasons, or else twins."""
    if face in FLOWERS:
        return FLOWERS.start
    return SEASONS.start if face in SEASONS else face


def shown_face(face: Face, red: bool) -> Face:
    return RED_FIVES[face] if red else face


def drawing_name(face: Face, wind_initials: str) -> str:
    """A wind has a drawing of its own for each letter that it may carry."""
    if face in PLAIN_FIVES:
        return f"{FACE_IDS[PLAIN_FIVES[face]]}-red"
    if (
        face in WINDS
        and (initial := wind_initials[face - WINDS.start]) != WIND_INITIALS["en"][face - WINDS.start]
    ):
        return f"{FACE_IDS[face]}-{ord(initial):04x}"
    return FACE_IDS[face]
