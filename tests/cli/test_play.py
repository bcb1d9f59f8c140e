import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from mexican_train import MexicanTrainError
from mexican_train.cli.play import play
from mexican_train.cli.replay import read_record
from mexican_train.terminal import saves
from mexican_train.terminal.joining import take_seat
from mexican_train.terminal.remote import Line, Refused, Unreachable
from mexican_train.terminal.wording import situation
from tests.support.client import Client
from tests.support.server import eventually

app = typer.Typer()
app.command()(play)

SMALL = ["--bots", "random,chain", "--seed", "5", "--rule", "set=6", "--rule", "engines=6,5"]
TO_THE_END = "1\n" * 200


@pytest.fixture(autouse=True)
def _saves_apart(tmp_path, monkeypatch):
    monkeypatch.setenv("MEXICAN_TRAIN_SAVES", str(tmp_path))


def run(*arguments, typed=""):
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_a_seed_gives_one_match_even_when_it_is_resumed(tmp_path):
    shown = run(*SMALL, typed=TO_THE_END)
    assert shown.isascii()
    assert "The match is over" in shown
    assert "Saved in" in run(*SMALL, typed="1\n1\n")
    assert "Resume your match with Piston and Whistle" in run(typed="y\n" + TO_THE_END)
    first, second = tmp_path.glob("finished/*.json")
    assert first.read_text() == second.read_text()
    assert read_record(first).is_over


def test_a_line_that_cannot_be_read_is_asked_for_again(tmp_path):
    run(*SMALL)
    (path,) = tmp_path.glob("matches/*.json")
    before = path.read_text()
    shown = run("--resume", typed=b"banana\n99\n\xff\x1b[2J\n12 12\n")
    assert shown.count("is not a choice") == 3
    assert "You can't lay the 12-12 now." in shown
    assert "\x1b" not in shown
    assert path.read_text() == before


def test_a_match_is_open_in_one_terminal_at_a_time():
    run(*SMALL)
    elsewhere = saves.latest(print)
    with pytest.raises(MexicanTrainError, match="another terminal"):
        run("--resume")
    elsewhere.release()
    assert "Round 1 of 2" in run("--resume")


def test_a_broken_save_is_reported_and_kept():
    path = saves.folder("matches") / "cut.json"
    path.write_text('{"format": 1, "pla')
    assert "cut.json is not valid JSON" in run()
    assert path.read_text() == '{"format": 1, "pla'


def test_a_save_cannot_name_code_to_run(tmp_path):
    run(*SMALL)
    (path,) = tmp_path.glob("matches/*.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "bots": [None, "a:B", "chain"]}))
    with pytest.raises(MexicanTrainError, match="name it with --resume --bots"):
        run("--resume")


def test_a_seat_link_works_and_works_again(server):
    host = Client.host(server, bots=["chain"])
    secret = host.do("POST", "/seats/0/link")["secret"]
    link = f"{server.url}/t/{host.code.lower()}#seat={secret}"
    assert "Press Enter to deal" in run("--join", link)
    assert "North (you)" in run("--join", link, typed="\n")


def test_a_seat_is_not_lost_with_the_answer_to_its_claim(server, monkeypatch):
    host = Client.host(server)
    link, request = host.do("POST", "/seats/0/link")["url"], Line.request

    def cut_off(line, method, *arguments, **body):
        answer = request(line, method, *arguments, **body)
        if method == "POST":
            raise Unreachable("cut off")
        return answer

    with monkeypatch.context() as patch:
        patch.setattr(Line, "request", cut_off)
        with pytest.raises(Unreachable):
            run("--join", link)
    assert host.view()["seat"] is None
    seat = take_seat(link, None, input)
    seat.close()
    assert seat.view["seat"] == 0


@pytest.mark.parametrize("has_codes", [True, False])
def test_a_refused_name_is_asked_for_again(server, monkeypatch, has_codes):
    if not has_codes:
        init = Refused.__init__
        monkeypatch.setattr(Refused, "__init__", lambda it, *said: init(it, *said[:2], ""))
    names = iter(["", "n" * 99, "north", "South"])
    seat = take_seat(f"{server.url}/t/{Client.host(server).code}", None, lambda _: next(names))
    seat.close()
    assert seat.view["players"][seat.view["seat"]]["name"] == "South"


def test_enter_takes_a_seat_back_from_a_bot(server):
    host = Client.host(server)
    link = f"{server.url}/t/{host.code}"
    secret = host.do("POST", "/seats/0/link", share=True)["secret"]
    host.guest()
    host.start()
    seat = take_seat(f"{link}#seat={secret}", None, input)
    host.do("POST", "/seats/0/hand-over", to="bot")
    eventually(lambda: "A bot is playing for you" in situation(seat.view))
    seat.go_on()
    seat.close()
    assert host.view()["players"][0]["bot"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--bots", "wizard"], "there is no bot 'wizard'.* your own as package.module:Class"),
        (["--bots", ""], "1 to 7 bots, not 0"),
        (["--join", "BCD234"], "is not an invite link"),
        (["--join", "BCD234", "--seed", "1"], "the host sets up a table"),
    ],
)
def test_bad_options_are_named_and_save_nothing(tmp_path, arguments, message):
    with pytest.raises(MexicanTrainError, match=message):
        run(*arguments)
    assert not list(tmp_path.glob("matches/*"))


def test_plain_choices_point_out_the_planned_chain_and_how_to_stop():
    shown = run("--rules", "short", "--seed", "3", typed="1\n")
    assert shown.split("or stop here.\n")[1].splitlines()[:4] == [
        "  1) lay the 6-0 on your train",
        "  2) lay the 6-8 on your train (next in your chain)",
        "  3) stop here",
        "Or type lay, for all 4 tiles of your chain.",
    ]


def test_a_finished_match_ends_on_the_command_that_reviews_it(tmp_path):
    last = run(*SMALL, typed=TO_THE_END).splitlines()[-1]
    (path,) = tmp_path.glob("finished/*.json")
    assert last.strip() == f'mexican-train review --seat 0 "{path}"'


@pytest.mark.parametrize("name", ["bots.mine:First", "./bots/mine.py:First"])
def test_an_own_bot_in_this_folder_is_played_and_resumed_as_told(tmp_path, name):
    def play_here(*arguments):
        # -P keeps the current folder off the path, as it is for the installed command.
        command = [sys.executable, "-P", "-m", "mexican_train", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, input="1\n", text=True, timeout=60)

    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "mine.py").write_text(
        "class First:\n    def choose(self, view):\n        return view.legal_moves[0]\n"
    )
    told = play_here("play", "--bots", f"{name},greedy", "--seed", "1").split("`")[1]
    assert "Piston: ends in" in play_here(*told.split()[1:])
