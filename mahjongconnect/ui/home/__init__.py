"""Home and the calendar of dailies. They name no game."""
