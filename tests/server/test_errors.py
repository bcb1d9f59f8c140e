"""Every kind of error has its status, its code and a sentence."""

import asyncio
import sqlite3

import httpx2
import pytest
from fastapi import FastAPI

from mexican_train.server.errors import TooMany, Unavailable
from mexican_train.server.problems import closing_for, explain_errors
from mexican_train.store.errors import Damaged, ReadOnly, explained
from tests.support.client import Client

JSON = {"Content-Type": "application/json"}


def test_each_way_to_be_refused_has_its_code(server):
    table = f"/api/tables/{Client.host(server).code}"
    requests = {
        (400, "bad_host"): ("GET", "/", {"Host": "["}, None),
        (400, "unknown_host"): ("GET", "/", {"Host": "a.example"}, None),
        (400, "unreadable_request"): ("POST", "/api/tables", JSON, b'"\xff"'),
        (401, "token_needed"): ("POST", f"{table}/start", {}, None),
        (401, "bad_token"): ("GET", table, {"Authorization": "Bearer x"}, None),
        (403, "other_site"): ("POST", "/api/tables", {"Origin": "null"}, None),
        (404, "not_found"): ("GET", "/api/nothing", {}, None),
        (404, "no_such_table"): ("GET", "/api/tables/AAAAAA", {}, None),
        (404, "no_such_pad"): ("GET", "/api/pads/AAAAAA", {}, None),
        (405, "wrong_method"): ("DELETE", "/healthz", {}, None),
        (409, "no_record_yet"): ("GET", f"{table}/record", {}, None),
        (413, "body_too_big"): ("POST", "/api/tables", JSON, " " * 70_000),
        (422, "body_too_deep"): ("POST", "/api/tables", JSON, "[" * 20),
        (422, "body_not_json"): ("POST", "/api/tables", JSON, "{"),
        (422, "bad_body"): ("POST", "/api/tables", JSON, "[]"),
        (422, "bad_field"): ("POST", "/api/tables", JSON, '{"name": 1}'),
        (422, "name_empty"): ("POST", "/api/tables", JSON, '{"name": " "}'),
    }
    headers = {}
    for expected, (method, path, sent, body) in requests.items():
        sent = {"Cookie": "", **sent}
        answer = server.http.request(method, server.url + path, headers=sent, content=body)
        assert (answer.status_code, answer.json()["code"]) == expected
        assert " " in answer.json()["detail"]
        headers[answer.status_code] = answer.headers
    assert headers[401]["WWW-Authenticate"] == "Bearer"
    assert "GET" in headers[405]["Allow"]


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [
        (TooMany("coach_busy"), 429, "coach_busy"),
        (Unavailable("coach_stopped"), 503, "coach_stopped"),
        (ReadOnly(), 503, "database_read_only"),
        (explained(sqlite3.Error("odd")), 503, "database_failed"),
        (Damaged("table", "BCD234"), 503, "table_damaged"),
        (Damaged("pad", "BCD234"), 503, "pad_damaged"),
        (KeyError("a secret"), 500, "server_failed"),
    ],
)
def test_each_way_to_fail_has_its_code(error, status, code):
    app = FastAPI()
    explain_errors(app)

    @app.get("/")
    async def fail():
        raise error

    client = httpx2.AsyncClient(transport=httpx2.ASGITransport(app, raise_app_exceptions=False))
    answer = asyncio.run(client.get("http://table.test/"))
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert "secret" not in answer.text


def test_a_sockets_reason_fits_the_protocol_in_any_script():
    assert closing_for(TooMany("a" + "ж" * 100)) == (4429, "a" + "ж" * 59)
