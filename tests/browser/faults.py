"""Making one of a page's requests fail, in each way that it can."""

import re
from contextlib import contextmanager

from tests.support.server import eventually

UNSENT, UNHEARD, BROKEN, REFUSED = "unsent", "unheard", 503, 409

# What the page has to say about each.
REASONS = {
    UNSENT: "The server can't be reached just now.",
    UNHEARD: "The server can't be reached just now.",
    BROKEN: "The disk is full.",
    REFUSED: "Not just now.",
}


@contextmanager
def failing(player, server, request, fault):
    """Meanwhile each `request`, such as "POST /moves", fails. An unheard one is done first."""
    method, _, path = request.partition(" ")
    address = re.compile(rf"/api(/tables/\w+)?{re.escape(path)}(\?|$)")
    failed = []

    def fail(route):
        sent = route.request
        if sent.method != method:
            return route.fallback()
        if fault == UNHEARD:
            url = sent.url.replace(player.origin, server.url)
            cookie = "; ".join(f"{one['name']}={one['value']}" for one in player.context.cookies())
            headers = {"Cookie": cookie, "Content-Type": "application/json"}
            done = server.http.request(method, url, content=sent.post_data, headers=headers)
            assert done.status_code == 200 or failed, done.text
        failed.append(sent)
        if fault in (UNSENT, UNHEARD):
            return route.abort()
        return route.fulfill(status=fault, json={"detail": REASONS[fault]})

    player.page.route(address, fail)
    yield
    eventually(lambda: failed or player.page.wait_for_timeout(10))
    player.page.unroute(address, fail)
