import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train.game.errors import NotationError
from mexican_train.game.tiles import Tile
from mexican_train.planner.hands import read_hand
from tests.support.programs import ROOT

CASES = list(map(json.loads, (ROOT / "tests/cases/hands.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    "text",
    [
        "10-5 7-6 0-2",
        "10-5, 7-6, 0-2.",
        "10/5; 7/6; 0/2",
        "[10|5] [7|6] [0|2]",
        "[ 10 | 5 ][ 7 | 6 ][ 0 | 2 ]",
        "(10,5),(7,6),(0,2)",
        "[[10, 5], [7, 6], [0, 2]]",
        '["10-5", "7-6", "0-2"]',
        "10:5 7:6 blank:2",
        "10 – 5, 7 – 6, 0 – 2",
        "10/5 - 7/6 - 0/2",
        "10x5 7×6 0X2",
        "10 5 7 6 0 2",
        "10 5,7 6,0 2",
        "10,5 7,6 0,2",
        "10-5 7/6, 00-02",
        "My hand: ten-five, seven-six and Blank-two",
        "ten:five 7:6 0:2",
        "10\u00a0-\u00a05 \uff17-\uff16 0\u22122\u200b",
        "10 5\n7 6\n0 2\n",
        "left,right\r\n10,5\r\n\r\n7,6\r\n0,2",
        "end1\tend2\n10\t5\n7\t6\n0\t2",
        "Side 1,Side 2\n10,5\n7,6\n0,2",
        'sep=;\n"a";"b"\n"10";"5"\n;\n"7";"6"\n"0";"2"',
        "Round 3\nSaved 2024-01-05\n-----\n- 10-5\n- 7-6 # 1-1 is played\n- 0-2",
        "10.0,5.0\n7.0,6.0\n0.0,2.0",
        "```text\n10-5 7-6 0-2\n```",
        "1. 10-5\n2. 7-6\n3) 0-2",
        "#1 10-5\n#2: 7-6\n3: 0-2",
        "10 -> 5 7 -> 6 0 => 2",
        "10→5\n7→6\n0→2",
        "10-5 -> 7-6->0-2",
        "```10-5\n7-6 0-2",
        "2025-12-26\n10-5 7-6 0-2",
        '{\n "1": "10-5",\n "2": "7-6",\n "3": "0-2"\n}',
        '{"tiles": [{"left": 10, "right": 5}, {"left": 7, "right": 6}, ["0", "2"]]}',
    ],
)
def test_the_same_hand_as_people_type_it(text):
    assert [str(tile) for tile in read_hand(text)] == ["10-5", "7-6", "0-2"]


def test_doubles_by_name():
    hand = read_hand("double six, double-blank\nDouble 16, double seventeen")
    assert [str(tile) for tile in hand] == ["6-6", "0-0", "16-16", "17-17"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("10-5 7-6 10-5", "'10-5' is listed twice"),
        ("10-5 5/10", "'5/10' is listed twice, once as '10-5'"),
        ("10-5 19-2", "no tile '19-2'"),
        ("1-" + "9" * 4500, "no tile '1-999"),
        ("10-5 7", "'7' has no other half"),
        ("10-5 7 0-2 3", "'7' has no other half"),
        ("10-5, 7, 3, 0-2", "'7' has no other half"),
        ("10-5 7 3 0-2", "'7' has no other half"),
        ("10 5-7 6", "'10' has no other half"),
        ("10-5-7", "has no other half in '10-5-7'"),
        ("10\n5", "'10' has no other half"),
        ("blank\n5-3", "'blank' has no other half"),
        ("10-5 7-o", "'7-o' is not a tile"),
        ("sux 5\n7 6", "'sux' is not a tile"),
        ("10-May\n7-6", "'10-may' is not a tile"),
        ("Tile,10/5/2025\n7-6", "'Tile,10/5/2025' has a date"),
        ("2025-10-05 00:00:00\n7-6", "has a date"),
        ("7-6\n05.10.2025", "has a date"),
        ("########\n7-6", "'########' is not a tile"),
        ("double sixes\n7-6", "'double' is not a tile"),
        ("double six, then: 7-6", "'then:' is not a tile"),
        ('{"engine": 12, "round": 3, "tiles": [[10, 5]]}', "is not a tile"),
        ("10-5\noops\n7-6", "'oops' is not a tile"),
        ("left,right\n#N/A,5\n7,6", "'#N/A' is not a tile"),
        ("tne-five\n7-6", "'tne-five' is not a tile"),
        ("not sure,5\n7,6", "'not' is not a tile"),
        ("oops", "'oops' is not a tile"),
        ("10-5 \x1b[2J", r"'\x1b[2j' is not a tile"),
        ("1-2 " * 2000, "over 5,000 characters"),
        ("a\n" * 3000, "more than 2,000 lines"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_slip_is_quoted(text, message):
    with pytest.raises(NotationError) as error:
        read_hand(text)
    assert message in str(error.value)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_sample_is_read_rightly_or_refused_for_its_cause(case):
    if case["unclear"]:
        with pytest.raises(NotationError, match="'10/5/2025' has a date"):
            read_hand(case["text"])
    else:
        assert read_hand(case["text"]) == list(map(Tile.parse, case["tiles"]))


def test_what_is_skipped_is_named():
    skipped = []
    read_hand("Boxcars\n---\n# a note\n7-6 # 1-1 is played\n# 3-2", skipped=skipped.append)
    assert skipped == ["Boxcars", "# 1-1 is played", "# 3-2"]


@settings(derandomize=True, deadline=None, max_examples=500, database=None)
@given(st.text("0123456789 -/|,;()[]"))
def test_no_half_is_ever_dropped(text):
    try:
        hand = read_hand("18-18 " + text)
    except NotationError:
        return
    halves = "".join(c if c.isdigit() else " " for c in text).split()
    assert [n for tile in hand[1:] for n in (tile.first, tile.second)] == list(map(int, halves))
