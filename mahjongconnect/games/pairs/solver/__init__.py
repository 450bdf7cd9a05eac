"""Can this board still be cleared? The answer is a line, a proof that there is none, or "unknown"."""
