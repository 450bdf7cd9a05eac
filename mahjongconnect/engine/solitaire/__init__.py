"""What Solitaire needs beyond a puzzle's controller."""
