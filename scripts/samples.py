"""Makes samples of all that this release stores, for later releases' tests to open.

python -m scripts.samples tests/fixtures/RELEASE
"""

import json
import sys
import tempfile
import time
from pathlib import Path

from mexican_train.game.rules import PRESETS
from tests.support.client import Client, play_round
from tests.support.programs import run_command
from tests.support.server import Server


def lobby(server):
    north = Client.host(server, "North", bots=["greedy"], rules={"preset": "common", "blank": 25})
    zoe = north.guest("Zoë", marker="paper")
    north.do("PATCH", pace="brisk", help=False)
    return [north, zoe]


def mid_round(server):
    """North's device also holds West. A bot stands in for South, and East has a seat link."""
    north = Client.host(server, "North", rules={"engines": [12, 11, 10]}, clock=3600)
    south, east = north.guest("South"), north.guest("East")
    north.do("POST", "/join", name="West")
    north.start()
    play_round(north, south, east)
    north.start()
    south.do("POST", "/seats/1/hand-over", to="bot")
    east.do("POST", "/chat", text="Who has the 11-11? <b>Not me</b>")
    while True:
        view = north.view_when(lambda view: view["turn"] in (0, 2, 3))
        mover = east if view["turn"] == 2 else north
        after = mover.move()
        if len(view["history"]) > 12 and after["can_take_back"] and after["turn"] in (0, 3):
            mover.do("POST", "/take-back", version=after["version"])
            break
    east.do("PATCH", "/seats/2", auto_forced=True)
    hand = north.do("GET", "?seat=0")["hand"]
    north.do("PUT", "/arrangement", seat=0, round=2, chains=[hand[:2]], spares=hand[2:])
    north.do("POST", "/chat", text="Sorry, wrong tile", seat=0)
    return [north, south, east], east.do("POST", "/seats/2/link")["secret"]


def finished(server, rules):
    north = Client.host(server, "North", bots=["chain"], rules=rules)
    south = north.guest("South")
    while north.view()["status"] != "finished":
        north.start()
        play_round(north, south)
    return [north, south]


def handed_on(server):
    """A latecomer took South's seat, East left, and the host ended the match."""
    north = Client.host(server, "North")
    south, east = north.guest("South"), north.guest("East")
    north.start()
    play_round(north, south, east)
    south.do("POST", "/seats/1/hand-over", to="latecomer")
    late = north.guest("Late")
    east.do("DELETE", "/seats/2")
    north.do("POST", "/nudge")
    north.start()
    play_round(north, late)
    north.do("POST", "/end")
    return [north, late]


def call(server, token, method, path, **options):
    headers = {"Cookie": "", **({"Authorization": f"Bearer {token}"} if token else {})}
    answer = server.http.request(method, server.url + path, headers=headers, **options)
    return answer.raise_for_status()


def pad(server, rules, rounds, is_busy):
    body = {"players": ["North", "Zoë", "=South"], "rules": rules}
    opened = call(server, None, "POST", "/api/pads", json=body).json()
    tokens = [opened["token"]]

    def do(method, path, token=opened["token"], **body):
        return call(server, token, method, f"/api/pads/{opened['code']}{path}", json=body).json()

    for number, scores in enumerate(rounds, 1):
        for player, score in enumerate(scores):
            do(
                "POST",
                "/entries",
                id=f"e{number}-{player}",
                round=number,
                player=player,
                score=score,
            )
    if is_busy:
        do("PATCH", "/players/2", has_left=True)
        do("POST", "/players", name="Late")
        do("PATCH", "", others_may_enter=True)
        tokens.append(do("POST", "/players/1/claim", token=None)["token"])
        do("POST", "/entries", token=tokens[1], id="own", round=3, player=1, score="12+7+20")
        do("POST", "/entries", id="slip", round=3, player=0, score="99")
        do("POST", "/undo", id="slip")
        do("POST", "/entries", id="north", round=3, player=0, score="9")
        do("POST", "/entries", id="late", round=3, player=3, score="0")
    return opened["code"], tokens


def fill(server):
    """Each table's and pad's code and tokens by name, and the unspent seat link."""
    playing, secret = mid_round(server)
    tables = {"lobby": lobby(server), "mid-round": playing, "handed-on": handed_on(server)}
    for name in PRESETS:
        engines = [9, 8] if name == "short" else [12, 11]
        tables[name] = finished(server, {"preset": name, "engines": engines})
    code = tables["classic"][0].do("POST", "/rematch")["code"]
    tables["rematch"] = [Client(server, code, each.token) for each in tables["classic"]]
    rounds = [["0", "27", "15"], ["31", "0", "22"], ["56", "67", "0"]]
    sheet = b"Round,North,East,South\n12,0,27,15\n11,31,0,22\n"
    imported = call(server, None, "POST", "/api/pads/upload", content=sheet).json()
    pads = {
        "busy": pad(server, {"blank": 25, "double_blank": 50}, rounds[:2], is_busy=True),
        "finished": pad(server, {"engines": [12, 11, 10]}, rounds, is_busy=False),
        "imported": (imported["code"], [imported["token"]]),
    }
    seated = {name: (them[0].code, [each.token for each in them]) for name, them in tables.items()}
    return {"tables": seated, "pads": pads}, secret


def answers(server, logs):
    for kind, named in logs.items():
        for code, tokens in named.values():
            root = f"/api/{kind}/{code}"
            asked = [(token, root) for token in (*tokens, None)]
            if kind == "tables":
                asked += [(None, root + path) for path in ("/chat", "/rounds", "/record")]
                asked += [(token, "/api/me") for token in tokens]
            for token, path in asked:
                yield {
                    "token": token,
                    "path": path,
                    "answer": call(server, token, "GET", path).json(),
                }


def save_files(server, logs, folder):
    """Records and sheets as a person downloads them, and what `score` makes of each sheet."""
    for name in PRESETS:
        record = call(server, None, "GET", f"/api/tables/{logs['tables'][name][0]}/record")
        (folder / f"record-{name}.json").write_bytes(record.content)
    for kind, name in (("tables", "classic"), ("pads", "busy"), ("pads", "finished")):
        for ending in ("csv", "xlsx"):
            sheet = call(server, None, "GET", f"/api/{kind}/{logs[kind][name][0]}/sheet.{ending}")
            (path := folder / f"sheet-{name}.{ending}").write_bytes(sheet.content)
            yield path.name, json.loads(run_command("score", path, "--json").stdout)


def main(folder):
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "tables.db") as server:
        logs, secret = fill(server)
        expected = {**logs, "seat_link": secret, "answers": list(answers(server, logs))}
        expected |= {"sheets": dict(save_files(server, logs, folder)), "made_at": time.time()}
        run_command("backup", folder / "tables.db", "--db", server.database).check_returncode()
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
