"""Connect on screen."""
