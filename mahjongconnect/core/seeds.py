"""Text seeds, which name the deals of Solitaire and Table."""

import unicodedata

from mahjongconnect.core.errors import InputError

MAX_SEED_LENGTH = 64
FIRST_SEED = "garden-1"


def clean_seed(text: str) -> str:
    """The seed as it is compared and stored: trimmed, in Unicode NFC."""
    seed = unicodedata.normalize("NFC", text.strip())
    if not seed:
        raise InputError("The seed is empty.")
    if len(seed) > MAX_SEED_LENGTH:
        raise InputError(
            "The seed has {length} characters; the limit is {limit}.", length=len(seed), limit=MAX_SEED_LENGTH
        )
    if any(unicodedata.category(letter) == "Cs" for letter in seed):
        raise InputError("The seed is not valid text.")
    return seed
