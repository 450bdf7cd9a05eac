"""Playing together: a room that hosts any contest, its server, and a guest's end of the line."""
