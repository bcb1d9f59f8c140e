"""Hints and reviews, in the page."""

import json

import pytest
from playwright.sync_api import expect

from mexican_train import fast
from tests.browser.axe import violations
from tests.browser.person import PHONE, play_round
from tests.support.programs import needed
from tests.support.staging import Stage, small_table

COMPILING = {"timeout": 300_000}


@pytest.fixture(autouse=True)
def _numba():
    needed(fast.is_available(), "Numba")


def test_a_round_is_played_and_then_reviewed(server, person):
    [north] = (
        Stage(["North", "Piston:chain", "Whistle:chain", "Caboose:chain"], seed=3).deal().on(server)
    )
    player = person(server, PHONE).sit_as(north)
    play_round(player)
    history = north.view()["history"]
    [result] = north.do("GET", "/rounds")
    player.page.get_by_role("link", name="Review this round").click()

    hands = player.page.locator(".face-up")
    expect(hands).to_have_count(4, **COMPILING)
    assert all(hand.locator(".domino").count() >= 11 for hand in hands.all())
    expect(player.page.locator(".board .domino")).to_have_count(1)
    player.press("Forward one move")
    expect(player.page.locator(".board .domino")).to_have_count(1 + ("@" in history[0]["move"]))
    player.page.get_by_role("slider").fill(str(len(history)))
    player.sees("The round ends here.")
    assert [hand.locator(".domino").count() for hand in hands.all()] == list(
        map(len, result["hands"])
    )

    # Always taking the first tile on offer is bad play, so the coach has something to say.
    expect(player.page.get_by_text("What mattered")).to_be_visible(**COMPILING)
    player.page.locator(".mattered button").first.click()
    expect(player.page.locator(".verdict")).to_contain_text("A mistake: it cost")
    expect(player.page.locator(".verdict")).to_contain_text("Better: ")
    expect(player.page.locator("#caption")).to_contain_text("Next: You played")
    assert violations(player.page) == []


def test_the_page_opens_a_record_and_says_what_is_wrong_with_a_broken_one(server, person):
    north, _ = Stage(["North", "<b>South</b>"], {"preset": "short"}).rounds(2).on(server)
    record = json.dumps(north.do("GET", "/record"))
    reader = person(server).open()
    reader.page.get_by_role("link", name="Review a saved match").click()

    def upload(data):
        file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
        reader.page.get_by_label("A game record").set_input_files(file)

    upload(record[:200].encode())
    expect(reader.page.get_by_role("alert")).to_contain_text(
        "not valid JSON at line 1", **COMPILING
    )
    upload(record.encode("utf-16"))
    reader.page.get_by_label("Round", exact=True).select_option(label="2: the 8-8")
    expect(reader.page.locator('.board [data-tile="8-8"]')).to_be_visible()
    reader.sees("<b>South</b>")


def test_a_hint_picks_a_tile_and_says_why_unless_help_is_off(server, person):
    north, south = small_table(server, ["12-5 5-9 9-8 8-7 12-1", "12-2 4-3 7-7 6-6 10-0"])
    assert south.refusal("POST", "/hint", version=1) == (409, "it is North's turn")
    player = person(server, PHONE).sit_as(north)
    player.press("Hint")
    expect(player.page.locator(".tip")).to_contain_text("Play the 12-", **COMPILING)
    expect(player.page.locator('.held[aria-pressed="true"]')).to_have_count(1)
    player.page.locator(".tip").click()
    north.do("PATCH", help=False)
    expect(player.button("Hint")).to_be_hidden()
    assert north.refusal("POST", "/hint", version=1)[0] == 403
