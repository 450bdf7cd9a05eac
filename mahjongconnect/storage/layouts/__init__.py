"""Layouts: built in, imported or drawn."""
