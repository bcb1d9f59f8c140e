"""Refusals that only a server makes. Each is raised with a code and facts, as any error is."""

from mexican_train.game.errors import MexicanTrainError


class Misdirected(MexicanTrainError):
    """The request was not meant for this server."""


class Unidentified(MexicanTrainError):
    """The caller has no token, or a malformed one."""


class NotFound(MexicanTrainError):
    """Nothing is served at that address."""


class TooBig(MexicanTrainError):
    """The request's body is past its limit."""


class TooMany(MexicanTrainError):
    """The caller should slow down. A fact named `seconds` is also sent as Retry-After."""


class Unavailable(MexicanTrainError):
    """A part of the server has failed, and may work at the next try."""
