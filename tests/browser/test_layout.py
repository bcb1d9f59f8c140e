"""Everything is in sight, from a phone to a television."""

import pytest
from playwright.sync_api import expect

from tests.browser.geometry import (
    FONTS,
    SIZES,
    faults,
    faults_at_every_size,
    resize,
    smallest_side,
    use_font,
)
from tests.browser.person import DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET, TALL_PHONE
from tests.support.staging import Stage, small_table

NAMES = [
    "Great-Aunt Maximiliana W",
    "Grandma Wilhelmina-Rose",
    "W" * 24,
    "Bartholomew Montgomery",
    "Cousin Wolfgang Amadeus",
    "Jo",
    "Uncle Maximilian",
    "Mademoiselle Marguerite",
]


def late_in_a_round(players):
    stage = Stage(NAMES[:players], {"hand": 10}, seed=1).rounds(1).deal()
    return stage.play(lambda table: len(table.played) >= 7 * players + 10 and table.turn == 0)


def holding(count, players, top=""):
    return Stage(NAMES[:players], {"set": 18, "start": "set_aside", "hand": count}).deal(top)


@pytest.mark.parametrize(("players", "larger"), [(2, False), (4, False), (8, False), (8, True)])
def test_late_in_a_round_everything_is_in_sight(server, person, players, larger):
    client = late_in_a_round(players).on(server)[0]
    view = client.view()
    page = person(server, PHONE, remembers={"larger": larger}).sit_as(client).page
    expect(page.locator(".end b")).to_have_count(players + 1)
    marked = [t for t in view["round"]["trains"] if t["marked"] or not t["id"].isdigit()]
    expect(page.locator(".end .marker")).to_have_count(len(marked))
    assert faults_at_every_size(page) == []


def test_the_measuring_notices_a_tile_out_of_place(server, person):
    page = person(server).sit_as(late_in_a_round(4).on(server)[0]).page
    page.evaluate("""() => {
      const [first, second] = document.querySelectorAll("[data-end]");
      first.style.cssText = second.style.cssText;
    }""")
    assert any("overlaps" in fault for fault in faults(page))


def test_everything_stays_in_sight_during_a_drag(server, person):
    page = person(server, PHONE).sit_as(late_in_a_round(8).on(server)[0]).page
    for size in SIZES:
        resize(page, size)
        page.locator(".held").first.hover()
        page.mouse.down()
        page.locator(".held").last.hover()
        expect(page.locator(".ghost")).to_be_visible()
        assert faults(page) == [], size
        page.mouse.up()


def test_an_open_double_a_long_prompt_and_a_notice_hide_nothing(server, person):
    hands = ["12-5 5-5 1-2", "12-3 0-1 0-2"]
    names = ("W" * 24, NAMES[0])
    owner, other = small_table(server, hands, pile="0-3 0-4", names=names, rules={"hand": 3})
    while not owner.view()["round"]["open_doubles"] or not other.view()["legal"]:
        (owner if owner.view()["legal"] else other).move()
    page = person(server, PHONE).sit_as(other).page
    expect(page.locator(".flag")).to_be_visible()
    expect(page.locator(".prompt button")).to_have_count(2)
    # Set directly, as a real notice would be gone before every size was measured.
    page.evaluate("""async () => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { update } = await import(new URL("state.js", main));
      update({ notice: "A notice that runs to some length. ".repeat(3) });
    }""")
    expect(page.locator("#notice")).to_contain_text("some length")
    assert faults_at_every_size(page) == []


@pytest.mark.parametrize("rounds", [0, 1, 13], ids=["lobby", "round over", "match over"])
@pytest.mark.parametrize("path", ["", "/screen"])
def test_a_notice_covers_no_button_between_rounds(server, person, rounds, path):
    north, south = Stage(["North", "South"]).rounds(rounds).on(server)
    player = person(server, PHONE).sit_as(north, path)
    for size in (PHONE, PHONE_SIDEWAYS, DESKTOP):
        resize(player.page, size)
        south.do("POST", "/chat", text=f"Is that screen really {size[0]} wide?")
        expect(player.notice).to_contain_text(str(size[0]))
        assert faults(player.page) == []


