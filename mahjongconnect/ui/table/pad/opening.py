"""The way to the score pad, which loads on first use."""

from mahjongconnect.ui.kit.entry import Shell


def open_pad(shell: Shell) -> None:
    from mahjongconnect.ui.table.pad.dialog import show_pad

    show_pad(shell.services, shell.window())
