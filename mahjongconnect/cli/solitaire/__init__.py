"""Solitaire's part of the command line."""
