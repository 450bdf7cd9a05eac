"""Tell a layout file's format by its content."""

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats import gnome, kmahjongg, kyodai, mah, xmahjongg
from mahjongconnect.games.solitaire.formats.draft import Draft

END_OF_FILE = "\x1a"  # DOS editors end a file with it
# xmahjongg has no header and ignores other lines, so it is asked after those that have one.
FORMATS = (kmahjongg, kyodai, gnome, xmahjongg, mah)


def read_drafts(text: str) -> list[Draft]:
    """The boards of a file in any of the five formats: at least one."""
    text = text.lstrip("\ufeff").rstrip().removesuffix(END_OF_FILE).strip()
    if not text:
        raise InputError("The file is empty: it has no tiles.")
    for candidate in FORMATS:
        if candidate.recognises(text):
            drafts: list[Draft] = candidate.read(text)
            if not drafts:
                raise InputError("The file has no boards.")
            return drafts
    raise InputError(
        "No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout."
    )
