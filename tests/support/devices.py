"""A token, and what its holder can ask about themselves."""

from mexican_train.identity.codes import new_token


class Device:
    def __init__(self, server, token=None):
        self.server, self.token = server, token or new_token()

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}", "Cookie": ""}

    def send(self, method, path, **body):
        url = f"{self.server.url}/api{path}"
        return self.server.http.request(method, url, json=body or None, headers=self.headers)

    def status(self, method, path, **body):
        return self.send(method, path, **body).status_code

    def do(self, method, path, **body):
        response = self.send(method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def history(self):
        return self.do("GET", "/me")

    def id(self):
        return next(it["id"] for it in self.do("GET", "/me/devices")["devices"] if it["is_this"])

    def link(self, **settings):
        return self.do("POST", "/me/link", settings=settings)["secret"]

    def join(self, secret):
        return self.do("POST", "/me/join", secret=secret)
