"""What Connect needs beyond a puzzle's controller."""
