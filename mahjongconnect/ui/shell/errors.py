"""An error that nobody expected is logged and shown, and the game is saved."""

import sys
import time
from pathlib import Path
from types import TracebackType

from mahjongconnect import __version__
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.text import tr

_MAX_LOG_BYTES = 1_000_000


def report_error(
    shell: Shell, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    import traceback

    log = shell.services.places.error_log
    details = "".join(traceback.format_exception(kind, error, trace))
    try:
        shell.save()
    except Exception:  # every move up to this one has been saved already
        details += traceback.format_exc()
    if sys.stderr:
        sys.stderr.write(details)
    if _append(
        log, f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__} on {sys.platform}\n{details}\n"
    ):
        text = tr("Something went wrong ({error}). Your game is saved. The details are in {path}.")
    else:
        text = tr("Something went wrong ({error}), and the details could not be written to {path}.")
    shell.notify(text.format(error=kind.__name__, path=log))


def _append(log: Path, entry: str) -> bool:
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _MAX_LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(entry)
    except OSError:
        return False
    return True
