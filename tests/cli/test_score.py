import json
import subprocess
import sys


def score(sheet, *arguments):
    command = [sys.executable, "-m", "mexican_train", "score", "-", *arguments]
    return subprocess.run(command, input=sheet, capture_output=True, text=True)


def test_json_keeps_notices_apart():
    result = score("Round,Ann,Bo\n1,5,\n", "--json")
    assert json.loads(result.stdout) == {
        "players": ["Ann", "Bo"],
        "totals": [5, 0],
        "winners": ["Bo"],
    }
    assert "C2 is empty" in result.stderr


def test_standings():
    result = score("Round,Ann,Bo\n1,5,0\n")
    assert result.stdout == "     0  Bo\n     5  Ann\n\nLowest after 1 round: Bo\n"
