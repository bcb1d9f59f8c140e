"""A cheap way to tell whether anything on a person's list has changed."""

from sqlalchemy import func, select

from mexican_train.store.logs import Store
from mexican_train.store.schema import logs, members


def stamp_of(store: Store, device: str) -> str:
    # A sum, as the latest time would miss a change by a server whose clock is behind.
    query = select(func.count(), func.sum(logs.c.updated_at)).join_from(logs, members)
    ((count, times),) = store.rows(query.where(members.c.device == device))
    return f"{count} {times or 0}"
