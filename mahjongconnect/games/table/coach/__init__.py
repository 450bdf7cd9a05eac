"""What helps a player: the guide, the hint and the review."""
