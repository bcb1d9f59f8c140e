"""What can go wrong between us and the database."""

import sqlite3

from sqlalchemy import exc

from mexican_train.background.chores import Reported
from mexican_train.game.errors import MexicanTrainError


class StoreError(MexicanTrainError):
    """The database can't be used, or didn't take a change."""


class Overtaken(StoreError):
    """Another writer took that place in the log first."""


class ReadOnly(StoreError):
    """The database takes no changes, at least on this connection."""

    def __init__(self) -> None:
        super().__init__(_READ_ONLY)


class NoSuchLog(MexicanTrainError):
    """Nothing is stored under that code."""


class Damaged(MexicanTrainError, Reported):
    """One log can't be loaded. The database is fine, so this is no StoreError."""

    def __init__(self, kind: str, code: str) -> None:
        super().__init__(f"what was saved of {kind} {code} is damaged, so it can't carry on")
        self.kind, self.code = kind, code


def no_such_log(kind: str, code: str) -> NoSuchLog:
    return NoSuchLog(f"there is no {kind} with the code {code}")


_FULL = "the database is full: free some space on its disk, then try again"
_LOCKED = "the database is locked by another program: try again in a moment"
_BUSY = "the database is too busy: try again in a moment"
_READ_ONLY = "the database is read-only: this program needs permission to write to it"
_UNREACHABLE = "the database is unreachable: check that it is running, then try again"
_DAMAGED = "the database is damaged: restore it from a backup"

# The first that starts SQLite's name for the error, or PostgreSQL's SQLSTATE, applies.
_BY_CODE = {
    "SQLITE_FULL": _FULL,
    "SQLITE_BUSY": _LOCKED,
    "SQLITE_LOCKED": _LOCKED,
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": "the file is not a Mexican Train database",
    "SQLITE_CANTOPEN": "the database can't be opened: check its folder and its permissions",
    "SQLITE_IOERR": "the database's disk failed or is full: check it, then try again",
    "53100": _FULL,
    "53": _BUSY,
    "55P03": _LOCKED,
    "57014": _BUSY,
    "40": _BUSY,
    "25006": _READ_ONLY,
    "42501": _READ_ONLY,
    "08": _UNREACHABLE,
    "57P": _UNREACHABLE,
    "XX001": _DAMAGED,
}

# A PostgreSQL connection that fails has no code, only words.
_BY_WORDS = {
    "password": "the database refused the user name or password",
    "authentication": "the database refused the user name or password",
    "pg_hba.conf": "the database doesn't accept this user from this address",
    "does not exist": "the database or its user does not exist: create it first",
    "too many": _BUSY,
}


def explained(error: exc.SQLAlchemyError | sqlite3.Error) -> StoreError:
    """The cause in words that players may see: a driver's own can quote a password."""
    if isinstance(error, exc.TimeoutError):
        return StoreError(_BUSY)
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    for start, words in _BY_CODE.items():
        if code.startswith(start):
            return ReadOnly() if words is _READ_ONLY else StoreError(words)
    if isinstance(cause, sqlite3.Error):
        return StoreError(f"the database failed: {cause}")
    if not code and isinstance(error, exc.OperationalError | exc.InterfaceError):
        known = (words for clue, words in _BY_WORDS.items() if clue in str(cause))
        return StoreError(next(known, _UNREACHABLE))
    return StoreError(f"the database failed: {type(cause).__name__}")
