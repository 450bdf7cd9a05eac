"""The window, its menus and the dialogs that all games share. It names no game."""
