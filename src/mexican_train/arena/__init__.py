"""Matches between bots, and what their results show."""
