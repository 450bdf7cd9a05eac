"""mjai, the log of one JSON event a line that Riichi tools exchange."""
