"""The manifest, the icons and the worker, as they are served."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.support.client import Client

HTML = {"Accept": "text/html"}


def get(server, path, **headers):
    answer = server.http.get(server.url + path, headers=headers)
    assert answer.status_code == 200, path
    return answer


def test_each_icon_is_the_size_that_it_claims(server):
    answer = get(server, "/manifest.webmanifest")
    assert answer.headers["Content-Type"] == "application/manifest+json"
    apple = re.search('rel="apple-touch-icon" href="(.*?)"', get(server, "/").text)[1]
    icons = [*answer.json()["icons"], {"src": apple, "sizes": "180x180", "purpose": "apple"}]
    assert [it["purpose"] for it in icons] == ["any", "any", "maskable", "apple"]
    for icon in icons:
        picture = Image.open(BytesIO(get(server, icon["src"]).content)).convert("RGBA")
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        if icon["purpose"] != "any":  # the system cuts these to shape
            assert picture.getextrema()[3] == (255, 255)


@pytest.mark.parametrize(
    ("host", "is_app"),
    [
        ("localhost:8000", True),
        ("127.0.0.1", True),
        ("[::1]:8000", True),
        ("192.168.1.5:8000", False),
        ("kitchen.local", False),
        ("[", False),
    ],
)
def test_over_plain_http_no_page_mentions_the_app(server, host, is_app):
    for path in ("/", "/pad", "/nothing"):
        text = server.http.get(server.url + path, headers={"Host": host, **HTML}).text
        assert "</html>" in text
        marks = [it in text for it in ('rel="manifest"', "apple-touch-icon", "/js/app/")]
        assert marks == [is_app] * 3


def test_what_the_worker_keeps_is_the_same_for_everyone(server):
    script = get(server, "/sw.js")
    assert script.headers["Cache-Control"] == "no-cache"
    release = json.loads(re.search("const RELEASE = (.*);", script.text)[1])
    assert f"{release['static']}/js/pad/outbox.js" in release["files"]
    player = {"Authorization": f"Bearer {Client.host(server).token}"}
    for path in (release["offline"], *release["files"]):
        theirs = get(server, path, **player)
        assert "Set-Cookie" not in theirs.headers
        assert theirs.content == get(server, path).content
