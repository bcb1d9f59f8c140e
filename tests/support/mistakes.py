"""A short round in which the coach finds mistakes."""

from tests.support.staging import Stage


def badly_played(**rules):
    rules = {"set": 9, "engines": [9], "hand": 12, **rules}
    return Stage(["North", "Piston:chain"], rules, seed=1).deal().play(level="random")


def mistakes_of(client):
    """In the first seat's first round, the dearest first."""
    url = f"{client.server.url}/api/tables/{client.code}/ratings"
    review = client.server.http.get(url, headers=client.headers, timeout=300).json()
    return sorted((it for it in review["decisions"] if it["mistake"]), key=lambda it: -it["loss"])
