"""Moving to a new phone, and leaving for good."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect

from mexican_train import Rules
from tests.browser.axe import violations
from tests.browser.person import PHONE
from tests.support.devices import Device
from tests.support.staging import Stage

TWO_ROUNDS = {"set": 6, "engines": [6, 5]}


def saved(**changes):
    return [{"name": "Ours", "rules": Rules.from_dict(changes).to_dict()}]


def recalled(person, key):
    return json.loads(person.page.evaluate(f"localStorage.getItem('mexican-train:{key}')") or "0")


def in_mid_match(server):
    stage = Stage(["North", "South"], TWO_ROUNDS).rounds(1).deal()
    return stage.play(until=lambda table: table.turn == 0).on(server)[0]


def test_a_move_to_a_new_phone(server, person):
    client = in_mid_match(server)
    Device(server, client.token).do("POST", "/pads", players=["Gran", "Gramps"])
    old = person(server, PHONE, {"name": "North", "saved-rules": saved(set=9)}).sit_as(client)
    hand = old.hand()
    settings = old.second_tab().open("/devices")
    settings.double_tap("Add a device")
    link = settings.page.get_by_label("Or send yourself the link").input_value()

    new = person(server, PHONE, {"saved-rules": saved(set=6)}).open(link)
    new.sees("It brings 1 match and 1 score pad")
    new.page.reload()
    new.sees("Are you North?")
    assert violations(new.page) == []
    new.context.set_offline(True)
    new.press("Yes, that's me")
    new.sees("The server can't be reached")
    new.context.set_offline(False)
    new.press("Yes, that's me")
    new.sees("This device is now you")
    settings.sees("The other device is now you")
    assert "#" not in new.page.url
    assert recalled(new, "name") == "North"
    sets = {it["name"]: it["rules"]["set"] for it in recalled(new, "saved-rules")}
    assert sets == {"Ours": 6, "Ours (2)": 9}
    new.open("/pad").sees("Gran and Gramps")
    person(server, PHONE).open(link).sees("mistyped, used or out of date")

    new.open("/").page.get_by_role("link", name="Your devices").click()
    new.page.get_by_role("listitem").filter(has_text="Added").get_by_role("button").click()
    new.press("Remove it")
    expect(new.page.get_by_role("main").get_by_role("listitem")).to_have_count(1)
    assert violations(new.page) == []
    expect(old.page.locator(".held")).to_have_count(0)
    new.open(f"/t/{client.code}")
    expect(new.page.locator(".held")).to_have_count(len(hand))
    version = new.version
    assert new.take_turn()
    expect(old.app).not_to_have_attribute("data-version", str(version))


def test_a_lost_phone_is_recovered_and_then_forgotten(server, person):
    client = in_mid_match(server)
    lost = person(server, PHONE, {"name": "North"}).sit_as(client).open("/devices")
    lost.press("Make a recovery code")
    code = lost.page.locator(".secret").inner_text()

    found = person(server).open("/devices")
    found.page.get_by_label("Device code or recovery code").fill(" ".join(code.lower().split()))
    found.press("Use it")
    found.press("Yes, that's me")
    found.sees("This device is now you")
    found.open("/devices").press("Forget me")
    with found.page.expect_download() as download:
        found.press("Download it all first")
    assert f"matches/{client.code}.json" in ZipFile(download.value.path()).namelist()
    found.press("Yes, forget me")
    found.sees("You have been forgotten")
    assert not recalled(found, "name")
    assert client.view()["players"][0]["name"] == "Anon"
