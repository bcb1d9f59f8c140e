"""Hints and reviews. Numba is loaded only when one is asked for."""
