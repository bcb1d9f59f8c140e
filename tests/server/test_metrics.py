import re
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.programs import command_without, run_command
from tests.support.server import Server, eventually


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    database = tmp_path_factory.mktemp("metrics") / "tables.db"
    with Server(database, "--metrics-port=0", "--limit=sockets=2") as server:
        yield server


def scrape(server):
    return server.http.get(re.search(r"Metrics are at (\S+)", server.output)[1]).text


def samples(server):
    return [
        it for family in text_string_to_metric_families(scrape(server)) for it in family.samples
    ]


def figure(server, name, **labels):
    named = (it for it in samples(server) if it.name == f"mexican_train_{name}")
    return sum(it.value for it in named if labels.items() <= it.labels.items())


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [it.laddr for it in connections if it.status == psutil.CONN_LISTEN]


def test_tables_sockets_latencies_and_refusals_are_counted(measured):
    tables = figure(measured, "tables")
    host = Client.host(measured)
    assert figure(measured, "tables") == tables + 1
    with host.live() as one, host.live() as two:
        one(), two()
        with host.live() as three, pytest.raises(ConnectionClosed):
            three()
        eventually(lambda: figure(measured, "sockets") == 2)
        assert figure(measured, "watched_tables") == 1
    eventually(lambda: figure(measured, "sockets") == figure(measured, "watched_tables") == 0)
    assert figure(measured, "refusals_total", code="too_many_sockets") == 1

    views = {"method": "GET", "route": "/api/tables/{code}", "status": "2xx"}
    before = figure(measured, "request_seconds_count", **views)
    host.view(), host.view()
    eventually(lambda: figure(measured, "request_seconds_count", **views) == before + 2)
    assert figure(measured, "request_seconds_sum", **views) > 0
    code = measured.http.get(measured.url, headers={"Host": "elsewhere.example"}).json()["code"]
    assert figure(measured, "refusals_total", code=code) == 1


def test_a_queue_shows_what_is_held_up(measured):
    queues = {it.labels["queue"] for it in samples(measured) if "queue" in it.labels}
    assert queues >= {"writes", "backlog", "expert", "hints", "reviews"}
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(measured.database)) as database:
        database.execute("BEGIN IMMEDIATE")

        def is_held_up():
            pool.submit(measured.http.get, f"{measured.url}/healthz")
            return figure(measured, "queue_jobs", queue="writes")

        eventually(is_held_up)
        database.rollback()
    eventually(lambda: figure(measured, "queue_jobs", queue="writes") == 0)


def test_nothing_that_a_visitor_sends_becomes_a_label(measured):
    host = Client.host(measured, "Wilhelmina")

    def series_after(word, method):
        for path in (f"/{word}", f"/api/tables/{word}", f"/static/{word}/{word}.js?{word}"):
            measured.http.get(measured.url + path)
            measured.http.request(method, measured.url + path)
        host.view(), host.view()  # by the second, the first is counted
        return len(samples(measured))

    assert series_after("QQQQQQ", "PROPFIND") == series_after("XXXXXX", "MKCOL")
    text = scrape(measured)
    for private in (host.code, host.token, "Wilhelmina", "QQQQQQ", "PROPFIND", "127.0.0.1"):
        assert private not in text


def test_visitors_can_t_read_them(measured):
    assert measured.http.get(f"{measured.url}/metrics").status_code == 404


def test_they_do_not_follow_the_game_s_address(tmp_path):
    asked = {"MEXICAN_TRAIN_METRICS_PORT": "0"}
    with Server(tmp_path / "tables.db", "--host=0.0.0.0", env=asked) as server:
        assert sorted(it.ip for it in listening(server)) == ["0.0.0.0", "127.0.0.1"]


def test_unasked_they_are_not_even_loaded(tmp_path):
    with Server(tmp_path / "tables.db", command=command_without("prometheus_client")) as server:
        assert Client.host(server).view()
        assert [it.port for it in listening(server)] == [server.port]


def test_a_taken_port_or_a_host_with_no_port_is_explained(tmp_path):
    serve = ["serve", "--no-browser", "--port=0", "--db", tmp_path / "tables.db"]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_command(*serve, "--metrics-port", taken.getsockname()[1])
    assert (result.returncode, "can't serve metrics" in result.stderr) == (1, True)
    assert "--metrics-port" in run_command(*serve, "--metrics-host=127.0.0.1").stderr
