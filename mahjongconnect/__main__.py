"""Start the command line or the window."""

import sys


def main() -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a frozen worker starts here too, and never returns from this call

    from mahjongconnect.cli.main import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
