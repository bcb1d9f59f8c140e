"""Someone using the pages in WebKit, Safari's engine, through the W3C WebDriver protocol."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress

import httpx2

from tests.support.programs import needed
from tests.support.server import eventually

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
ENTER = "\ue007"

# WebDriver has no event for an error in a page, so each page keeps its own list.
WATCH = """
if (window.errors) return;
window.errors = JSON.parse(sessionStorage.errors ?? "[]");
const note = (error) => (sessionStorage.errors = JSON.stringify((errors = [...errors, error])));
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
FIND = """
const [selector, name] = arguments;
const names = (it) => [it.ariaLabel, it.innerText, it.labels?.[0]?.innerText];
return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].find(
  (it) => it.getClientRects().length && !it.disabled
    && (name === null || names(it).some((text) => text?.trim() === name)));
"""
# A tap can miss while the page is still moving, so its target notes when one arrives. The page
# drops a tap that comes faster than a person's could, unless there was typing just before.
AIM = """
sessionStorage.removeItem("hit");
arguments[0].addEventListener("click", () => (sessionStorage.hit = "yes"), { once: true });
dispatchEvent(new Event("beforeinput"));
"""
MOVED = {"stale element reference", "element click intercepted", "element not interactable"}


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def screen():
    """The name of a display that nobody sees, since this WebKit can't run without one."""
    command = [needed(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with _running([*command, "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def webkit(display, origin):
    """A `Visitor` with a browser of their own."""
    program = needed(shutil.which("WebKitWebDriver"), "WebKitWebDriver (webkit2gtk-driver)")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without a graphics card, compositing is done in software and takes both cores.
        env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "LANG": "C.UTF-8"}
        with (
            _running([program, f"--port={port}"], env=env, stdout=subprocess.DEVNULL),
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
        ):
            eventually(lambda: _is_listening(http))
            visitor = Visitor(http, origin)
            try:
                yield visitor
            finally:
                visitor.ask("DELETE", "")


def _is_listening(http):
    with suppress(httpx2.ConnectError):
        return http.get("/status").is_success
    return False


class RedrawnError(Exception):
    """The page changed between finding something and using it."""


class Visitor:
    def __init__(self, http, origin):
        self._http, self._origin, self._session = http, origin, "/session"
        self._session += "/" + self.ask("POST", "", capabilities={})["sessionId"]

    def ask(self, method, path, **body):
        answer = self._http.request(
            method, self._session + path, json=body if method == "POST" else None
        )
        value = answer.json()["value"]
        if answer.is_error and value["error"] in MOVED:
            raise RedrawnError
        assert answer.is_success, value
        return value

    def run(self, script, *arguments):
        return self.ask("POST", "/execute/sync", script=script, args=arguments)

    def open(self, path="/"):
        self.ask("POST", "/url", url=path if "://" in path else self._origin + path)
        self.run(WATCH)
        return self

    def reload(self):
        self.ask("POST", "/refresh")
        self.run(WATCH)

    def resize(self, size):
        self.ask("POST", "/window/rect", width=size[0], height=size[1])

    @property
    def errors(self):
        return json.loads(self.run("return sessionStorage.errors ?? '[]'"))

    def find(self, selector, name=None):
        self.run(WATCH)
        found = self.run(FIND, selector, name)
        return found and found[ELEMENT]

    def _middle_of(self, selector):
        box = eventually(lambda: self.read(selector, "it.getBoundingClientRect().toJSON()"))[0]
        return {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}

    def _use(self, selector, name, action):
        def attempt():
            with suppress(RedrawnError):
                return (element := self.find(selector, name)) and action(element)
            return False

        eventually(attempt)

    def _click(self, element):
        self.run(AIM, {ELEMENT: element})
        self.ask("POST", f"/element/{element}/click")
        return self.run("return sessionStorage.hit")

    def tap(self, selector, name=None):
        self._use(selector, name, self._click)

    def press(self, name):
        self.tap("button, a, summary", name)

    def drag(self, selector, onto):
        start, end = ({"type": "pointerMove", **self._middle_of(it)} for it in (selector, onto))
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [start, down, {**start, "y": start["y"] - 20}, end, up]
        self.ask("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, label, text):
        def send(element):
            self.ask("POST", f"/element/{element}/value", text=text)
            return True

        self._use("input, textarea", label, send)

    def read(self, selector, expression="it.innerText"):
        script = f"return [...document.querySelectorAll(arguments[0])].map((it) => {expression})"
        return self.run(script, selector)

    def sees(self, text):
        eventually(lambda: text in "".join(self.read("body")))
