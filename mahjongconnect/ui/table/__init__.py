"""Table Mahjong on screen."""
