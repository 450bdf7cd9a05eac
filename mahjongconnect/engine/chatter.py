"""Qt's remarks about parts that the game never uses."""

from PySide6.QtCore import QLoggingCategory


def hush() -> None:
    """Codecs, and the TLS that the frozen game leaves out. Qt keeps only the latest rules, so they are set as one."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.network.ssl=false\nqt.tlsbackend*=false")
