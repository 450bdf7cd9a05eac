"""What every rule set scores with: a hand, its readings, and the declaration of a pattern."""
