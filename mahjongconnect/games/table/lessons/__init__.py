"""Lessons, as data: `script.py` is the format, `course.py` the list, and `walk.py` plays one."""
