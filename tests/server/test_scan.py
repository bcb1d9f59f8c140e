"""`POST /api/scan`."""

import asyncio
import socket
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import pytest
from PIL import Image
from starlette.requests import Request

from mexican_train.game.errors import MexicanTrainError
from mexican_train.server.guards.photos import PhotoRoom
from mexican_train.vision.limits import MOST_BYTES
from tests.support.photos import photo_of, saved, scene_of
from tests.support.programs import command_without
from tests.support.server import Server, eventually


def scan(server, body, query="", **headers):
    return server.http.post(f"{server.url}/api/scan{query}", content=body, headers=headers)


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_turned_photo_gives_its_tiles_their_cost_and_their_places(server):
    scene = scene_of("10-5", "0-0", "7-7")
    sideways = Image.fromarray(scene.picture).transpose(Image.Transpose.ROTATE_90)
    answer = scan(server, saved(sideways, orientation=6), "?rule=double_blank=50")
    found = answer.json()
    assert sorted(found["tiles"]) == ["0-0", "10-5", "7-7"]
    assert (found["pips"], found["points"]) == (29, 79)
    assert answer.headers["Cache-Control"] == "no-store"
    middles = {place["tile"]: np.mean(place["corners"], 0) for place in found["places"]}
    for tile in scene.tiles:
        middle = tile.corners.mean(0) / scene.picture.shape[1::-1]
        assert middles["{}-{}".format(*tile.numbers)] == pytest.approx(middle, abs=0.02)


def test_no_tiles_are_found_in_a_bare_table_a_dot_or_a_sliver(server):
    tiny = [saved(Image.new("RGB", size), "PNG") for size in ((1, 1), (9000, 1))]
    for photo in (photo_of(), *tiny):
        found = scan(server, photo).json()
        assert (found["tiles"], found["warning"]) == ([], "No tiles found.")


def test_refusals_name_the_cause(server):
    assert refusal(scan(server, b"")) == (422, "photo_empty")
    assert refusal(scan(server, b"[" * 99)) == (422, "not_a_photo")
    assert refusal(scan(server, photo_of("3-1")[:5000])) == (422, "photo_damaged")
    assert refusal(scan(server, bytes(MOST_BYTES))) == (422, "not_a_photo")
    for body in (bytes(MOST_BYTES + 1), iter([bytes(MOST_BYTES), b"1"])):
        assert refusal(scan(server, body)) == (413, "photo_too_big")
    form = server.http.post(f"{server.url}/api/scan", files={"photo": b"1"})
    assert refusal(form) == (422, "photo_in_a_form")
    assert "nonsense" in scan(server, b"1", "?rules=nonsense").json()["detail"]
    assert scan(server, b"1", Origin="http://elsewhere.example").status_code == 403


def test_an_address_has_a_share_of_the_memory_and_so_has_the_server(tmp_path):
    limit = 10_000

    def code_for(address):
        return scan(server, bytes(100), **{"X-Forwarded-For": address}).json()["code"]

    def fill(address):
        head = f"POST /api/scan HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\n"
        for _ in range(2):
            line = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(f"{head}Content-Length: {limit}\r\n\r\n".encode() + bytes(limit - 1))
        server.http.get(f"{server.url}/healthz")  # by when those have been taken in
        assert code_for(address) == "photos_busy"

    with Server(tmp_path / "tables.db", f"--limit=photo={limit}") as server:
        with ExitStack() as stalled:
            fill("192.0.2.1")
            assert code_for("192.0.2.9") == "not_a_photo"
            fill("192.0.2.2")
            fill("192.0.2.3")
            assert code_for("192.0.2.9") == "photos_busy"
        eventually(lambda: code_for("192.0.2.1") == "not_a_photo")


def test_a_photo_that_never_arrives_is_given_up():
    async def wait():
        request = Request({"type": "http", "headers": []}, asyncio.Event().wait)
        async with PhotoRoom(100, seconds=0.01).holding(request):
            pass

    with pytest.raises(MexicanTrainError, match="to arrive"):
        asyncio.run(wait())


@pytest.mark.skipif(not Path("/proc").exists(), reason="it asks Linux what was written to disk")
def test_a_photo_is_not_written_down_or_logged(tmp_path):
    def written():
        parent = psutil.Process(server.process.pid)
        return sum(it.io_counters().write_bytes for it in (parent, *parent.children()))

    with Server(tmp_path / "tables.db") as server:
        photo = photo_of("6-2")
        scan(server, photo)  # the worker may compile its modules
        before, said = written(), server.output
        assert scan(server, photo + bytes(8_000_000)).json()["tiles"] == ["6-2"]
        assert written() - before < len(photo)
        assert server.output == said


def test_without_the_extra_it_says_what_to_install(tmp_path):
    with Server(tmp_path / "tables.db", command=command_without("pillow_heif")) as server:
        answer = scan(server, b"1")
    assert refusal(answer) == (503, "photos_need_extra")
    assert "pip install '.[photos]'" in answer.json()["detail"]
