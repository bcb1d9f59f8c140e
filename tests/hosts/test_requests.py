"""What platforms, uptime checks and proxies send."""

import socket
import subprocess
import sys

import httpx2
import pytest
import typer

from mexican_train.cli import app
from mexican_train.server.addresses import is_public
from tests.support.client import Client
from tests.support.server import Server

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.9", "Host": "train.test"}


@pytest.mark.parametrize(
    ("variable", "options", "port"),
    [("10000", [], 10000), ("10000", ["--port", "81"], 81), ("", [], 8000), (None, [], 8000)],
)
def test_the_port_comes_from_the_flag_and_then_from_the_platform(
    monkeypatch, variable, options, port
):
    monkeypatch.delenv("PORT", raising=False)
    if variable is not None:
        monkeypatch.setenv("PORT", variable)
    serve = typer.main.get_command(app).commands["serve"]
    assert serve.make_context("serve", options).params["port"] == port


def test_a_port_variable_that_is_no_number_is_named(monkeypatch):
    monkeypatch.setenv("PORT", "tcp://web")
    command = [sys.executable, "-m", "mexican_train", "serve"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "PORT" in result.stderr


def test_head_is_get_without_the_body(server):
    table = f"/t/{Client.host(server).code}"
    for path, status in {"/healthz": 200, "/": 200, table: 200, "/join": 303, "/no": 404}.items():
        head, get = (server.http.request(how, server.url + path) for how in ("HEAD", "GET"))
        assert head.status_code == get.status_code == status
        for name in ("Content-Type", "Content-Length", "Location", "Content-Security-Policy"):
            assert head.headers.get(name) == get.headers.get(name)
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as raw:
        raw.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        assert raw.makefile("rb").read().partition(b"\r\n\r\n")[2] == b""


def test_head_changes_nothing(server):
    north = Client.host(server, bots=["chain"])
    assert north.request("HEAD", "/start").status_code == 405
    assert north.view()["status"] == "lobby"


def link_through_a_proxy(server):
    north = Client.host(server)
    url = f"{server.url}/api/tables/{north.code}/seats/0/link"
    with httpx2.Client(trust_env=False, timeout=30) as proxy:
        return proxy.post(url, headers=FORWARDED | north.headers).json()["url"]


def test_an_untrusted_proxy_is_told_of_once_and_the_cure_works(tmp_path):
    with Server(tmp_path / "tables.db", env={"FORWARDED_ALLOW_IPS": "10.0.0.0/8"}) as server:
        assert "proxy" not in server.output  # it has had a plain request by now
        for _ in range(3):
            assert link_through_a_proxy(server).startswith("http://train.test/")
        (warning,) = [line for line in server.output.splitlines() if "proxy" in line]
    name, value = warning.split()[-1].split("=")
    with Server(tmp_path / "tables.db", env={name: value}) as server:
        assert link_through_a_proxy(server).startswith("https://train.test/")
        assert "proxy" not in server.output


def test_an_ipv4_caller_of_an_ipv6_socket_keeps_its_kind():
    assert not is_public("::ffff:172.17.0.1")
    assert not is_public("fe80::1%eth0")
    assert is_public("::ffff:93.184.216.34")
