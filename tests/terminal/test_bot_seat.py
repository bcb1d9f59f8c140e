"""`play --join --bot`, against a real server."""

import os
import subprocess
from contextlib import contextmanager

import pytest

from mexican_train import Match, from_record
from mexican_train.terminal.bot_view import view_of
from tests.support.client import Client, play_round
from tests.support.programs import COMMAND
from tests.support.server import eventually

SHORT = {"set": 6, "hand": 5, "engines": [6, 5]}
BOTS = """
class First:
    def choose(self, view):
        return view.sample(1).legal_moves[0]

class Crashes:
    def choose(self, view):
        return 1 / 0

class Cheats:
    def choose(self, view):
        return "everything"
"""


@contextmanager
def running(folder, *arguments):
    (folder / "mine.py").write_text(BOTS)
    env = {**os.environ, "MEXICAN_TRAIN_SAVES": str(folder / "saves")}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [*COMMAND, "play", *arguments]
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def joining(folder, host, bot):
    return running(folder, "--join", f"{host.server.url}/t/{host.code}", "--bot", bot)


def names_when(host, count):
    view = host.view_when(lambda now: len(now["players"]) == count)
    return [player["name"] for player in view["players"]]


def test_two_bots_play_a_match_through_a_restart_of_the_server(tmp_path, own_server):
    host = Client.host(own_server, rules=SHORT)
    with joining(tmp_path, host, "mine:First") as mine:
        names_when(host, 2)
        with joining(tmp_path, host, "chain") as built_in:
            assert names_when(host, 3) == ["North", "First (bot)", "chain (bot)"]
            host.start()
            play_round(host)
            own_server.kill()
            assert any("Reconnecting" in line for line in mine.stdout)
            own_server.start()
            host.do("POST", "/ready")
            host.view_when(lambda now: now["round"]["number"] == 2)
            play_round(host)
            assert (mine.wait(60), built_in.wait(60)) == (0, 0)
            assert "First (bot)" in mine.stdout.read()
    view = host.view()
    assert (view["status"], len(view["scores"])) == ("finished", 2)
    assert [player["bot"] for player in view["players"]] == [None] * 3  # no stand-in played


@pytest.mark.parametrize(
    ("bot", "why"),
    [("Crashes", "ZeroDivisionError"), ("Cheats", "'everything', which isn't legal")],
)
def test_a_broken_bot_stops_and_keeps_its_seat(tmp_path, server, bot, why):
    host = Client.host(server, rules={"hand": 30, "start": "set_aside"})
    with joining(tmp_path, host, f"mine:{bot}") as process:
        names_when(host, 2)
        host.start()
        eventually(lambda: (host.view()["legal"] and not host.move()) or process.poll(), 60)
        assert why in process.stdout.read()
    with joining(tmp_path, host, f"mine:{bot}") as again:
        assert why in again.communicate(timeout=60)[0]
    assert len(host.view()["players"]) == 2


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "use --bots"),
        (["--join", "http://127.0.0.1:1/t/BCD234#seat=secret"], "not by a person's seat link"),
    ],
)
def test_a_bot_needs_an_invite_link(tmp_path, arguments, why):
    with running(tmp_path, "--bot", "chain", *arguments) as process:
        assert why in process.communicate(timeout=60)[0]
        assert process.returncode == 1


@pytest.mark.parametrize("preset", ["classic", "common", "express", "branching"])
def test_a_bot_sees_at_a_table_just_what_it_sees_in_a_match(server, preset):
    host = Client.host(server, rules={"preset": preset, **SHORT})
    seats, seen = [host, host.guest(), host.guest("West")], []
    for _ in SHORT["engines"]:
        table = host.start()
        while table["status"] == "playing":
            mover = seats[table["turn"]]
            seen.append(view_of(mover.view()))
            table = mover.move()
    played = from_record(host.do("GET", "/record"))
    match, expected = Match(played.rules, played.players), []
    for game in played.rounds:
        match.deal(deck=game.deck)
        for seat, move in game.history:
            expected.append(match.view(seat))
            match.play(move)
    assert seen == expected
