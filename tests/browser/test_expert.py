"""What the pages say of an expert that is compiling, late, or can't run."""

import pytest
from playwright.sync_api import expect

from mexican_train import fast
from tests.browser.person import PHONE
from tests.server.test_expert import expert_to_choose
from tests.support.client import Client
from tests.support.experts import AT_START, PUPPET, broken_numba, patched_everywhere
from tests.support.server import Server

pytestmark = pytest.mark.skipif(not fast.is_installed(), reason="needs Numba")


def test_a_stand_in_is_chosen_labelled_and_sent_away(person, tmp_path):
    (tmp_path / "compiling").touch()
    with patched_everywhere(tmp_path, PUPPET) as server:
        north = person(server, PHONE).sit_as(expert_to_choose(server))
        plate = north.page.locator("#plate-1")
        north.sees("getting ready, just this once: 40%")
        expect(north.page.locator("progress")).to_have_js_property("value", 40)

        north.page.route("**/stand-in", lambda route: route.abort(), times=1)
        north.press("Let Strong stand in")
        expect(north.page.locator("#notice")).not_to_be_empty()
        expect(plate).not_to_contain_text("stand-in")
        north.button("Let Strong stand in").dblclick()
        expect(plate).to_contain_text("stand-in")
        expect(north.button("Let Strong stand in")).to_be_hidden()
        expect(north.page.get_by_role("dialog")).to_be_hidden()

        (tmp_path / "compiling").unlink()
        north.press("Bring in the Expert")
        expect(plate).not_to_contain_text("stand-in")

        (tmp_path / "late").touch()
        north.sit_as(expert_to_choose(server))
        expect(plate).to_contain_text("thinking")
        expect(north.button("Let Strong stand in")).to_be_hidden()


def test_a_broken_numba_is_explained_in_the_lobby_and_at_a_stored_table(person, tmp_path):
    with Server(tmp_path / "tables.db", env=AT_START | broken_numba(tmp_path)) as server:
        north = person(server, PHONE).sit_as(Client.host(server))
        north.sees("installed but fails to load")
        expect(north.button("Add a bot: Strong")).to_be_visible()
        expect(north.button("Add a bot: Expert")).to_be_hidden()

        north.sit_as(expert_to_choose(server))
        north.sees("installed but fails to load")
        north.press("Let Strong stand in")
        expect(north.page.locator("#plate-1")).to_contain_text("stand-in")
