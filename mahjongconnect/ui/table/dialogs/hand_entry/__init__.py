"""Entering a hand by clicks or as one typed line: for the calculator and the score pad."""
