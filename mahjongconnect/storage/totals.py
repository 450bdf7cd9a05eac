"""Running totals for each game and variant, so that no screen has to read every result."""

# Each column: what one result brings, and how that joins what is there.
_SUM = "{0} + excluded.{0}"
_MOST = "MAX(COALESCE({0}, excluded.{0}), COALESCE(excluded.{0}, {0}))"
_LEAST = "MIN(COALESCE({0}, excluded.{0}), COALESCE(excluded.{0}, {0}))"
_COLUMNS = {
    "latest": ("serial", _MOST),
    "played": ("1", _SUM),
    "wins": ("won", _SUM),
    "unaided_wins": ("won AND unaided", _SUM),
    "best_streak": ("streak", _MOST),
    "best_seconds": ("CASE WHEN won AND unaided THEN seconds END", _LEAST),
    "won_seconds": ("won * seconds", _SUM),
    "fewest": ("CASE WHEN won AND unaided THEN selections END", _LEAST),
    "all_hints": ("hints", _SUM),
    "all_shuffles": ("shuffles", _SUM),
    "all_undos": ("undos", _SUM),
    "all_hands": ("hands", _SUM),
    "all_hands_won": ("hands_won", _SUM),
    "completed": ("NOT abandoned", _SUM),
    "all_scores": ("(NOT abandoned) * score", _SUM),
    "best_score": ("CASE WHEN NOT abandoned THEN score END", _MOST),
    "top_hand": ("best_hand", _MOST),
}


def _adding(which: str) -> str:
    brought = ", ".join(value for value, _ in _COLUMNS.values())
    joined = ", ".join(f"{name} = {join.format(name)}" for name, (_, join) in _COLUMNS.items())
    return f"""INSERT INTO totals SELECT game, variant, {brought} FROM results WHERE {which}
        ON CONFLICT (game, variant) DO UPDATE SET {joined}"""


# Part of version 2 of the file: a later change needs a migration of its own.
STATEMENTS = (
    f"CREATE TABLE totals (game TEXT, variant TEXT, {', '.join(_COLUMNS)}, PRIMARY KEY (game, variant))",
    _adding("1"),
    f"CREATE TRIGGER add_to_totals AFTER INSERT ON results BEGIN {_adding('serial = NEW.serial')}; END",
)
