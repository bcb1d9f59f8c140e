"""What can go wrong between us and the database."""

from mexican_train.game.errors import MexicanTrainError


class StoreError(MexicanTrainError):
    """The database can't be used, or didn't take a change."""


class Overtaken(StoreError):
    """Another writer took that place in the log first."""


class NoSuchLog(MexicanTrainError):
    """Nothing is stored under that code."""
