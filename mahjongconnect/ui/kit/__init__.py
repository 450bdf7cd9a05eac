"""What screens are built from: words, widgets, panels, commands, and what a game owes the window."""
