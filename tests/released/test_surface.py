"""A program written against a release keeps working."""

import json
import sys

import pytest

from tests.released.samples import RELEASES
from tests.released.surface import broken, surface


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_nothing_public_has_gone(release, server):
    released = set(json.loads((release.folder / "surface.json").read_text("utf-8")))
    if sys.version_info >= (3, 15):  # PettingZoo has no release for 3.15
        released = {fact for fact in released if ".environment." not in fact}
    assert broken(released, surface(server)) == []


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"f", "f takes a", "f takes a is required", "f takes b"}, []),
        ({"f", "f takes a"}, []),
        ({"f", "f takes a", "g", "g takes c is required", "f takes b.c is required"}, []),
        ({"f"}, ["f takes a"]),
        ({"f", "f takes a", "f takes b is required"}, ["f takes b is required"]),
        ({"f", "f takes a", "f takes a.b is required"}, ["f takes a.b is required"]),
    ],
)
def test_only_a_loss_counts_as_a_break(now, found):
    assert broken({"f", "f takes a", "f takes a is required"}, now) == found
