import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.person import DESKTOP, PHONE, PHONE_SIDEWAYS
from tests.support.staging import small_table

HANDS = ["12-5 5-5 5-3 1-2", "12-4 6-7 8-9 6-8"]


def test_the_rules_page_follows_the_tables_options(server, person):
    house = {"marker_off": "any_play", "double_blank": 50, "blank": 25, "double_factor": 2}
    north, _ = small_table(server, HANDS, rules=house)
    reader = person(server, PHONE).open(f"/t/{north.code}/rules")
    for words in ("dealt 4 tiles", "set aside", "on any train.", "30 + 16 + 50 = 96", "never see"):
        expect(reader.page.locator("main")).to_contain_text(words)
    expect(reader.page.locator(".picture .domino")).to_have_count(16)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert violations(reader.page) == []


def test_each_preset_has_its_own_rules_page(server, person):
    reader = person(server).open("/rules")
    reader.sees("12 tiles with 2 to 7 players, 10 with 8")
    expect(reader.page.get_by_text("Your first turn is different")).to_have_count(0)
    reader.page.get_by_role("link", name="Express").click()
    reader.sees("Your first turn is different")
    assert violations(reader.page) == []
    reader.open("/rules?preset=quick").sees("no preset")


def test_the_lobby_says_how_long_each_preset_takes(server, person):
    host = person(server, PHONE).open()
    host.press("Open a table for friends")
    timed = host.page.get_by_role("radio", name=re.compile(r"about \d.* (minutes|hour)"))
    expect(timed).to_have_count(5)
    host.page.get_by_role("link", name="How to play").click()
    host.sees("How this table plays")


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS, DESKTOP])
def test_a_tip_hides_nothing_in_play_and_goes_for_good(server, person, size):
    north, _ = small_table(server, HANDS)
    learner = person(server, size, remembers={"tips": {}}).sit_as(north)
    tip = learner.page.locator(".tip")
    expect(tip).to_contain_text("Plan a chain")
    box = tip.bounding_box()
    assert box["y"] + box["height"] <= learner.page.locator(".prompt").bounding_box()["y"]
    assert tip.locator("span").bounding_box()["height"] <= box["height"]
    for end in learner.page.locator("[data-end]").all():
        end = end.bounding_box()
        assert end["y"] + end["height"] <= box["y"] or end["x"] + end["width"] <= box["x"]
    assert violations(learner.page) == []
    tip.click()
    expect(tip).to_have_count(0)
    learner.sit_as(north)
    expect(tip).to_have_count(0)


def test_the_double_and_the_marker_are_taught_when_they_matter(server, person):
    hands = ["12-5 5-5 1-2 1-3", HANDS[1]]
    north, _ = small_table(server, hands, "12-5@0 12-4@1", pile="0-1")
    learner = person(server, PHONE, remembers={"tips": {"chain": "ELSEWHERE/1"}}).sit_as(north)
    tip = learner.page.locator(".tip")
    expect(tip).to_have_count(0)
    learner.lay("5-5", 0)
    expect(tip).to_contain_text("An open double")
    learner.press("Draw")
    learner.press("Pass")
    expect(tip).to_contain_text("Your marker lets anyone")


def test_the_tip_to_plan_goes_once_there_is_a_plan(server, person):
    north, _ = small_table(server, HANDS)
    learner = person(server, PHONE, remembers={"tips": {}}).sit_as(north)
    learner.sees("Plan a chain")
    learner.press("Arrange my longest train")
    expect(learner.page.locator(".tip")).to_have_count(0)


def test_a_host_without_a_name_is_asked_for_one(server, person):
    host = person(server, PHONE).open()
    host.press("Open a table for friends")
    question = host.page.get_by_label("What should friends call you?")
    expect(question).to_be_in_viewport()
    question.fill("North")
    host.press("Save")
    expect(host.page.locator(".players")).to_contain_text("North")
    expect(question).to_have_count(0)
