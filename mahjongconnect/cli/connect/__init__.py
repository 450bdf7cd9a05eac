"""Connect's part of the command line."""
