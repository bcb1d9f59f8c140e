"""Trying a decision again, and practice, with the real coach."""

import time

import pytest

from mexican_train import fast
from tests.support.client import Client, play_round
from tests.support.daily import DICE, SHORT, Player, set_clock
from tests.support.experts import patched_everywhere
from tests.support.mistakes import badly_played, mistakes_of
from tests.support.programs import needed


@pytest.fixture(autouse=True)
def _numba():
    needed(fast.is_available(), "Numba")


def get(client, path):
    headers = {**client.headers, "Cookie": ""}
    return client.server.http.get(f"{client.server.url}/api{path}", headers=headers).json()


def retry(client, index, **more):
    opened = client.do("POST", "/retries", round=1, index=index, **more)
    return Client(client.server, opened["code"], client.token)


def waiting(client):
    return [(it["index"], it["misses"]) for it in get(client, "/me/practice")["exercises"]]


def test_a_retry_agrees_with_the_review_is_played_out_and_counts_for_nothing(server):
    [north] = badly_played().on(server)
    worst, history = mistakes_of(north)[0], get(north, "/me")
    again = retry(north, worst["index"])
    view = again.view()
    assert len(view["history"]) == worst["index"]
    assert again.request("GET", "/comparison").json()["code"] == "choose_first"
    assert again.request("POST", "/hint", version=view["version"]).json()["code"] == "choose_first"

    again.move(worst["played"])
    found = again.do("GET", "/comparison")
    assert (found["standing"], found["is_same"], found["loss"]) == ("worse", True, worst["loss"])
    assert (found["advice"], found["reason"]) == (worst["advice"], worst["reason"])
    assert found["points_before"] == north.view()["totals"][0]
    assert play_round(again)["status"] == "finished"
    assert again.do("GET", "/comparison") == found
    assert get(north, "/me") == history
    assert (worst["index"], 0) in waiting(north)  # the review had shown the answer


def test_mistakes_come_back_until_they_are_put_right(own_server):
    [north] = badly_played().on(own_server)
    mistakes = mistakes_of(north)
    assert len(mistakes) > 3
    first, *rest = mistakes
    assert waiting(north) == [(it["index"], 0) for it in mistakes[:3]]
    assert waiting(Client.host(own_server)) == []

    retry(north, first["index"], practice=True)
    assert waiting(north)[0] == (first["index"], 0)  # a look is no try
    retry(north, first["index"], practice=True).move(first["played"])
    assert waiting(north) == [(it["index"], 0) for it in rest[:3]]
    for mistake in rest:
        retry(north, mistake["index"], practice=True).move(mistake["best"])
    own_server.restart()
    assert waiting(north) == [(first["index"], 1)]
    retry(north, first["index"], practice=True).move(first["best"])
    done = {"exercises": [], "has_more": False, "put_right": len(mistakes)}
    assert get(north, "/me/practice") == {**done, "unreviewed": 0, "trouble": None}


def test_mistakes_come_though_no_review_was_ever_opened(server):
    [north] = badly_played().on(server)
    asked = get(north, "/me/practice")
    assert asked["exercises"] or asked["unreviewed"] == 1
    deadline = time.monotonic() + 300
    while get(north, "/me/practice")["unreviewed"]:
        assert time.monotonic() < deadline
        time.sleep(0.2)
    assert waiting(north) == [(it["index"], 0) for it in mistakes_of(north)[:3]]


def test_only_your_own_decisions_in_finished_rounds_are_retried(server):
    stage = badly_played(engines=[9, 8])
    finished = stage.table
    [north] = stage.deal().play(until=lambda it: len(it.played) > 8 and it.turn == 0).on(server)
    stranger = Client(server, north.code, Client.host(server).token)

    def outcomes(client, round, indexes):
        asked = (client.request("POST", "/retries", round=round, index=it) for it in indexes)
        return {answer.json()["code"] for answer in asked}

    theirs = [n for n, move in enumerate(finished.played) if move["seat"] == 1]
    assert outcomes(north, 1, theirs) == {"not_your_seat", "no_such_decision"}
    assert outcomes(north, 1, [-1, len(finished.played), 10**30]) == {"no_such_decision"}
    assert outcomes(north, 2, range(9)) == outcomes(north, 0, [0]) == {"no_such_decision"}
    assert outcomes(stranger, 1, range(3)) == {"no_seat"}
    assert north.request("GET", "/comparison").json()["code"] == "not_a_retry"


def test_a_decision_in_an_uploaded_record_is_retried(server):
    [north] = badly_played().on(server)
    worst, reader = mistakes_of(north)[0], Client.host(server)

    def upload(record, query):
        url = f"{server.url}/api/retries/upload?{query}"
        return server.http.post(url, json=record, headers=reader.headers).json()

    record = north.do("GET", "/record")
    again = Client(server, upload(record, f"index={worst['index']}")["code"], reader.token)
    again.move(worst["best"])
    found = again.do("GET", "/comparison")
    assert (found["standing"], found["loss_before"]) == ("best", worst["loss"])
    assert upload(record, "index=0&round=2")["code"] == "no_such_decision"
    assert "format" in upload({}, "index=0")["detail"]


def test_a_retry_of_todays_deal_shows_its_tiles_to_no_one_who_has_yet_to_finish(tmp_path):
    set_clock(tmp_path, "2031-03-01T12:00")
    fixed = "live.SystemRandom = lambda: Random(1)\ndaily.RULES['hand'] = 9\n"
    with patched_everywhere(tmp_path, SHORT + DICE + fixed) as server:
        done, playing = (Player(server).sit("2031-03-01") for _ in range(2))
        play_round(done)
        index = get(done, f"/tables/{done.code}/ratings")["decisions"][0]["index"]

        def refusal(table, method, path, **body):
            asked = Client(server, table.code, playing.token).request(method, path, **body)
            return asked.json()["code"]

        assert refusal(playing, "POST", "/retries", round=1, index=index) == "no_such_decision"
        assert refusal(done, "POST", "/retries", round=1, index=index) == "table_is_private"
        url, record = f"{server.url}/api/retries/upload?index={index}", done.do("GET", "/record")
        uploaded = server.http.post(url, json=record, headers=done.headers).json()
        played_out = retry(done, index)
        assert play_round(played_out)["status"] == "finished"
        for again in (played_out, Client(server, uploaded["code"], done.token)):
            for path in ("", "/record", "/rounds", "/ratings", "/comparison"):
                assert refusal(again, "GET", path) == "table_is_private"
        assert get(playing, "/me/practice")["exercises"] == []
