"""The screens that teach: the course, the drills and the figures of skill."""
