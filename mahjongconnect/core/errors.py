"""The two ways in which something is turned down: it is malformed, or it is against the rules."""

from enum import Enum


class InputError(Exception):
    """Malformed input. The template is a literal English sentence, which the interface translates."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class IllegalMove(Exception):
    """A move that the rules forbid, for a reason that the interface can word."""

    def __init__(self, reason: Enum) -> None:
        super().__init__(reason)
        self.reason = reason
