"""Three days of daily deals, against the real expert and coach."""

import re

import pytest
from playwright.sync_api import expect

from mexican_train import fast
from mexican_train.server.callers import COOKIE
from tests.browser.person import PHONE, play_round
from tests.support import client
from tests.support.daily import SHORT, Player, set_clock
from tests.support.experts import patched_everywhere
from tests.support.server import eventually

pytestmark = pytest.mark.skipif(not fast.is_installed(), reason="needs Numba")

SLOW = {"timeout": 300_000}  # on a cold machine the expert and the coach compile first


def test_three_days_of_daily_deals_and_then_a_missed_one(person, tmp_path):
    with patched_everywhere(tmp_path, SHORT) as server:
        north = person(server, PHONE, timezone_id="Pacific/Auckland", locale="en-GB")
        page, card = north.page, north.page.locator("#daily")

        def morning_of(day):
            """In Auckland, while by UTC it is still the day before."""
            set_clock(tmp_path, moment := f"2031-03-{day - 1}T19:00")
            page.clock.set_system_time(f"{moment}:00Z")
            north.open()

        hands = []
        for count, day in enumerate((11, 12, 13), start=1):
            morning_of(day)
            rival = Player(server).sit(f"2031-03-{day}")
            dealt = rival.view()["hand"]
            eventually(lambda it=rival: it.view()["expert"]["state"] == "ready", 300)
            north.button("Play today's deal").dblclick()
            expect(north.app).to_have_attribute("data-status", "playing")
            [token] = (it["value"] for it in north.context.cookies() if it["name"] == COOKIE)
            own = Player(server, token).sit(f"2031-03-{day}")
            assert page.url.endswith(own.code)
            assert own.view()["hand"] == dealt
            hands.append(tuple(dealt))
            own.do("PATCH", pace="instant")
            if day == 12:  # leave it, and come back
                north.open().page.get_by_role("link", name="Finish today's deal").click()
                theirs = client.play_round(rival)["totals"][0]
            expect(north.button("Hint")).to_be_hidden()
            play_round(north)

            figures = page.locator(".daily-result dd")
            expect(figures).to_have_text([re.compile(r"\d")] * 3, **SLOW)
            points, expert = own.view()["totals"][0], own.do("GET", "/daily/expert")["points"]
            lost = own.do("GET", "/ratings")["lost"]
            assert list(map(float, figures.all_inner_texts())) == pytest.approx(
                [points, expert, lost], abs=0.051
            )
            north.sees(f"The other score is {theirs}." if day == 12 else "Nobody else here")
            expect(north.button("Rematch")).to_be_hidden()
            line = page.get_by_label("A line to share").input_value()
            assert line.startswith(f"Mexican Train, {day} March 2031. I ")
            assert f"Streak: {count} day" in line
            assert own.code not in line
            assert not re.search(r"\d-\d", line)

            north.open()
            expect(card).to_contain_text(f"You scored {points} point")
            expect(card).to_contain_text(f"Your streak is {count} day")
            expect(north.button("Play today's deal")).to_be_hidden()
        assert len(set(hands)) == 3
        expect(page.locator("#finished strong")).to_have_text(["Daily deal"] * 3)

        morning_of(14)
        expect(card).to_contain_text("Your streak is 3 days")
        with page.expect_response("**/api/daily/2031-03-15") as answer:
            morning_of(15)
        assert answer.value.json()["streak"] == 0
        expect(north.button("Play today's deal")).to_be_visible()
