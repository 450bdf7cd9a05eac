"""The one place that knows where resources/ is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_SHIPPED = _PACKAGE / "_resources"
_ROOT = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    """A file or folder under resources/, in a wheel, a frozen build or a checkout."""
    return _ROOT.joinpath(*parts)
