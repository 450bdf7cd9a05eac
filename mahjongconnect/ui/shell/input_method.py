"""Typing Chinese under Fcitx."""

from collections.abc import MutableMapping


def reach_fcitx_through_ibus(environment: MutableMapping[str, str]) -> None:
    """Our Qt has no module for Fcitx, but Fcitx also speaks IBus. Qt reads this as the application is made."""
    asked = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE", "")
    if not asked and "fcitx" in environment.get("XMODIFIERS", ""):
        asked = "wayland;fcitx" if environment.get("WAYLAND_DISPLAY") else "fcitx"
    modules = asked.split(";")
    if {"fcitx", "fcitx5"} & set(modules):
        modules = ["ibus" if module.startswith("fcitx") else module for module in modules]
        environment["QT_IM_MODULES"] = ";".join(dict.fromkeys(modules))
        environment["IBUS_USE_PORTAL"] = "1"  # or Qt gives up where IBus itself is not installed
