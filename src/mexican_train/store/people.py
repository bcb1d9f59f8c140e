"""Whose each browser is. A browser is known by its token's digest, and with no row is itself."""

import json
import time
from collections.abc import Callable, Collection
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from mexican_train.identity.codes import new_person
from mexican_train.store.errors import NoSuchLog
from mexican_train.store.logs import Store
from mexican_train.store.push import end_subscription
from mexican_train.store.schema import browsers, departures, members, passes, subscriptions, tries
from mexican_train.store.space import ROW_BYTES, Need

T = TypeVar("T")
PassKind: TypeAlias = Literal["link", "recovery", "return"]

LINK_SECONDS = 600
RETURN_SECONDS = 14 * 24 * 3600
_PERSON_BYTES = 8 * ROW_BYTES  # two rows of long ids, and their indexes


class Browser(NamedTuple):
    digest: str
    label: str


class Pass(NamedTuple):
    """A link, a recovery code or a guest's way back. `carried` is what its maker remembered."""

    person: str
    kind: PassKind
    label: str
    carried: dict[str, Any]


class Departure(NamedTuple):
    """An id that is no longer anyone's. What it has goes to its `heir`, or is forgotten."""

    former: str
    heir: str | None
    at: float


class People:
    """Everything here blocks, and each change is one transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def owners(self, digests: Collection[str]) -> dict[str, str]:
        query = select(browsers.c.digest, browsers.c.person).where(browsers.c.digest.in_(digests))
        return {it: it for it in digests} | {it.digest: it.person for it in self._store.rows(query)}

    def browsers_of(self, person: str) -> list[tuple[Browser, float]]:
        """Each with when it was added, the earliest first."""
        query = select(browsers).where(browsers.c.person == person).order_by(browsers.c.added_at)
        return [(Browser(it.digest, it.label), it.added_at) for it in self._store.rows(query)]

    def recovery_made_at(self, person: str) -> float | None:
        theirs = select(passes).where(passes.c.person == person, passes.c.kind == "recovery")
        return max((it.made_at for it in self._store.rows(theirs)), default=None)

    def issue(self, maker: Browser, kind: PassKind, secret: str, carried: dict[str, Any]) -> None:
        """Store a pass by its `secret`'s digest. It ends their others of that kind."""
        if kind == "link":  # which may be what brings a match under way to another device
            self._store.space.require_of_address()
        else:
            self._store.space.require_for_new()

        def issue(connection: Connection) -> None:
            person = _enrol(connection, maker)
            connection.execute(
                delete(passes).where(passes.c.person == person, passes.c.kind == kind)
            )
            made = Pass(person, kind, maker.label, carried)._asdict()
            connection.execute(insert(passes).values(digest=secret, made_at=time.time(), **made))

        self._change(issue)
        self._store.space.spend(len(json.dumps(carried)) + _PERSON_BYTES)

    def issue_return(self, person: str, secret: str, name: str) -> None:
        """The operator's link for a guest whose cookie belongs to an address that is gone."""

        def issue(connection: Connection) -> None:
            if not _digests(connection, person):  # their first browser has had no row so far
                _enrol(connection, Browser(person, ""))
            theirs = delete(passes).where(passes.c.person == person, passes.c.kind == "return")
            connection.execute(theirs.where(passes.c.used_by.is_(None)))
            made = Pass(person, "return", "", {"name": name})._asdict()
            connection.execute(insert(passes).values(digest=secret, made_at=time.time(), **made))

        self._change(issue)

    def unused_returns(self) -> set[str]:
        unused = (passes.c.kind == "return", passes.c.used_by.is_(None), ~_has_lapsed())
        return {it.digest for it in self._store.rows(select(passes.c.digest).where(*unused))}

    def end_returns(self) -> None:
        self._change(lambda it: it.execute(delete(passes).where(passes.c.kind == "return")))

    def look_up(self, secret: str, asker: str) -> Pass:
        return _usable(self._store.rows(_pass_query(secret)), asker)

    def redeem(self, secret: str, joiner: Browser) -> Pass:
        """Make the joiner, with all its person's browsers, the person whose pass it is."""

        def redeem(connection: Connection) -> Pass:
            found = _usable(connection.execute(_pass_query(secret)).all(), joiner.digest)
            if (former := _enrol(connection, joiner)) == found.person:
                return found
            if found.kind != "recovery":
                spent = update(passes).where(passes.c.digest == secret)
                connection.execute(spent.values(used_by=joiner.digest))
            _end_links(connection, former)
            for table in (browsers, passes):
                theirs = update(table).where(table.c.person == former)
                connection.execute(theirs.values(person=found.person))
            _depart(connection, former, found.person)
            return found

        self._store.space.require_of_address(Need.REPAIR.value)
        found = self._change(redeem)
        self._store.space.spend(_PERSON_BYTES)
        return found

    def drop(self, person: str, digest: str) -> None:
        """Make one browser a stranger, unless it is their last. It may have made a link."""

        def drop(connection: Connection) -> None:
            if digest in (theirs := _digests(connection, person)) and len(theirs) > 1:
                _estrange(connection, digest)
                _end_links(connection, person)

        self._change(drop)

    def forget(self, asker: Browser) -> None:
        def forget(connection: Connection) -> None:
            if _is_stranger(connection, asker.digest):
                return  # or every made-up token could leave a row behind
            person = _enrol(connection, asker)
            for digest in _digests(connection, person):
                _estrange(connection, digest)
            connection.execute(delete(passes).where(passes.c.person == person))
            _depart(connection, person, None)

        self._change(forget)

    def departures(self) -> list[Departure]:
        query = select(departures).order_by(departures.c.at)
        return [Departure(*row) for row in self._store.rows(query)]

    def settled(self, former: str) -> None:
        self._change(lambda it: it.execute(delete(departures).where(departures.c.former == former)))

    def _change(self, change: Callable[[Connection], T]) -> T:
        results: list[T] = []

        def in_turn(connection: Connection) -> None:
            if self._store.is_shared:  # or two servers could merge two people into each other
                connection.exec_driver_sql("LOCK TABLE passes IN EXCLUSIVE MODE")
            connection.execute(delete(passes).where(_has_lapsed()))
            results.append(change(connection))

        self._store.write(in_turn)
        return results[-1]


