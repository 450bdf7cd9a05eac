"""Tell a layout file's format by its content."""

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats import gnome, kmahjongg, kyodai, mah, xmahjongg
from mahjongconnect.games.solitaire.formats.draft import Draft

END_OF_FILE = "\x1a"  # DOS editors end a file with it
# xmahjongg has no header and ignores other lines, so it is asked last.
FORMATS = (kmahjongg, kyodai, gnome, mah, xmahjongg)


def read_drafts(text: str) -> list[Draft]:
    """The boards of a file in any of the five formats: at least one."""
    text = text.lstrip("\ufeff").rstrip().removesuffix(END_OF_FILE).rstrip()
    if not (content := text.lstrip()):
        raise InputError("The file is empty: it has no tiles.")
    for candidate in FORMATS:
        if candidate.recognises(content):
            drafts: list[Draft] = candidate.read(text)  # with its blank lines, for errors that count them
            if not drafts:
                raise InputError("The file has no boards.")
            return drafts
    raise InputError(
        "No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout."
    )


def is_meant_as_layout(text: str) -> bool:
    """Tells the layouts of a pack, sound or not, from its notes and settings."""
    content = text.lstrip("\ufeff").lstrip()
    if mah.recognises(content):
        return mah.has_boards(content)
    with_header = (kmahjongg, kyodai, gnome)
    return any(one.recognises(content) for one in with_header) or xmahjongg.is_mostly_tiles(content)
