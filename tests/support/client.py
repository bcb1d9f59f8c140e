"""A program at a table, as the API's users write one."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.server import eventually


class Client:
    def __init__(self, server, code=None, token=None):
        self.server, self.code, self.token = server, code, token

    @classmethod
    def host(cls, server, name="North", **table):
        return cls(server)._sit("", {"name": name, "pace": "instant", **table})

    def guest(self, name="South", **details):
        return Client(self.server, self.code)._sit("/join", {"name": name, **details})

    def spectator(self):
        return Client(self.server, self.code)

    def _sit(self, path, body):
        seated = self.do("POST", path, **body)
        self.code, self.token, self.seat = seated["code"], seated["token"], seated["seat"]
        return self

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path="", **body):
        url = f"{self.server.url}/api/tables{f'/{self.code}' if self.code else ''}{path}"
        # The empty cookie keeps one client's token from reaching the next through the jar.
        headers = {**self.headers, "Cookie": ""}
        return self.server.http.request(method, url, json=body or None, headers=headers)

    def do(self, method, path="", **body):
        response = self.request(method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, method, path="", **body):
        response = self.request(method, path, **body)
        return response.status_code, response.json().get("detail")

    def view(self):
        return self.do("GET")

    def start(self):
        return self.do("POST", "/start")

    def move(self, move=None):
        view = self.view()
        return self.do("POST", "/moves", version=view["version"], move=move or view["legal"][0])

    def view_when(self, condition):
        return eventually(lambda: condition(view := self.view()) and view)

    @contextmanager
    def live(self, query=""):
        """Gives a function that returns the next view."""
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live{query}"
        with connect(url, additional_headers=self.headers, proxy=None, max_queue=None) as socket:
            yield lambda: json.loads(socket.recv(timeout=20))


def play_round(*clients):
    """Make each client's first legal move until the round ends. Returns the first one's view."""

    def step():
        for client in clients:
            view = client.view()
            while view["legal"]:
                view = client.do("POST", "/moves", version=view["version"], move=view["legal"][0])
        return view["status"] != "playing"

    eventually(step, 120)
    return clients[0].view()
