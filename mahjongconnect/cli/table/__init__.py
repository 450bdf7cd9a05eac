"""The table's part of the command line."""
