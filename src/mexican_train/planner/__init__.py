"""The best chain in a hand."""

from mexican_train.planner.chain import best_chain

__all__ = ["best_chain"]
