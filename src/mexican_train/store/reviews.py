"""The coach's reviews, as text that the store doesn't read. Every call blocks."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, insert, select

from mexican_train.store.logs import Store
from mexican_train.store.schema import logs, members, reviews


class Key(NamedTuple):
    """`round` counts from 1."""

    code: str
    round: int
    seat: int
    named: bool = False


def findings_of(store: Store, key: Key) -> tuple[str, str] | None:
    """With their brief."""
    found = store.rows(select(reviews.c.findings, reviews.c.brief).filter_by(**key._asdict()))
    return (found[0].findings, found[0].brief) if found else None


def briefs_for(store: Store, device: str) -> dict[Key, str]:
    """Of every review at the tables on a device's list."""
    return _briefs(store, select(members.c.code).where(members.c.device == device))


def briefs_since(store: Store, moment: float) -> dict[Key, str]:
    """Of every review at the tables that have changed since `moment`."""
    return _briefs(store, select(logs.c.code).where(logs.c.updated_at >= moment))


def _briefs(store: Store, codes: Select[Any]) -> dict[Key, str]:
    columns = (reviews.c[name] for name in (*Key._fields, "brief"))
    found = store.rows(select(*columns).where(reviews.c.code.in_(codes)))
    return {Key(*key): brief for *key, brief in found}


def keep(store: Store, key: Key, findings: str, brief: str) -> None:
    """Raises Overtaken if the table has gone, or another server is keeping the same."""

    def replace(connection: Connection) -> None:
        connection.execute(delete(reviews).filter_by(**key._asdict()))
        connection.execute(insert(reviews).values(findings=findings, brief=brief, **key._asdict()))

    store.write(replace)


def discard(store: Store, code: str) -> None:
    """All of one table's. They are worked out again when they are next wanted."""
    store.write(lambda connection: connection.execute(delete(reviews).filter_by(code=code)))
