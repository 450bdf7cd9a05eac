"""Solitaire: clear a stacked layout in free pairs."""
