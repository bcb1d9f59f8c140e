"""Append-only logs in SQL, and a cache of what they add up to. Knows nothing of the game."""