@pytest.mark.parametrize("font", FONTS)
def test_the_news_of_a_move_leaves_the_board_where_it_is(server, person, font):
    hands = ["1-2 0-1 0-2", "12-3 12-4 0-5"]
    north, south = small_table(server, hands, "draw", "0-3", names=("Grandma Rose", "South"))
    north.view()  # or a server older than a minute counts them as gone
    player = person(server, TABLET).sit_as(south)
    use_font(player.page, font)
    resize(player.page, PHONE)
    # With this button beside it, the waiting line has the least room.
    expect(player.button("Nudge")).to_be_visible()
    before = player.train(1).bounding_box()
    north.move("pass")
    expect(player.notice).to_have_text("Grandma Rose passed and put a marker on their train.")
    assert player.train(1).bounding_box() == before


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_notice_moves_no_button_from_under_a_finger(server, person, size):
    north, south = small_table(server, ["1-2 0-1", "12-3 12-4"])
    player = person(server, size).sit_as(north)
    before = player.button("Draw").bounding_box()
    south.do("POST", "/chat", text="Who wants tea, and who wants cocoa?")
    expect(player.notice).to_contain_text("cocoa")
    assert player.button("Draw").bounding_box() == before


@pytest.mark.parametrize("font", FONTS)
def test_the_top_bar_holds_a_way_home_and_a_clock_that_runs_or_is_paused(server, person, font):
    stage = Stage(["North", "South"]).rounds(11).deal()
    north, south = stage.on(server)
    south.view()
    player = person(server, PHONE).sit_as(north)
    use_font(player.page, font)

    def misfits():
        return player.page.locator(".top-bar > *:visible").evaluate_all("""all => all
          .filter(it => it.scrollWidth > it.clientWidth || it.getBoundingClientRect().bottom > 45
            || it.getBoundingClientRect().right > innerWidth)
          .map(it => it.outerHTML)""")

    assert misfits() == []
    north.do("PATCH", "", clock=180)
    expect(player.page.locator(".brief-title")).to_have_text("12/13")
    assert misfits() == []
    player.page.locator("button.clock").click()
    expect(player.button("Paused. Restart the clock")).to_be_visible()
    assert misfits() == []
    player.page.get_by_role("link", name="Front page").click()
    player.sees("Play against bots")


def test_a_long_question_and_a_last_tile_are_shown_whole(server, person):
    hands = ["12-9 0-2", "12-11 1-2", "12-4 9-3"]
    names = ("W" * 24, "Jo", NAMES[0])
    first, second, third = small_table(server, hands, pile="0-3 0-6", names=names)
    # Each starts a train; then the first two draw and pass, which marks theirs.
    for client in (first, second, third, first, first, second, second):
        client.move()
    player = person(server, PHONE, remembers={"confirm": True}).sit_as(third)
    expect(player.page.locator(".last-tile")).to_be_visible()
    player.page.locator(".held.playable").click()
    player.page.locator(".train.legal").click()
    expect(player.prompt).to_contain_text("W" * 24)
    assert faults_at_every_size(player.page) == []


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("players", [4, 8])
def test_ordinary_names_are_not_cut_short(server, person, players, font):
    names = ["North", "Caboose", "Grandma Rose", "Whistle", "Late Lucy", "Boxcar", "Jo", "Tender"]
    stage = Stage(names[:players], {"hand": 10}, seed=1).rounds(1).deal()
    player = person(server, PHONE).sit_as(stage.play(lambda table: table.turn == 1).on(server)[0])
    use_font(player.page, font)

    def cut_short(selector):
        cut = []
        for size in (PHONE_SIDEWAYS, TABLET, PHONE):
            resize(player.page, size)
            cut += player.page.locator(selector).evaluate_all("""all => all
              .filter(name => name.scrollWidth > name.clientWidth || name.textContent.includes("…"))
              .map(name => `${name.textContent} at ${innerWidth}`)""")
        return cut

    expect(player.page.locator(".name bdi")).to_have_count(players + 1)
    assert cut_short(".name bdi") == []
    player.press("Score sheet")
    expect(player.page.locator(".chart")).to_be_visible()
    assert cut_short(".score-sheet thead th, .chart text") == []


def test_a_score_sheet_taller_than_the_screen_scrolls_and_overlaps_nothing(server, person):
    player = person(server, PHONE).sit_as(late_in_a_round(8).on(server)[0])
    player.press("Score sheet")
    expect(player.page.locator("dialog summary")).to_be_visible()
    assert faults_at_every_size(player.page) == []


