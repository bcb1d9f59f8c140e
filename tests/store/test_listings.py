from types import SimpleNamespace

import pytest
from pydantic import create_model

from mexican_train.store.errors import Overtaken
from mexican_train.store.events import StoredEvent
from mexican_train.store.logs import Commit, Listing

PADS = SimpleNamespace(name="pad", shape=create_model("Anything"))


def append(store, code, seq, listing, at=1.0, kind="pad"):
    store.append(Commit(code, kind, seq, [StoredEvent("note", {}, at)], None, listing))


def test_a_device_lists_its_own_logs_of_one_kind_latest_first(store):
    append(store, "A", 1, Listing({"n": 1}, ["me", "me", "you"]), at=1)
    append(store, "B", 1, Listing({"n": 2}, ["me"]), at=2)
    append(store, "C", 1, Listing({"n": 3}, ["you"]))
    append(store, "D", 1, Listing({"n": 4}, ["me"]), kind="other")
    assert store.listed("me", PADS) == [("B", {"n": 2}, 2), ("A", {"n": 1}, 1)]


def test_a_listing_stands_until_the_next_replaces_it(store):
    append(store, "A", 1, Listing({"n": 1}, ["me"]))
    append(store, "A", 2, None, at=5)
    assert store.listed("me", PADS) == [("A", {"n": 1}, 5)]
    append(store, "A", 3, Listing({"n": 2}, ["you"]), at=6)
    assert (store.listed("me", PADS), store.listed("you", PADS)) == ([], [("A", {"n": 2}, 6)])
    append(store, "A", 4, Listing({}, []))
    assert store.listed("you", PADS) == []


def test_a_refused_commit_leaves_the_listing_alone(store):
    append(store, "A", 1, None)
    append(store, "A", 2, Listing({"n": 1}, ["me"]))
    with pytest.raises(Overtaken):
        append(store, "A", 2, Listing({"n": 2}, ["you"]), at=9)
    assert (store.listed("me", PADS), store.listed("you", PADS)) == ([("A", {"n": 1}, 1)], [])
