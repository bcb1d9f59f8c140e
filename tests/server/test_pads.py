"""The score pad's API."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from mexican_train.identity.codes import new_token

_ids = count()


class Phone:
    def __init__(self, server, code=""):
        self.server, self.code, self.token = server, code, new_token()

    def send(self, method, path="", **body):
        url = f"{self.server.url}/api/pads{self.code and '/'}{self.code}{path}"
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, url, json=body or None, headers=headers)

    def enter(self, number, player, score, entry_id=None, **more):
        entry = {"round": number, "player": player, "score": score, **more}
        return self.send("POST", "/entries", id=entry_id or str(next(_ids)), **entry)

    def totals(self):
        return [player["total"] for player in self.send("GET").json()["players"]]


@pytest.fixture
def keeper(server):
    phone = Phone(server)
    opened = phone.send("POST", players=["North", "East", "South"], rules={"engines": [9, 8]})
    phone.code = opened.json()["code"]
    return phone


def guest(keeper, player):
    keeper.send("PATCH", others_may_enter=True)
    phone = Phone(keeper.server, keeper.code)
    assert phone.send("POST", f"/players/{player}/claim").status_code == 200
    return phone


def test_a_pads_code_works_in_the_front_pages_box(server, keeper):
    def join(code):
        return server.http.get(f"{server.url}/join?code={code}", follow_redirects=True)

    assert str(join(keeper.code.lower()).url) == f"{server.url}/p/{keeper.code}"
    assert "no table with the code" in join("BBBBBB").text


def test_others_enter_only_their_own_scores_and_only_if_allowed(keeper):
    follower = Phone(keeper.server, keeper.code)
    assert follower.enter(1, 1, "5").status_code == 403
    assert follower.send("POST", "/players/1/claim").status_code == 403
    assert follower.send("PATCH", others_may_enter=True).status_code == 403
    east = guest(keeper, 1)
    assert follower.send("POST", "/players/1/claim").status_code == 409
    assert [east.enter(1, player, "5").status_code for player in (0, 1)] == [403, 200]
    keeper.send("PATCH", others_may_enter=False)
    assert east.enter(2, 1, "5").status_code == 403


def test_entries_made_at_once_all_count(keeper):
    phones = [keeper, guest(keeper, 1), guest(keeper, 2)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda n: phones[n].enter(1, n, str(10 + n)), range(3)))
    assert keeper.totals() == [10, 11, 12]


def test_an_entry_sent_again_does_not_undo_a_later_correction(keeper):
    keeper.enter(1, 0, "31", "first")
    keeper.enter(1, 0, "13")
    keeper.enter(1, 0, "31", "first")
    assert keeper.totals()[0] == 13


def test_undo_goes_back_one_entry_at_a_time_and_not_over_the_keepers_correction(keeper):
    east = guest(keeper, 1)
    east.enter(1, 1, "5", "own")
    keeper.enter(1, 1, "50", "fixed")
    assert east.send("POST", "/undo", id="own").status_code == 409
    assert [keeper.send("POST", "/undo", id="fixed").status_code for _ in range(2)] == [200, 409]
    assert keeper.totals()[1] == 5
    assert east.send("POST", "/undo", id="own").json()["rounds"][0]["entered"] == [None] * 3


def test_someone_who_leaves_gets_the_average_and_cannot_win(keeper):
    for player, score in enumerate(["0", "40", "50"]):
        keeper.enter(1, player, score)
    keeper.send("PATCH", "/players/0", has_left=True)
    keeper.enter(2, 1, "10")
    view = keeper.enter(2, 2, "21").json()
    assert (keeper.totals(), view["round"], view["winners"]) == ([16, 50, 71], None, [1])


@pytest.mark.parametrize(
    ("score", "replaces", "status", "total"),
    [
        ("14", "", 409, 41),
        ("", "", 409, 41),
        ("14", "40", 409, 41),
        ("14", "41", 200, 14),
        ("", "41", 200, 0),
        ("40+1", "", 200, 41),
        ("14", None, 200, 14),
        ("14", "many", 422, 41),
    ],
)
def test_an_entry_replaces_only_what_it_expects(keeper, score, replaces, status, total):
    keeper.enter(1, 1, "41")
    assert keeper.enter(1, 1, score, replaces=replaces).status_code == status
    assert keeper.totals()[1] == total


def test_a_clash_names_the_other_score_and_an_entry_does_not_clash_with_itself(keeper):
    keeper.enter(1, 1, "14", "own", replaces="")
    keeper.enter(1, 1, "41")
    assert keeper.enter(1, 1, "14", "own", replaces="").status_code == 200
    refusal = keeper.enter(1, 1, "14", replaces="").json()["detail"]
    assert refusal == "East's score in round 1 has become 41 in the meantime"


def test_redo_puts_back_what_was_undone_in_order(keeper):
    keeper.enter(1, 0, "5", "first")
    keeper.enter(1, 0, "7", "second")
    keeper.send("POST", "/undo", id="second")
    view = keeper.send("POST", "/undo", id="first").json()
    assert view["redo"] == {"id": "first", "round": 1, "player": 0}
    tries = [keeper.send("POST", "/redo", id=each) for each in ("second", "first", "first")]
    assert ([each.status_code for each in tries], keeper.totals()[0]) == ([409, 200, 409], 5)
    view = keeper.send("POST", "/redo", id="second").json()
    assert (keeper.totals()[0], view["redo"], view["undo"]["id"]) == (7, None, "second")


def test_redo_is_only_for_whoever_undid_and_never_over_a_newer_score(keeper):
    east = guest(keeper, 1)
    east.enter(1, 1, "5", "own")
    keeper.send("POST", "/undo", id="own")
    assert east.send("POST", "/redo", id="own").status_code == 409
    east.enter(1, 1, "6")
    assert keeper.send("POST", "/redo", id="own").status_code == 409
    assert keeper.totals()[1] == 6


def test_someone_who_comes_back_keeps_the_averages(keeper):
    def score(number, *scores):
        for player, points in enumerate(scores):
            keeper.enter(number, player, str(points))

    keeper.send("PATCH", rules={"engines": None})
    score(1, 10, 20, 30)
    keeper.send("PATCH", "/players/2", has_left=True)
    score(2, 40, 50)
    score(3, 40, 50)
    for _ in range(2):
        view = keeper.send("PATCH", "/players/2", has_left=False).json()
        assert (keeper.totals(), view["round"]) == ([90, 120, 120], 4)
        assert not any(each["missing"] for each in view["rounds"])
    score(4, 1, 2, 3)
    keeper.send("PATCH", "/players/2", has_left=True)
    score(5, 10, 20)
    view = keeper.send("PATCH", "/players/2", has_left=False).json()
    assert [each["counted"][2] for each in view["rounds"][:6]] == [30, 45, 45, 3, 15, None]


def test_the_keeper_sets_the_rules_and_every_score_stays(keeper):
    east = guest(keeper, 1)
    keeper.enter(2, 0, "12")
    assert east.send("PATCH", rules={"blank": 25}).status_code == 403
    keeper.send("PATCH", rules={"double_blank": 50})
    view = keeper.send("PATCH", rules={"set": 9, "engines": [9, None, 7]}).json()
    assert [each["engine"] for each in view["rounds"]] == [9, None, 7]
    assert (view["costs"]["0-0"], len(view["costs"]), keeper.totals()) == (50, 55, [12, 0, 0])
    view = keeper.send("PATCH", rules={"out_bonus": 5}).json()
    assert (view["rules"]["engines"], east.send("GET").json()["player"]) == ([9, None, 7], 1)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"engines": [9]}, "round 2 has scores"),
        ({"set": 6}, "an engine of a double-6 set"),
        ({"engines": [9, "x"]}, "an engine"),
        ({"engines": []}, "engines must be a list"),
        ({"blanks": 5}, "did you mean blank"),
        (None, "give others_may_enter"),
    ],
)
def test_rules_that_do_not_fit_change_nothing(keeper, rules, cause):
    before = keeper.enter(2, 0, "12").json()
    assert cause in keeper.send("PATCH", rules=rules).json()["detail"]
    assert keeper.send("GET").json() == before


def test_nothing_is_put_back_in_a_round_that_was_dropped(keeper):
    keeper.enter(2, 0, "12")
    keeper.enter(2, 0, "")
    keeper.enter(2, 1, "3", "undone")
    keeper.send("POST", "/undo", id="undone")
    view = keeper.send("PATCH", rules={"engines": [9]}).json()
    assert (view["undo"], view["redo"]) == (None, None)


def test_an_imported_pads_rules_can_be_set(server):
    phone = Phone(server)
    sheet = b"Round,Engine,Ann,Bob\n1,12,10,20\n2,11,30,5\n3,10,7,0\n"
    headers = {"Authorization": f"Bearer {phone.token}"}
    opened = server.http.post(f"{server.url}/api/pads/upload", content=sheet, headers=headers)
    phone.code = opened.json()["code"]
    view = phone.send("PATCH", rules={"engines": [12, 11, 10], "out_bonus": 10}).json()
    assert (phone.totals(), view["winners"], view["rules"]["out_bonus"]) == ([47, 25], [1], 10)


@pytest.mark.parametrize(
    "entry", [(0, 0, "5"), (3, 0, "5"), (1, 3, "5"), (1, -1, "5"), (1, 0, "five")]
)
def test_a_bad_entry_is_refused(keeper, entry):
    assert keeper.enter(*entry).status_code == 422


@pytest.mark.parametrize(("players", "status"), [(1, 422), (2, 200), (16, 200), (17, 422)])
def test_a_pad_is_for_two_to_sixteen(server, players, status):
    names = [f"Player {number}" for number in range(players)]
    assert Phone(server).send("POST", players=names).status_code == status
