from dataclasses import fields

from mexican_train import View
from tests.support.programs import ROOT


def test_every_field_of_a_view_is_described():
    manual = (ROOT / "docs" / "writing-a-bot.md").read_text(encoding="utf-8")
    assert [field.name for field in fields(View) if f"`{field.name}`" not in manual] == []
