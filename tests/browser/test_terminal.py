from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.server import eventually
from tests.terminal.screen import Screen


def test_a_terminal_and_a_browser_play_a_round_together(person, server, tmp_path):
    host = Client.host(server, rules={"set": 6, "hand": 5})
    north = person(server).sit_as(host)
    with Screen(tmp_path, "--join", f"{server.url}/t/{host.code}", "--name", "South") as south:
        north.sees("South")
        host.start()
        expect(north.app).to_have_attribute("data-status", "playing")

        def both_move():
            if north.status == "playing":
                north.take_turn()
            return south.take_turn()

        eventually(both_move, 120)
        view = host.view()
        assert {past["seat"] for past in view["history"]} == {0, 1}
        north.press("Score sheet")
        assert north.totals_on_screen() == view["totals"]
        rows = [line.split()[:3] for line in south.text.splitlines()]
        for name, total in zip(("North", "South"), view["totals"], strict=True):
            assert [name, str(total), str(total)] in rows
