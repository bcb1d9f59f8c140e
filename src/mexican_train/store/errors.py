"""What can go wrong between us and the database."""

import sqlite3

from sqlalchemy import exc

from mexican_train.background.chores import Reported
from mexican_train.game.errors import MexicanTrainError


class StoreError(MexicanTrainError):
    """The database can't be used, or didn't take a change."""

    code = "database_failed"


class Overtaken(StoreError):
    """Another writer took that place in the log first."""


class ReadOnly(StoreError):
    """The database takes no changes, at least on this connection."""

    def __init__(self) -> None:
        super().__init__("database_read_only")


class NoSuchLog(MexicanTrainError):
    """Nothing is stored under that code."""


class Damaged(MexicanTrainError, Reported):
    """One log can't be loaded. The database is fine, so this is no StoreError."""

    def __init__(self, kind: str, code: str) -> None:
        super().__init__("pad_damaged" if kind == "pad" else "table_damaged", log=code)
        self.kind, self.log = kind, code

    def __reduce__(self) -> tuple[type["Damaged"], tuple[str, str]]:
        return type(self), (self.kind, self.log)  # so that a worker can raise it


class TooNew(Damaged):
    """One log holds what only a newer release understands. Nothing may be written to it."""

    def __init__(self, kind: str, code: str) -> None:
        MexicanTrainError.__init__(
            self, "pad_too_new" if kind == "pad" else "table_too_new", log=code
        )
        self.kind, self.log = kind, code


def no_such_log(kind: str, code: str) -> NoSuchLog:
    return NoSuchLog("no_such_pad" if kind == "pad" else "no_such_table", log=code)


# The first that starts SQLite's name for the error, or PostgreSQL's SQLSTATE, applies.
_BY_CODE = {
    "SQLITE_FULL": "database_full",
    "SQLITE_BUSY": "database_locked",
    "SQLITE_LOCKED": "database_locked",
    "SQLITE_READONLY": "database_read_only",
    "SQLITE_CORRUPT": "database_damaged",
    "SQLITE_NOTADB": "database_foreign",
    "SQLITE_CANTOPEN": "database_unopenable",
    "SQLITE_IOERR": "database_disk_failed",
    "53100": "database_full",
    "53": "database_busy",
    "55P03": "database_locked",
    "57014": "database_busy",
    "40": "database_busy",
    "25006": "database_read_only",
    "42501": "database_read_only",
    "08": "database_unreachable",
    "57P": "database_unreachable",
    "XX001": "database_damaged",
}

# A PostgreSQL connection that fails has no code, only words.
_BY_WORDS = {
    "no password": "database_refused_user",
    "authentication": "database_refused_user",
    "certificate": "database_unreachable",  # whose file "does not exist"
    "pg_hba.conf": "database_refused_address",
    "does not exist": "database_missing",
    "too many": "database_busy",
    "connection slots": "database_busy",
    "no more connections": "database_busy",
    "session is read-only": "database_read_only",
}


def explained(error: exc.SQLAlchemyError | sqlite3.Error) -> StoreError:
    """The cause in words that players may see: a driver's own can quote a password."""
    if isinstance(error, exc.TimeoutError):
        return StoreError("database_busy")
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    for start, ours in _BY_CODE.items():
        if code.startswith(start):
            return ReadOnly() if ours == "database_read_only" else StoreError(ours)
    if isinstance(cause, sqlite3.Error):
        return StoreError("database_failed", cause=str(cause))
    if not code and isinstance(error, exc.OperationalError | exc.InterfaceError):
        known = (ours for clue, ours in _BY_WORDS.items() if clue in str(cause))
        return StoreError(next(known, "database_unreachable"))
    return StoreError("database_failed", cause=type(cause).__name__)
