"""Start the command line or the window."""

import gc
import sys


def main() -> int:
    gc.set_threshold(20_000)  # starting makes many objects and no garbage; collecting took a twentieth of it
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a frozen worker starts here too, and never returns from this call

    from mahjongconnect.cli.main import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
