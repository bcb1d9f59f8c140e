"""A friend far away, before and after the public address changes."""

import os
import shutil
import signal

from playwright.sync_api import expect

from run import BROWSERS
from tests.browser.person import PHONE, Person
from tests.support.sharing import SharedServer


def test_one_message_brings_a_guest_back_to_their_seat(browser, tmp_path):
    with SharedServer(tmp_path) as server:
        rules = f"MAP *.trycloudflare.com 127.0.0.1:{server.edge_port}, MAP * ~NOTFOUND"
        flags = [f"--host-resolver-rules={rules}, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
        with browser.browser_type.launch(executable_path=on_path, args=flags) as chromium:
            host = Person(chromium, server).open(server.url)
            ann = Person(chromium, server, PHONE, ignore_https_errors=True)
            old = server.public()
            host.press("Open a table for friends")
            invitation = host.page.get_by_label("Invite link", exact=True)
            link = invitation.input_value()
            assert link.startswith(f"{old}/t/")
            ann.open(link).page.get_by_label("Your name").fill("Ann")
            ann.press("Join")
            expect(host.app).to_contain_text("Ann")

            server.set_weather("dropped")
            expect(host.app).to_contain_text("The public link is down")
            os.kill(server.tunnel_pid, signal.SIGKILL)
            server.set_weather("fine")
            moved = link.replace(old, server.public(other_than=old))
            expect(invitation).to_have_value(moved)

            host.page.get_by_role("link", name="Bring them back").click()
            message = host.page.get_by_label("Message").input_value()
            ann.open(message.partition("Ann: ")[2])
            ann.double_tap("Yes, that's me")
            ann.page.wait_for_url(moved)
            expect(ann.page.get_by_role("listitem").filter(has_text="Ann")).to_contain_text("you")
            expect(host.page.get_by_text("Nobody is waiting for a link")).to_be_visible()
            assert host.errors + ann.errors == []
