"""Browsers' push subscriptions, the key that signs for them, and the notices still to be sent.

Every call blocks. A browser is stored as the digest of its digest, which may be a person's id.
"""

import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from mexican_train.identity.codes import digest
from mexican_train.store.errors import Overtaken
from mexican_train.store.logs import Store
from mexican_train.store.schema import browsers, outbox, push_keys, subscriptions
from mexican_train.store.space import ROW_BYTES

_AT_ONCE = 500
_SUBSCRIBED = select(subscriptions.c.browser, subscriptions.c.device).where(
    subscriptions.c.device.in_(bindparam("devices", expanding=True))
)
_OWED = (
    select(outbox, *(it for it in subscriptions.c if it.name != "browser"))
    .outerjoin_from(outbox, subscriptions, outbox.c.browser == subscriptions.c.browser)
    .order_by(outbox.c.due_at)
)


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    host: str  # the name by which the browser knows this server


class Owed(NamedTuple):
    """`seq` is the table's, just after the change. `device` is None once unsubscribed."""

    code: str
    seq: int
    browser: str
    reason: str
    tries: int
    due_at: float
    device: str | None
    to: Subscription


def signing_key(store: Store, make: Callable[[], str]) -> str:
    """The first that any server made."""
    while not (rows := store.rows(select(push_keys.c.private_key))):
        with suppress(Overtaken):
            store.write(lambda it: it.execute(insert(push_keys).values(id=1, private_key=make())))
    return str(rows[0].private_key)


def subscribe(
    store: Store, browser: str, given: Subscription, outdated: Callable[[str], bool]
) -> None:
    """It replaces the browser's last, and any of the same person's whose host is `outdated`."""
    row = {"browser": digest(browser), **given._asdict()}
    if store.rows(select(subscriptions).filter_by(**row)):
        return

    def replace(connection: Connection) -> None:
        # Looked up here, in case the browser was dropped while its request was under way.
        person = connection.scalar(select(browsers.c.person).filter_by(digest=browser)) or browser
        theirs = connection.execute(select(subscriptions).filter_by(device=person))
        ended = [row["browser"], *(it.browser for it in theirs if outdated(it.host))]
        same = subscriptions.c.browser.in_(ended) | (subscriptions.c.endpoint == given.endpoint)
        connection.execute(delete(subscriptions).where(same))
        connection.execute(insert(subscriptions).values(device=person, **row))

    store.space.require_for_new()
    with suppress(Overtaken):  # by another of its tabs, at another server
        store.write(replace)
    store.space.spend(2 * len(given.endpoint) + 6 * ROW_BYTES)


def unsubscribe(store: Store, browser: str) -> None:
    store.write(lambda it: end_subscription(it, browser))


def end_subscription(connection: Connection, browser: str) -> None:
    connection.execute(delete(subscriptions).filter_by(browser=digest(browser)))


def drop_gone(store: Store, endpoint: str) -> None:
    store.write(lambda it: it.execute(delete(subscriptions).filter_by(endpoint=endpoint)))


def owe(
    connection: Connection, code: str, *, seq: int, reasons: Mapping[str, str], due_at: float
) -> None:
    """For the transaction that stores the change. `reasons` is by device."""
    common = {"code": code, "seq": seq, "tries": 0, "due_at": due_at}
    subscribed = connection.execute(_SUBSCRIBED, {"devices": list(reasons)})
    if rows := [
        {"browser": it.browser, "reason": reasons[it.device], **common} for it in subscribed
    ]:
        connection.execute(insert(outbox), rows)


def owed_at(store: Store, codes: Collection[str]) -> list[Owed]:
    """All that is owed at these tables, and at those where something is due."""
    waiting = store.rows(select(outbox.c.code, outbox.c.due_at))
    now = time.time()
    rest = iter({it.code for it in waiting if it.due_at <= now or it.code in codes})
    found = []
    while some := list(islice(rest, _AT_ONCE)):
        for it in store.rows(_OWED.where(outbox.c.code.in_(some))):
            to = Subscription(it.endpoint, it.p256dh, it.auth, it.language, it.host)
            found.append(
                Owed(it.code, it.seq, it.browser, it.reason, it.tries, it.due_at, it.device, to)
            )
    return found


def claim(store: Store, owed: Owed, until: float) -> bool:
    """Whether this server is the one to try. Unless it is settled, it is due again at `until`."""
    taken = update(outbox).filter_by(**_key(owed), tries=owed.tries)
    taken = taken.values(tries=owed.tries + 1, due_at=until)
    counts: list[int] = []
    store.write(lambda it: counts.append(it.execute(taken).rowcount))
    return counts[-1] == 1


def settle(store: Store, settled: Collection[Owed]) -> None:
    def settle(connection: Connection) -> None:
        # In one order everywhere, so that two servers can't deadlock.
        for owed in sorted(settled, key=lambda it: it[:3]):
            connection.execute(delete(outbox).filter_by(**_key(owed)))

    store.write(settle)


def _key(owed: Owed) -> dict[str, object]:
    return {"code": owed.code, "seq": owed.seq, "browser": owed.browser}
