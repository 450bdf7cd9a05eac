"""Start the command line, the window or the worker process."""

import gc
import os
import sys

from mahjongconnect import WORKER_FLAG


def main() -> int:
    gc.set_threshold(100_000)  # starting makes many objects and no garbage
    if sys.argv[1:] == [WORKER_FLAG]:
        from mahjongconnect.engine.worker_process import serve

        serve()
    if bundle := getattr(sys, "_MEIPASS", None):
        # The frozen game's own plugins, in place of any that the desktop names for another build of Qt.
        folders = ["PySide6", "plugins"] if sys.platform == "win32" else ["PySide6", "Qt", "plugins"]
        os.environ["QT_PLUGIN_PATH"] = "/".join([bundle, *folders])

    from mahjongconnect.cli.main import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
