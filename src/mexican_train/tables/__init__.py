"""Seats, hosts and bot turns. Knows nothing of HTTP."""
