"""What an operator can do about a PostgreSQL that won't open.

A failed connection has no code, only words. Those can quote a password, so they are never shown.
"""

import re

_BY_SQLSTATE = {
    "42501": "this user lacks a permission: make it the owner of the database and of our tables, "
    "or for a first start, GRANT CREATE ON SCHEMA public TO the user",
    "42P07": "another program has a table with the same name as one of ours: "
    "give Mexican Train a database or a schema of its own",
    "3F000": "no schema on this user's search_path exists: create it first",
    "25006": "it is read-only, as a standby is: name the primary",
}

# The first that matches applies. With several hosts or tries, the words tell of them all.
_BY_WORDS = {
    r"invalid sslmode value": "sslmode must be disable, allow, prefer, require, verify-ca "
    "or verify-full",
    r"(?:invalid|bad) (?:integer )?value|invalid \w+ value|invalid port number|weak sslmode": (
        "a port or a parameter in its address has a value that PostgreSQL doesn't take"
    ),
    r"unsupported startup parameter": "a pooler such as PgBouncer refuses `options`: take it out "
    "of the address and PGOPTIONS, and use ALTER ROLE ... SET instead",
    r"unrecognized configuration parameter|invalid command-line argument": (
        "it refuses the `options` in its address or in PGOPTIONS"
    ),
    r"does not support SSL": "sslmode asks for encryption, which this server doesn't offer: turn "
    "on its ssl setting, or on a network that you trust, use sslmode=disable",
    r"root certificate file": "sslmode asks to verify the server, but the certificate to verify "
    "it by can't be read: name its file with sslrootcert",
    r"certificate verify failed": "its certificate has expired, or was not signed by the one in "
    "sslrootcert: get the right one from whoever runs it",
    r"does not match host name": "its certificate is for another host name: use that name in "
    "the address",
    r"no password supplied": "it needs a password: set PGPASSWORD, or use ~/.pgpass",
    r"authentication failed|no such user": "it refused the user name or password",
    r"SSL required": "it takes only encrypted connections: use sslmode=require",
    r"pg_hba\.conf.*(?:no encryption|SSL off)": "it doesn't accept this user from this address "
    "without encryption: use sslmode=require, or add a line to its pg_hba.conf",
    r"no such database": "the pooler doesn't know that database: add it to its [databases]",
    r"no more connections allowed": "the pooler is full: raise its max_client_conn",
    r"session is read-only|in hot standby mode": "every host that answers is read-only, as a "
    "standby is: add the primary to the address",
    r"no answer in time": "it let us in, then didn't answer: if it is behind a pooler, check that "
    "the pooler can reach it and has 17 connections free for each server",
    r"failed to resolve host|could not translate host": "its host name is unknown: check the "
    "spelling",
}


def advice_for(error: BaseException) -> str | None:
    """None if there is no more to say than a player would be told."""
    cause = getattr(error, "orig", None) or error
    if sqlstate := getattr(cause, "sqlstate", None):
        return _BY_SQLSTATE.get(sqlstate)
    return next((cure for clue, cure in _BY_WORDS.items() if re.search(clue, str(cause))), None)
