"""A mistake is tried again from its review, and comes back as practice until it is put right."""

import json
import re

import pytest
from playwright.sync_api import expect

from mexican_train import Move, fast
from tests.browser.axe import violations
from tests.browser.person import PHONE, play_round
from tests.support.mistakes import badly_played, mistakes_of
from tests.support.programs import needed


@pytest.fixture(autouse=True)
def _numba():
    needed(fast.is_available(), "Numba")


def make(player, move):
    player.sees("Choose afresh.")
    expect(player.button("Hint")).to_be_hidden()
    move = Move.parse(move)
    player.lay(move.tile.upright(), move.train)


def test_a_mistake_is_retried_and_then_practised(server, person):
    [north] = badly_played().on(server)
    worst, second, *_ = mistakes_of(north)
    player = person(server, PHONE).sit_as(north)
    player.page.get_by_role("link", name="Review this round").click()
    player.page.locator(".mattered button").first.click()
    player.press("Try it again")
    make(player, worst["played"])
    player.sees("That is the move you made before.")
    player.page.reload()
    player.sees(f"Better: {worst['advice']}")
    assert violations(player.page) == []
    player.press("Play on")
    play_round(player)
    player.sees(f"and {north.view()['totals'][0]} the first time")
    expect(player.button("Rematch")).to_be_hidden()

    player.open("/practice")
    exercises = player.page.locator(".exercises li")
    expect(exercises).to_have_count(3)
    expect(exercises.first).to_contain_text(re.compile(rf"move {worst['index'] + 1}(?!\d)"))
    assert violations(player.page) == []
    player.context.set_offline(True)
    exercises.first.get_by_role("button").click()
    player.sees("The server can't be reached just now.")
    player.context.set_offline(False)
    exercises.first.get_by_role("button").click()
    make(player, worst["best"])
    player.sees("Right: that is the coach's choice too.")
    player.page.get_by_role("link", name="More practice").click()
    player.sees("You have put 1 mistake right.")
    expect(exercises.first).to_contain_text(re.compile(rf"move {second['index'] + 1}(?!\d)"))


@pytest.mark.parametrize("way_in", ["record", "link"])
def test_a_browser_that_has_never_played_retries_a_decision(server, person, way_in):
    [north] = badly_played().on(server)
    worst, reader = mistakes_of(north)[0], person(server, PHONE)
    if way_in == "record":
        data = json.dumps(north.do("GET", "/record")).encode()
        file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
        reader.open("/review").page.get_by_label("A game record").set_input_files(file)
    else:
        reader.open(f"/t/{north.code}/review")
    reader.press("North")
    reader.button("Try it again").dblclick(timeout=60_000)
    reader.page.wait_for_url(re.compile(r"/t/[^/]+$"), timeout=60_000)
    make(reader, worst["best"])
    reader.sees("Right: that is the coach's choice too.")
