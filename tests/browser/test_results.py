"""The end of a round and of a match: the count, the celebration, the story and its picture."""

import re
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.person import DESKTOP, PHONE, TELEVISION
from tests.support.staging import Stage, small_table

LONG_NAMES = [f"{letter}illiam Montgomery" for letter in "WBCDFGHM"]
HANDS, ONE_TO_GO = ["12-5 5-2", "12-1 4-3"], "12-5@0 12-1@1"
ONE_ROUND = {"engines": [12]}
MOVING = {"reduced_motion": "no-preference"}

# The words for each of some matches' scores, from a module of the table's own.
TELL = """async matches => {
  const main = document.querySelector("script[src$='table/main.js']").src;
  const { highlights } = await import(new URL("../results/telling.js", main));
  return matches.map(scores => {
    const players = scores[0].map((_, seat) => ({ name: "ABCD"[seat] }));
    return highlights({ scores, players, seats: [] }).map(each => Object.values(each).join(": "));
  });
}"""

STORIES = [
    ([[0, 9]], []),
    (
        [[0, 9], [0, 30]],
        [
            "Best round: A: 0 points in round 2, against 30.",
            "Start to finish: A: In the lead after every round.",
        ],
    ),
    (
        [[0, 9, 5], [20, 0, 1], [0, 8, 40], [0, 1, 2]],
        [
            "Best round: A: 0 points in round 3, while the rest took 48 between them.",
            "Turning point: B: Took the lead for good in round 3, from 3 points behind.",
        ],
    ),
    (
        [[7, 7], [-5, 1]],
        [
            "Best round: A: -5 points in round 2, against 1.",
            "Turning point: A: Broke a tie in round 2 to take the lead for good.",
        ],
    ),
    (
        [[0, 1, 50], [1, 0, 3], [0, 0, 70]],
        [
            "Best round: A and B: 0 points in round 3, against 70.",
            "Turning point: A and B: Drew level in the lead in round 2, closing a gap of 1 point.",
        ],
    ),
    ([[4, 4], [2, 2]], ["Start to finish: A and B: Level in the lead after every round."]),
]


def tell(server, person, matches):
    return person(server).sit_as(small_table(server, HANDS)[0]).page.evaluate(TELL, matches)


def test_the_story_has_words_for_comebacks_ties_and_one_round(server, person):
    assert tell(server, person, [scores for scores, _ in STORIES]) == [told for _, told in STORIES]


def test_the_turning_point_is_true_of_any_match(server, person):
    random = Random(1)
    shapes = [(random.randint(2, 6), random.randint(2, 4)) for _ in range(400)]
    matches = [[random.choices(range(-1, 4), k=n) for _ in range(rounds)] for rounds, n in shapes]
    for scores, (*_, told) in zip(matches, tell(server, person, matches), strict=True):
        leaders = []
        for rounds in range(1, len(scores) + 1):
            totals = dict(zip("ABCD", map(sum, zip(*scores[:rounds], strict=True)), strict=False))
            leaders.append({name for name in totals if totals[name] == min(totals.values())})
        named = set(re.findall(r"\b[A-D]\b", told))
        said = re.search(r"round (\d)", told)
        first = int(said[1]) - 1 if said else 0
        held = [named <= each if len(named) > 1 else named == each for each in leaders]
        assert named == leaders[-1]
        assert all(held[first:])
        assert first == 0 or not held[first - 1]


def test_the_count_ends_on_the_true_standings_and_is_not_repeated(server, person):
    north, *_ = Stage(["North", "East", "South", "West"], seed=3).rounds(3).on(server)
    view, player = north.view(), person(server, **MOVING)
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    player.sit_as(north).page.wait_for_selector(".tally")
    player.page.clock.run_for(50)
    order = sorted(range(4), key=view["totals"].__getitem__)
    totals = player.page.locator(".so-far b")
    earlier = [str(view["totals"][seat] - view["scores"][-1][seat]) for seat in order]
    assert totals.evaluate_all("all => all.map(total => total.dataset.running)") == earlier
    player.page.clock.resume()
    expect(player.page.locator("[data-running]")).to_have_count(0)
    expect(totals).to_have_text([str(view["totals"][seat]) for seat in order])
    rows = player.page.locator(".tally li")
    expect(rows.nth(0).get_by_role("img", name="Up 1 place")).to_be_visible()
    expect(rows.nth(1).get_by_role("img", name="Down 1 place")).to_be_visible()
    player.press("See the board")
    player.press("Summary")
    player.page.evaluate("new Promise(requestAnimationFrame)")
    expect(player.page.locator(".tally:not([data-fresh])")).to_be_visible()


def test_the_board_of_a_finished_round_has_no_buttons_for_the_hand(server, person):
    _, south = small_table(server, HANDS, f"{ONE_TO_GO} 5-2@0")
    player = person(server, PHONE).sit_as(south)
    player.sees("North went out")
    player.press("See the board")
    side = player.page.get_by_role("region", name="Your side")
    expect(side.get_by_role("img", name="4-3")).to_be_visible()
    expect(side.get_by_role("button")).to_have_text(["Summary"])
    player.sees("7 pips left")


