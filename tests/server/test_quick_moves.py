"""A move that takes the short cut is answered as one that goes the usual way."""

import json

import pytest

from tests.support.staging import small_table

HANDS = ["12-5 5-4 3-3", "12-1 1-2 6-6"]


@pytest.mark.parametrize(
    ("seat", "changes", "status"),
    [
        (0, {}, 200),
        (0, {"seat": 0}, 200),
        (0, {"seat": 1}, 403),
        (1, {}, 409),
        (0, {"version": 7}, 409),
        (0, {"version": "soon"}, 422),
        (0, {"move": "3-3@0"}, 422),
    ],
)
def test_both_ways_give_the_same_answer(server, seat, changes, status):
    answers = []
    for content_type in ("application/json", "application/json; charset=utf-8"):
        client = small_table(server, HANDS)[seat]
        answer = server.http.post(
            f"{server.url}/api/tables/{client.code.lower()}/moves",
            content=json.dumps({"version": 1, "move": "12-5@0", **changes}),
            headers={**client.headers, "Content-Type": content_type},
        )
        assert answer.status_code == status
        answers.append((answer.headers.get("cache-control"), {**answer.json(), "players": None}))
        if status == 200:
            assert answers[-1][1].pop("code") == client.code
    assert answers[0] == answers[1]
