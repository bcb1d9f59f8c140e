"""A pad's scoring rules, and correcting them in mid-game."""

import random

import pytest

from mexican_train.game.errors import MexicanTrainError
from mexican_train.scorepad.commands import Configure, Enter, Open, Redo, Undo
from mexican_train.scorepad.correction import correction
from mexican_train.scorepad.events import Hand, Player, Setup
from mexican_train.scorepad.exchange import Import, sheet_of
from mexican_train.scorepad.model import Pad
from mexican_train.scorepad.views import pad_view
from mexican_train.sheets.reading import read_sheet
from mexican_train.sheets.writing import to_csv, to_xlsx
from tests.scorepad.pads import after
from tests.support.programs import run_command

OUT, BLANKS = Hand(()), Hand(("0-0", "5-0"))


def entry(number, player, score, **more):
    text, hand = ("", score) if isinstance(score, Hand) else (str(score), None)
    return Enter("keeper", f"{number}/{player}/{score}", number, player, text, hand=hand, **more)


def pad_of(*rounds, **rules):
    pad = after(Pad(""), Open("keeper", ["A", "B", "C"], {"engines": [2, 1], **rules}))
    rows = enumerate(rounds, 1)
    return after(pad, *(entry(at, n, it) for at, row in rows for n, it in enumerate(row)))


def change(**rules):
    return Configure("keeper", rules=rules)


def test_the_server_counts_a_hand_by_every_option():
    rules = {"double_blank": 33, "blank": 7, "double_factor": 2, "double_extra": 3, "out_bonus": 4}
    assert pad_of([OUT, BLANKS, Hand(("6-6", "1-2"), 10)], **rules).totals == [-4, 45, 40]


@pytest.mark.parametrize(
    ("scores", "totals"),
    [([9, BLANKS, 5], [9, 0, 0]), ([9, OUT, 5], [9, 0, 5]), ([9, 5], [9, 5, 0])],
)
def test_the_cheapest_hand_scores_0_once_it_is_clear_that_nobody_went_out(scores, totals):
    assert pad_of(scores, stalemate_lowest="zero").totals == totals


def test_an_older_pad_and_its_sheet_keep_their_totals_until_the_keeper_agrees():
    setup = Setup("keeper", (Player("A"), Player("B")), (1,), {"stalemate_lowest": "zero"})
    old = Pad("", setup=setup, entries={(0, 0): 4, (0, 1): 9})
    for pad in (old, after(Pad(""), Import("keeper", read_sheet(to_csv(sheet_of(old)))))):
        assert (pad.totals, correction(pad, change())["totals"]) == ([4, 9], [0, 9])


@pytest.mark.parametrize(
    ("rules", "changed", "unknown"),
    [
        ({"double_blank": 50}, [(1, 1, 5, 55)], [(1, 2), (2, 0), (2, 1)]),
        ({"out_bonus": 10}, [(1, 0, 0, -10)], [(2, 0)]),
        ({"tie_break": "most_outs", "set": 6}, [], []),
    ],
)
def test_a_correction_says_what_it_changes_and_what_it_cannot_know(rules, changed, unknown):
    pad = pad_of([OUT, BLANKS, 20], [0, Hand(("2-1",), 4), Hand(("12-1",))])
    found = correction(pad, change(**rules))
    assert [tuple(line.values()) for line in found["changed"]] == changed
    assert [(line["round"], line["player"]) for line in found["unknown"]] == unknown


def test_a_corrected_pad_is_as_if_the_rules_had_always_been_so():
    rng = random.Random(1)
    for _ in range(50):
        rounds = [rng.choices([OUT, BLANKS, 7, Hand(("3-3",), 2)], k=3) for _ in range(2)]
        rules = {key: rng.randrange(30) for key in ("blank", "double_extra", "out_bonus")}
        rules["stalemate_lowest"] = rng.choice(["zero", "scores"])
        assert after(pad_of(*rounds), change(**rules)).totals == pad_of(*rounds, **rules).totals


def test_undo_and_redo_bring_hands_back_under_the_new_rules():
    later = entry(1, 0, Hand(("1-0",)))
    pad = after(pad_of([BLANKS]), later, change(blank=25), Undo("keeper", later.id))
    assert pad.totals[0] == 30
    assert after(pad, change(blank=10), Redo("keeper", later.id)).totals[0] == 11


def test_a_recount_is_no_clash():
    late = entry(1, 0, 8, replaces="5", replaces_hand=BLANKS)
    assert after(pad_of([BLANKS]), change(blank=25), late).totals[0] == 8


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (entry(1, 0, 8, replaces="0", replaces_hand=OUT), "score_changed"),
        (entry(1, 1, Hand(("13-1",))), "tile_not_in_pads_set"),
        (entry(1, 1, Hand(("1-2", "2-1"))), "tile_counted_twice"),
        (entry(1, 1, Hand((), 3)), "out_with_points"),
        (change(blank=1000), "score_too_large"),
        (Configure("keeper", rules={"blank": 1}, revision=7), "pad_moved_on"),
    ],
)
def test_a_refusal_has_its_code(command, code):
    with pytest.raises(MexicanTrainError) as refused:
        after(pad_of([Hand(("1-0",), 9000)]), command)
    assert refused.value.code == code


def test_under_the_highest_double_no_engine_is_claimed():
    assert pad_of(start="highest").setup.engines == (None, None)
    assert after(pad_of(), change(start="highest")).setup.engines == (None, None)


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
@pytest.mark.parametrize("start", ["hunt", "highest"])
@pytest.mark.parametrize(
    ("rounds", "how"),
    [([[5, 10, 30], [5, OUT, 9]], "most_outs"), ([[5, 7, 30], [5, 3, 9]], "lowest_round")],
)
def test_a_tie_break_outlives_an_export(write, start, rounds, how):
    pad = pad_of(*rounds, tie_break="most_outs", start=start)
    sheet = read_sheet(write(sheet_of(pad)))
    for view in (pad_view(it, None) for it in (pad, after(Pad(""), Import("keeper", sheet)))):
        assert (view["winners"], view["tie_break"]) == ([1], how)
        assert view["rules"]["engines"] == list(pad.setup.engines)
    assert (sheet.outcome, sheet.notices) == (([1], how), [])


def test_the_command_says_how_a_tie_was_settled(tmp_path):
    pad = pad_of([5, 10, 30], [5, OUT, 9], tie_break="most_outs")
    (file := tmp_path / "tie.csv").write_bytes(to_csv(sheet_of(pad)))
    lines = run_command("score", file).stdout.splitlines()
    assert lines[0].split() == ["10", "B"]
    assert lines[-1] == "The tie goes to B, for the most rounds of 0 or less."
