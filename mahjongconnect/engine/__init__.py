"""QtCore objects between the rules and the screen: slots in, signals out."""