def test_no_line_breaks_inside_the_name_of_a_tile(server, person):
    north, _ = small_table(server, ["1-2 0-1", "12-3 12-4"], "draw", "11-10")
    player = person(server, PHONE).sit_as(north)
    expect(player.prompt).to_have_text("You drew the 11-10, which doesn't fit: pass.")
    lines = player.page.locator("#prompt").evaluate("""(prompt) => {
      prompt.style.width = "1px";
      const texts = document.createTreeWalker(prompt, NodeFilter.SHOW_TEXT);
      while (!texts.nextNode().data.includes("11-10"));
      const start = texts.currentNode.data.indexOf("11-10");
      const range = new Range();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + 5);
      return range.getClientRects().length;
    }""")
    assert lines == 1


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("planned", [False, True])
def test_24_tiles_fit_a_phone_whole_with_eight_players(server, person, planned, font):
    # No set deals 24 each to eight, so the first seat gets 23 that don't fit, and draws.
    misfits = [f"{low}-{high}" for low in (0, 1) for high in range(low, 18)]
    client = holding(23, 8, " ".join(misfits)).moves("draw").on(server)[0]
    if planned:
        tiles = client.view()["hand"]
        client.do("PUT", "/arrangement", round=1, chains=[tiles[:13]], spares=tiles[13:])
    page = person(server, PHONE).sit_as(client).page
    expect(page.locator(".held")).to_have_count(24)
    use_font(page, font)
    for size in (PHONE_SIDEWAYS, TALL_PHONE, PHONE):
        resize(page, size)
        expect(page.locator(".hand.scrolls")).to_have_count(0)
        expect(page.locator(".total:visible")).to_have_count(8)
        assert smallest_side(page, ".held") >= (35 if size == PHONE_SIDEWAYS else 44)
        assert faults(page) == []


@pytest.mark.parametrize("larger", [False, True])
def test_each_of_46_tiles_can_be_reached(server, person, larger):
    client = holding(46, 4).on(server)[0]
    page = person(server, PHONE, remembers={"larger": larger}).sit_as(client).page
    for size in SIZES:
        resize(page, size)
        reached = page.locator(".held").evaluate_all("""all => all.filter(held => {
          held.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = held.getBoundingClientRect();
          return held.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length""")
        assert reached == 46
        assert smallest_side(page, ".held") >= (44 if larger else 31)
        assert faults(page) == [], size


@pytest.mark.parametrize("players", [2, 4])
def test_46_tiles_fit_a_phone_whole_and_upright_each_takes_a_finger(server, person, players):
    page = person(server, PHONE).sit_as(holding(46, players).on(server)[0]).page
    expect(page.locator(".held")).to_have_count(46)
    assert smallest_side(page, ".held") >= 43
    for size in (PHONE, PHONE_SIDEWAYS):
        resize(page, size)
        expect(page.locator(".hand.scrolls")).to_have_count(0)
        assert faults(page) == []


def test_a_hand_that_scrolls_shows_half_of_its_next_row(server, person):
    page = (
        person(server, PHONE, remembers={"larger": True}).sit_as(holding(46, 4).on(server)[0]).page
    )
    for size in (PHONE_SIDEWAYS, PHONE):
        resize(page, size)
        shown = page.locator(".hand.scrolls").evaluate("""hand => {
          const edge = hand.getBoundingClientRect().bottom;
          const rows = [...hand.querySelectorAll(".held")].map(t => t.getBoundingClientRect());
          const cut = rows.find(row => row.bottom > edge);
          return (edge - cut.top) / cut.height;
        }""")
        assert 0.3 < shown < 0.7, size


def test_any_train_opens_to_its_full_length(server, person):
    client = late_in_a_round(4).on(server)[0]
    player = person(server, PHONE).sit_as(client)
    for train in client.view()["round"]["trains"]:
        player.train(train["id"]).click()
        expect(player.page.locator("dialog[open] .domino")).to_have_count(len(train["tiles"]))
        assert faults(player.page) == []
        player.press("Close")


@pytest.mark.parametrize("rounds", [0, 2, 13], ids=["lobby", "round over", "match over"])
def test_eight_long_names_never_overflow_sideways(server, person, rounds):
    player = person(server, PHONE).sit_as(Stage(NAMES).rounds(rounds).on(server)[0])
    assert faults_at_every_size(player.page) == []
    if rounds == 2:
        player.press("Score sheet")
        assert len(player.totals_on_screen()) == 8
        assert faults_at_every_size(player.page) == []
