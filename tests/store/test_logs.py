"""The store and its cache, on both databases."""

import asyncio
import sys
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, update

from mexican_train.store.cache import LogCache
from mexican_train.store.database import open_database, writing
from mexican_train.store.errors import NoSuchLog, Overtaken, StoreError
from mexican_train.store.events import StoredEvent
from mexican_train.store.kinds import Kind
from mexican_train.store.logs import Commit, Store
from mexican_train.store.postgres import engine_for
from mexican_train.store.schema import logs
from tests.support.loops import run, until
from tests.support.postgres import sql
from tests.support.server import eventually


def note(text, **more):
    return StoredEvent("note", {"text": text, **more}, 1.5)


def commit(code, seq, *events, due_at=None):
    return Commit(code, "pad", seq, events, due_at)


@dataclass(frozen=True)
class Pad:
    code: str
    seq: int = 0
    texts: str = ""


def cache_of(store, shown):
    as_stored = SimpleNamespace(read=lambda event: event, write=lambda event: event)
    kind = Kind("pad", Pad, lambda it, e: replace(it, texts=it.texts + e.data["text"]), as_stored)
    return LogCache(store, kind, on_change=lambda pad: shown.append(pad.texts))


@contextmanager
def another_program(location, statement):
    """Runs `statement`, and holds its locks until the block ends."""
    engine = open_database(location)
    with writing(engine).begin() as connection:
        connection.execute(statement)
        yield
    engine.dispose()


def test_a_log_loads_from_its_last_checkpoint(store):
    events = [note("a\0é🁫"), note("b", checkpoint={}), note("c")]
    store.append(commit("A", 1, events[0]))
    store.append(commit("A", 2, events[1]))
    store.append(commit("A", 3, events[2], due_at=7))
    assert store.after("A", 0) == list(enumerate(events, 1))
    assert store.latest("A", "pad") == [(2, events[1]), (3, events[2])]
    assert store.latest("A", "table") == []
    assert store.heads(["A", *map(str, range(1200))]) == {"A": 3}
    assert (store.due("pad", 6), store.due("pad", 7)) == ([], ["A"])


def test_a_failing_append_fails_no_other_that_waited_with_it(store, location):
    store.append(commit("A", 1, note("a")))
    with another_program(location, update(logs).values(updated_at=0)):
        first = store.submit(commit("A", 2, note("b")))
        late = store.submit(commit("A", 2, note("x"), note("y")))
        broken = store.submit(commit("B", 1, note(object())))
        others = [store.submit(commit(code, 1, note(code))) for code in "CD"]
    assert [done.exception() for done in (first, *others)] == [None] * 3
    assert isinstance(late.exception(), Overtaken)
    assert isinstance(broken.exception(), TypeError)
    assert store.heads("ABCD") == {"A": 2, "C": 1, "D": 1}


def test_a_change_whose_task_is_cancelled_is_still_shown_and_read(store, location):
    async def scenario():
        cache = cache_of(store, shown := [])
        await cache.create(lambda: "A", [note("a")])
        decided = []

        async def change():
            await cache.change("A", lambda pad: decided.append(pad) or [note("b")])

        async def read():
            return (await cache.read("A")).texts

        with another_program(location, update(logs).values(updated_at=0)):
            changing = asyncio.create_task(change())
            await until(lambda: decided)
            changing.cancel()
            reading = asyncio.create_task(read())
            await asyncio.sleep(0.1)
        assert await reading == "ab"
        assert shown == ["a", "ab"]

    run(scenario())


def test_a_commit_whose_answer_is_lost_reaches_watchers_once(store, monkeypatch):
    def lose_the_answer(commit, submit=store.submit):
        submit(commit).result()
        lost = Future()
        lost.set_exception(StoreError("the connection broke"))
        return lost

    async def scenario():
        cache = cache_of(store, shown := [])
        await cache.create(lambda: "A", [note("a")])
        async with cache.running(), cache.follow("A", lambda _pad: None):
            monkeypatch.setattr(store, "submit", lose_the_answer)
            with pytest.raises(StoreError):
                await cache.change("A", lambda _pad: [note("b")])
            await until(lambda: shown == ["a", "ab"])

    run(scenario())


