"""What is said about the table, in the language of the player."""
