"""A room's link: where its host listens, and its code."""

import re
import secrets
from typing import NamedTuple

from mahjongconnect.core.errors import InputError

_CODE_SIGNS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that looks like another
_CODE_LENGTH = 10  # 49 bits
_LONGEST_TEXT = 2000
_LINK = re.compile(
    r"(?<![\w.-])(\[[0-9a-f:.]{2,45}\]|[a-z0-9][a-z0-9.-]{0,252}):([0-9]{1,5})/?(?:#|%23)([0-9a-z]{1,32})"
)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))


class JoinLink(NamedTuple):
    address: str
    port: int
    code: str

    @classmethod
    def found_in(cls, text: str) -> "JoinLink":
        """As it is typed, or pasted with the message that it came in."""
        found = _LINK.search(text[:_LONGEST_TEXT].lower())
        if found is None or not 0 < int(found[2]) < 65536:
            raise InputError("A link looks like {example}.", example=cls("192.168.1.20", 41234, "k7m2p9xq4d"))
        return cls(found[1].strip("[]"), int(found[2]), found[3])

    @property
    def authority(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self.address}:{self.port}"

    def __str__(self) -> str:
        return f"http://{self.authority}/#{self.code}"
