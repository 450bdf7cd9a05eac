"""Table Mahjong for two to six players."""
