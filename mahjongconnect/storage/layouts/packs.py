"""Packs of layouts, which come as .zip files. They are read in memory and never unpacked to disk."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.files import MAX_FILE_BYTES, MEGABYTE

MAX_MEMBERS = 10_000
ENCRYPTED = 1  # a member's flag
# zipfile stops these at their declared size, but not the other methods.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def unpack(data: bytes) -> dict[PurePosixPath, bytes | InputError]:
    """Each file of the pack that is not hidden, by name: its content, or why that cannot be had."""
    try:
        pack = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE:
        raise InputError("The pack is damaged or incomplete. Download it again.") from None
    with pack:
        if len(pack.infolist()) > MAX_MEMBERS:
            raise InputError("The pack has more than {limit} files.", limit=MAX_MEMBERS)
        named = {PurePosixPath(one.filename.replace("\\", "/")): one for one in pack.infolist()}
        members = {name: one for name, one in named.items() if one.file_size and not _is_hidden(name)}
        if sum(one.file_size for one in members.values()) > MAX_FILE_BYTES:
            raise InputError(
                "The pack holds more than {limit} MB. Unpack it and import the folder.",
                limit=MAX_FILE_BYTES // MEGABYTE,
            )
        if any(one.flag_bits & ENCRYPTED for one in members.values()):
            raise InputError("The pack has a password. Unpack it and import the folder.")
        if any(one.compress_type not in METHODS for one in members.values()):
            raise InputError("The pack is compressed in an unusual way. Unpack it and import the folder.")
        return {name: _content(pack, members[name]) for name in sorted(members)}


def _is_hidden(name: PurePosixPath) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in name.parts)


def _content(pack: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | InputError:
    try:
        with pack.open(member) as stream:
            return stream.read(member.file_size)
    except DAMAGE:
        return InputError("The pack is damaged or incomplete. Download it again.")