def test_only_the_winner_is_celebrated_and_with_reduced_motion_nothing_moves(server, person):
    north, south = small_table(server, HANDS, f"{ONE_TO_GO} 5-2@0", rules=ONE_ROUND)
    loser = person(server, PHONE, **MOVING).sit_as(south)
    loser.sees("You were 7 points behind.")
    expect(loser.page.locator(".cup, .confetti")).to_have_count(0)
    winner = person(server, PHONE, **MOVING).sit_as(north)
    expect(winner.page.locator(".confetti")).to_be_visible()
    winner.press("Rematch")
    winner.page.wait_for_url(lambda url: north.code not in url)
    still = person(server, PHONE).sit_as(north)
    expect(still.page.locator(".cup")).to_be_visible()
    still.page.evaluate("new Promise(requestAnimationFrame)")
    assert still.page.evaluate("document.getAnimations().length") == 0
    assert violations(still.page) == violations(loser.page) == []


def test_a_shared_win_says_you(server, person):
    rules = {**ONE_ROUND, "tie_break": "shared"}
    north, _ = Stage(["North", "South"], rules, seed=4).rounds(1).on(server)
    assert north.view()["winners"] == [0, 1]
    person(server, PHONE).sit_as(north).sees("You share the win with South")


@pytest.mark.parametrize(("rounds", "of"), [(2, 3), (3, 3), (1, 1)], ids=["round", "match", "one"])
def test_eight_players_fit_a_television(server, person, rounds, of):
    stage = Stage(LONG_NAMES, {"engines": [12, 11, 10][:of]}).rounds(rounds)
    screen = person(server, TELEVISION).sit_as(stage.on(server)[0], "/screen")
    expect(screen.page.locator(".finale ol").first.get_by_role("listitem")).to_have_count(8)

    def overflow():
        found = {}
        for width, height in (TELEVISION, DESKTOP, (1280, 720), (960, 540)):
            screen.page.set_viewport_size({"width": width, "height": height})
            found[width, height] = screen.page.locator("main").evaluate(
                "box => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth"
            )
        return {size: pixels for size, pixels in found.items() if pixels}

    assert overflow() == {}
    if rounds == 3:
        screen.sees("Best round")
        screen.press("See the last round")
        expect(screen.page.locator(".tally li")).to_have_count(8)
        assert overflow() == {}


def test_a_network_cut_before_the_last_tile_leaves_the_count_whole(server, person):
    north, _ = small_table(server, HANDS, ONE_TO_GO)
    player = person(server, PHONE).sit_as(north)
    player.page.wait_for_load_state("networkidle")
    player.page.route("**/static/**", lambda route: route.abort())
    player.lay("5-2", 0)
    expect(player.page.locator(".tally .cost")).to_have_text(["0", "+7"])


@pytest.mark.parametrize(
    ("lost", "rules", "said"),
    [("tally.js", {}, "You went out"), ("results.css", ONE_ROUND, "You win!")],
)
def test_the_scores_are_shown_even_if_the_scenes_never_come(server, person, lost, rules, said):
    north, _ = small_table(server, HANDS, f"{ONE_TO_GO} 5-2@0", rules=rules)
    player = person(server, PHONE)
    player.page.route(f"**/{lost}", lambda route: route.abort())
    player.sit_as(north).sees("Part of this page couldn't be loaded.")
    player.sees(said)
    player.sees(re.compile(r"^\+?7$"))


def finished(server):
    return Stage(["North", "South"], {"engines": [12, 11]}).rounds(2).on(server)[0]


def test_the_picture_is_saved_where_there_is_no_share_sheet(server, person):
    north, player = finished(server), person(server, PHONE)
    # What is written on the canvas, which is hard to read back from its pixels.
    player.page.add_init_script("""
      const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
      window.written = [];
      pen.fillText = function (...all) { written.push(all[0]); fillText.apply(this, all); };""")
    with player.sit_as(north).page.expect_download() as download:
        player.press("Save a picture")
    with Image.open(download.value.path()) as image:
        assert (image.format, image.width) == ("PNG", 1140)
    view, written = north.view(), player.page.evaluate("written")
    winner = view["players"][view["winners"][0]]["name"]
    assert {f"{winner} wins", "North", "South", *map(str, view["totals"])} <= set(written)
    assert not re.search(f"You|{north.code}", " ".join(written) + download.value.suggested_filename)


def test_the_share_sheet_gets_the_picture_and_only_its_failure_saves_one(server, person):
    player, saved = person(server, PHONE), []
    player.page.on("download", lambda download: saved.append(download))
    player.page.add_init_script("""
      window.shared = [];
      navigator.canShare = ({ files }) => files[0].type === "image/png";
      navigator.share = async ({ files }) => {
        const refusal = [null, "AbortError", "NotAllowedError"][shared.push(files[0].size) - 1];
        if (refusal) throw new DOMException("", refusal);
      };""")
    player.sit_as(finished(server))
    for times in (1, 2):
        player.press("Share a picture")
        player.page.wait_for_function("times => shared.length === times", arg=times)
    with player.page.expect_download():
        player.press("Share a picture")
    player.sees("so it was saved instead")
    assert len(saved) == 1
    assert min(player.page.evaluate("shared")) > 10_000
