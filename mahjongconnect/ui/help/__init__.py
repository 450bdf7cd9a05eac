"""How to Play, and the page of shortcuts."""
