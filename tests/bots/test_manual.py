import re
from dataclasses import fields
from pathlib import Path

from mexican_train import View

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def test_the_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(example, names)
    assert names["game"].is_over
    game = names["Round"].deal(names["Rules"](), 2, seed=1)
    assert names["Homebody"]().choose(game.view(game.turn)) in game.legal_moves


def test_every_field_of_a_view_is_described():
    assert [field.name for field in fields(View) if f"| `{field.name}` |" not in MANUAL] == []
