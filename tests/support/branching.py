"""Positions under the newer house rules, for the browser's tests and the terminal's."""

from tests.support.staging import Stage

NAMES = ["Ann", "Bartholomew", "Cleo", "Dev", "Eve", "Farid", "Gus", "Hana"]


def forked(moves=7):
    """After five moves the 5-5 needs one more. After seven, Ann's 2-1 fits her 1 and her 2."""
    hands = "12-5 5-5 5-1 7-5 2-1 9-7  12-3 5-2 4-3 0-0 6-4 10-10"
    made = ["12-5@0", "12-3@1", "5-5@0", "5-1@0", "5-2@0", "5-7@0", "3-4@1"][:moves]
    stage = Stage(NAMES[:2], {"preset": "branching", "hand": 6, "engines": [12]})
    return stage.deal(hands).moves(" ".join(made))


def tied():
    """Each ends on 3 points, but Bartholomew went out twice and Ann once."""
    rules = {"start": "set_aside", "hand": 2, "engines": [12, 12, 12], "tie_break": "most_outs"}
    stage = Stage(NAMES[:2], rules)
    stage.deal("12-5 5-4 12-6 3-0").moves("12-5@0 12-6@1 5-4@0")
    stage.deal("12-6 1-0 12-5 5-4").moves("12-5@1 12-6@0 5-4@1")
    return stage.deal("12-6 2-0 12-5 5-4 6-1").moves("12-6@0 12-5@1 draw 6-1@0 5-4@1")
