"""Jobs for the worker's tests, in a module that it can import by name."""

import ctypes
import os
import sys
from pathlib import Path


def modules():
    return set(sys.modules)


def chatter():
    print("noise", flush=True)
    os.write(1, b"more noise")
    return sys.stdin.read()


def has_console_window():
    return bool(ctypes.windll.user32.IsWindowVisible(ctypes.windll.kernel32.GetConsoleWindow()))


def search_for_ever(sign):
    Path(sign).touch()
    while True:
        pass


def stay_in_c(sign):
    Path(sign).touch()
    if sys.platform == "win32":
        ctypes.windll.kernel32.Sleep(600_000)
    else:
        ctypes.CDLL(None).sleep(600)