def _has_lapsed() -> ColumnElement[bool]:
    kind, made_at, now = passes.c.kind, passes.c.made_at, time.time()
    is_old_link = (kind == "link") & (made_at < now - LINK_SECONDS)
    return is_old_link | ((kind == "return") & (made_at < now - RETURN_SECONDS))


def _pass_query(secret: str) -> Any:
    return select(passes).where(passes.c.digest == secret, ~_has_lapsed())


def _usable(rows: Collection[Any], asker: str) -> Pass:
    """Whoever spent a link may send it again, in case they never heard the answer."""
    for row in rows:
        if row.used_by in (None, asker):
            return Pass(row.person, row.kind, row.label, row.carried)
    raise NoSuchLog("no_such_pass")


def _enrol(connection: Connection, browser: Browser) -> str:
    """Give the browser a row, and say whose it is."""
    own = browsers.c.digest == browser.digest
    if (row := connection.execute(select(browsers).where(own)).first()) is None:
        added = insert(browsers).values(person=browser.digest, added_at=time.time())
        connection.execute(added.values(browser._asdict()))
        return browser.digest
    when = row.added_at or time.time()
    connection.execute(update(browsers).where(own).values(label=browser.label, added_at=when))
    return str(row.person)


def _is_stranger(connection: Connection, digest: str) -> bool:
    columns = (browsers.c.digest, members.c.device, tries.c.device, subscriptions.c.device)
    return not any(connection.scalar(select(it).where(it == digest).limit(1)) for it in columns)


def _digests(connection: Connection, person: str) -> list[str]:
    return list(connection.scalars(select(browsers.c.digest).where(browsers.c.person == person)))


def _estrange(connection: Connection, digest: str) -> None:
    """The row has to stay, since the digest itself may be the id of the person that it was."""
    own = update(browsers).where(browsers.c.digest == digest)
    connection.execute(own.values(person=new_person(), label="", added_at=0.0))
    end_subscription(connection, digest)


def _end_links(connection: Connection, person: str) -> None:
    connection.execute(delete(passes).where(passes.c.person == person, passes.c.kind != "recovery"))


def _depart(connection: Connection, former: str, heir: str | None) -> None:
    now = time.time()
    on_their_way = update(departures).where(departures.c.heir == former)
    connection.execute(on_their_way.values(heir=heir, at=now))
    connection.execute(insert(departures).values(former=former, heir=heir, at=now))
