"""Every request of the front page fails. It says so, and trying again works."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.faults import BROKEN, REASONS, REFUSED, UNHEARD, UNSENT, failing
from tests.browser.person import PHONE
from tests.support.client import Client

RULES = {"rules": {"preset": "short"}}


def test_what_could_not_be_fetched_is_named_and_can_be_asked_for_again(server, person):
    player = person(server, PHONE, remembers=RULES).sit_as(Client.host(server))
    for request, fault, missing, found in [
        ("GET /me", UNSENT, "Your matches can't be listed.", "Carry on"),
        ("POST /me/rules", BROKEN, "Your rules can't be shown.", "Your rules: Short"),
    ]:
        with failing(player, server, request, fault):
            player.open().sees(f"{missing} {REASONS[fault]}")
        player.press("Try again")
        player.sees(found)
        expect(player.button("Try again")).to_be_hidden()


def test_rules_that_cannot_be_played_are_not_dropped_in_silence(server, person):
    player = person(server, PHONE, remembers={"rules": {"preset": "gone"}}).open()
    player.sees("Your rules can't be played, so new tables are classic.")


@pytest.mark.parametrize("last", [UNSENT, UNHEARD])
def test_one_table_is_opened_however_many_tries_it_takes(server, person, last):
    player = person(server, PHONE, remembers=RULES).open()
    player.sees("Your rules: Short")
    for button, request, fault in [
        ("Use this device as a shared screen", "POST /screens", UNSENT),
        ("Open a table for friends", "POST /tables", REFUSED),
        ("Play against bots", "POST /me/rules", BROKEN),
        ("Play against bots", "POST /tables", UNSENT),
        ("Play against bots", "POST /start", REFUSED),
        ("Play against bots", "POST /start", last),
    ]:
        with failing(player, server, request, fault):
            player.press(button)
            expect(player.page.locator("#problem")).to_have_text(REASONS[fault])
    player.press("Play against bots")
    expect(player.page).to_have_url(re.compile("/t/"))
    expect(player.app).to_have_attribute("data-status", "playing")
    expect(player.open().page.locator("#unfinished li")).to_have_count(1)
