"""The rules, as values and functions."""
