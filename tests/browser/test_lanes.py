"""The board on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import faults, resize
from tests.browser.person import PHONE, PHONE_SIDEWAYS, TALL_PHONE
from tests.support.staging import Stage

NAMES = ["North", "Caboose", "Grandma Rose", "Whistle", "Late Lucy", "Boxcar", "Jo", "Tender"]
PHONES = (PHONE, (375, 667), TALL_PHONE, (430, 740), PHONE_SIDEWAYS, (844, 390))

TILES_IN_LANE = """(lane) => {
  const { left, right, top, bottom } = lane.getBoundingClientRect();
  return [...document.querySelectorAll("#board > .domino")]
    .filter((tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    })
    .map((tile) => tile.dataset.tile);
}"""


def pips(tiles):
    return [sorted(tile.split("-")) for tile in tiles]


@pytest.mark.parametrize(
    ("players", "least"),
    [
        (2, {PHONE: 4, TALL_PHONE: 4, PHONE_SIDEWAYS: 4}),
        (4, {PHONE: 3, TALL_PHONE: 4, PHONE_SIDEWAYS: 3}),
        (8, {PHONE: 2, TALL_PHONE: 3, PHONE_SIDEWAYS: 2}),
    ],
)
def test_each_lane_shows_its_last_tiles_and_its_owners_total(server, person, players, least):
    stage = Stage(NAMES[:players], seed=1).rounds(2).deal()
    client = stage.play(lambda table: len(table.played) >= 7 * players + 8).on(server)[0]
    view = client.view()
    player = person(server, PHONE).sit_as(client)
    for size, count in least.items():
        resize(player.page, size)
        for train in view["round"]["trains"]:
            shown = player.train(train["id"]).evaluate(TILES_IN_LANE)
            assert pips(shown) == pips(train["tiles"][-max(count, len(shown)) :]), size
        for seat, total in enumerate(view["totals"]):
            expect(player.train(seat).get_by_text(f"{total} pts", exact=True)).to_be_visible()


@pytest.mark.parametrize("preset", [{}, {"preset": "branching"}], ids=["plain", "branching"])
@pytest.mark.parametrize("players", [3, 6, 8])
def test_with_a_double_open_everything_is_in_sight_on_any_phone(server, person, players, preset):
    stage = Stage(NAMES[:players], preset, seed=1).rounds(2).deal()
    stage.play(lambda table: len(table.played) > 35 and table.view(0).open_doubles)
    page = person(server, PHONE).sit_as(stage.on(server)[0]).page
    expect(page.locator(".train.due")).to_have_count(1)
    for size in PHONES:
        resize(page, size)
        assert faults(page) == [], size
