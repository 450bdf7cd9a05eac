"""Gives a command line to the data folder's one window, opening it if there is none."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from mahjongconnect.cli.commands import parse
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.instance import Instance
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.shell.app import run_window


def show(argv: Sequence[str], unheard: bool) -> int:
    """With `unheard`, nobody would see an error on the console, so the window opens to show it."""
    places = Places.of_user()
    with closing(Instance(places.data)) as instance:
        if not instance.claim(argv):
            return 0
        with closing(Services(places)) as services:
            first: Opening | InputError | None
            try:
                first = interpret(services, argv)
            except InputError as error:
                if not unheard:
                    raise
                first = error
            return run_window(services, first, instance, partial(interpret, services))


def interpret(services: Services, argv: Sequence[str]) -> Opening | None:
    module, arguments = parse(argv)
    opening: Opening | None = module.opening(arguments, services)
    return opening
