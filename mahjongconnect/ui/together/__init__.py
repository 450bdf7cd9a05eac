"""Playing together: the lobby, the frame round a shared game, and what a host serves to phones."""
