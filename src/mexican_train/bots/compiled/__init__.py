"""Compiled twins of the simple bots, for simulations and rollouts. Each file loads Numba."""