def test_a_pruned_log_is_gone_for_a_cache_that_held_it(store, location):
    async def scenario():
        cache = cache_of(store, [])
        await cache.create(lambda: "A", [note("a")])
        with another_program(location, delete(logs)):
            pass
        with pytest.raises(NoSuchLog):
            await cache.change("A", lambda _pad: [note("b")])

    run(scenario())


def test_a_follower_is_told_when_its_log_is_pruned(store, location):
    async def scenario():
        cache = cache_of(store, [])
        await cache.create(lambda: "A", [note("a")])
        async with cache.follow("A", lambda _pad: None):
            with another_program(location, delete(logs)):
                pass
            async with cache.running():
                await asyncio.Future()

    with pytest.raises(NoSuchLog, match="no pad with the code A"):
        run(scenario())


def test_a_log_or_a_follower_at_fault_holds_up_no_other(store, caplog):
    def faulty(pad):
        assert pad.seq == 1, "a fault in a view"

    async def scenario():
        cache, seen = cache_of(store, []), []
        for code in "AB":
            await cache.create(lambda code=code: code, [note("a")])
        store.append(commit("A", 2, StoredEvent("unreadable", {}, 1.5)))
        async with cache.follow("B", faulty), cache.follow("B", lambda pad: seen.append(pad.seq)):
            store.append(commit("B", 2, note("b")))
            async with cache.running():
                await until(lambda: seen == [1, 2])

    run(scenario())
    assert "The log of pad A is damaged: event 2" in caplog.text
    assert "a fault in a view" in caplog.text


@pytest.mark.parametrize("location", ["postgresql"], indirect=True)
def test_the_listener_outlives_a_fault(store, caplog):
    connections, heard = [], []

    def connected():
        connections.append("made")
        assert len(connections) > 1, "a fault on connecting"

    with store.listening(lambda *notice: heard.append(notice), connected):
        eventually(lambda: len(connections) == 2)
        store.append(commit("A", 1, note("a")))
        assert eventually(lambda: heard) == [("A", 1)]
    assert "a fault on connecting" in caplog.text


def test_two_caches_that_write_at_once_each_decide_on_the_latest(store, location):
    async def count(cache):
        for _ in range(5):
            await cache.change("A", lambda pad: [note(str(pad.seq % 10))])

    async def scenario(other):
        store.append(commit("A", 1, note("0")))
        await asyncio.gather(count(cache_of(store, [])), count(cache_of(other, [])))

    with closing(Store(location)) as other:
        run(scenario(other))
    assert "".join(event.data["text"] for _, event in store.after("A", 0)) == "01234567890"


@pytest.mark.parametrize("location", ["postgresql"], indirect=True)
def test_changes_arrive_by_notice_and_after_a_dropped_listener(store, location):
    listener = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"

    async def scenario():
        cache = cache_of(store, shown := [])
        await cache.create(lambda: "A", [note("a")])
        store.append(commit("A", 2, note("b")))
        assert (await cache.read("A")).texts == "ab"  # nothing is listening yet
        async with cache.running():
            await until(lambda: sql(location, f"SELECT pid {listener}"))
            await asyncio.sleep(1.5)  # past the first check, so that only a notice can tell
            store.append(commit("A", 3, note("c")))
            await until(lambda: shown[-1] == "abc", 3)
            assert sql(location, f"SELECT pg_terminate_backend(pid, 5000) {listener}") == [(True,)]
            store.append(commit("A", 4, note("d")))
            await until(lambda: shown[-1] == "abcd", 5)

    run(scenario())


def test_a_bad_address_is_refused_without_its_password():
    with pytest.raises(StoreError, match="looks like") as refusal:
        engine_for("postgresql://me:hunter2@localhost:port/tables")
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install .\.\[postgres\]"):
        engine_for("postgresql://localhost/tables")
