"""The expert: start at `bot`, which asks `search`. Each file loads Numba."""
