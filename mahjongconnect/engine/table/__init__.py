"""What runs a table game."""
