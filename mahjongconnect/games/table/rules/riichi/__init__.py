"""Japanese Riichi, by the rules that are common online."""
