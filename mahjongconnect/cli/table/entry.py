"""The table on the command line."""

from mahjongconnect.cli.entry import Console

CONSOLE = Console(
    "table Mahjong against computer players",
    f"{__package__}.options",
    figures=("hands", "hands_won", "average_score", "best_score", "best_hand"),
    commands={
        "score": (f"{__package__}.score", "score a hand of table Mahjong"),
        "match": (f"{__package__}.match", "let computer players play each other"),
        "replay": (f"{__package__}.replay", "play mjai logs of Riichi over, and print the scores"),
    },
)
