import pytest

from mexican_train import MexicanTrainError, Rules, RulesError
from mexican_train.cli.options import load_rules


@pytest.mark.parametrize(
    ("change", "options"),
    [
        ("opening=chain", {"opening": "chain"}),
        (' Opening = "Chain" ', {"opening": "chain"}),
        ("marker-off=any-play", {"marker_off": "any_play"}),
        ("engines=12,11,10", {"engines": [12, 11, 10]}),
        ("engines=[12, 11]", {"engines": [12, 11]}),
        ("engines=12 11", {"engines": [12, 11]}),
        ("engines=6", {"engines": [6]}),
        ("own_train_first=true", {"own_train_first": True}),
        ("own_train_first=No", {"own_train_first": False}),
        ("set=9", {"set": 9}),
    ],
)
def test_a_change_is_read_as_people_type_it(change, options):
    assert load_rules("classic", [change]) == Rules.preset("classic", **options)


def test_a_preset_is_named_in_any_case_and_the_last_change_wins():
    assert load_rules("Short", None) == Rules.preset("short")
    assert load_rules("short", ["blank=5", "blank=25"]) == Rules.preset("short", blank=25)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("opening", "--rule takes KEY=VALUE, such as opening=chain, not 'opening'"),
        ("opening=", "--rule takes KEY=VALUE"),
        ("opening=long", "opening must be single or chain, not 'long'"),
        ("engines=12-10", "must be a whole number from 0 to 12, not '12-10'"),
        ("engines=[]", "engines must be a list of 1 to 100 numbers"),
        ("blank=-1", "blank must be a whole number from 0 to 1000, not -1"),
        pytest.param("hand=" + "9" * 5000, "hand must be a whole number", id="huge"),
    ],
)
def test_a_bad_change_is_refused(change, message):
    with pytest.raises(RulesError, match=message):
        load_rules("classic", [change])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_is_read_and_then_changed(tmp_path, encoding):
    path = tmp_path / "ours.toml"
    path.write_bytes('# Café\r\npreset = "common"\r\nblank = 25\r\nset = 15\r\n'.encode(encoding))
    assert load_rules(str(path), ["set=9"]) == Rules.preset("common", blank=25, set=9)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("set = 9\nopening = chain\n", "not valid TOML: .*line 2.*words in quotes"),
        ("set = 9\nengines = [9,\n", "not valid TOML: .*line 2"),
        ("\n", "is empty"),
        ("sett = 9", "there is no option 'sett': did you mean set"),
        ("engines = " + "[" * 4000, "nested too deeply"),
        ("hand = " + "9" * 5000, "number that is too long"),
        ("hand = 0x" + "f" * 5000, "hand must be a whole number"),
        ("a." * 50_000 + "a = 1", "the limit is 10,000 characters"),
    ],
    ids=["bare word", "cut short", "empty", "misspelt", "nested", "huge", "huge hex", "long"],
)
def test_a_broken_rules_file_is_named_with_its_fault(tmp_path, text, message):
    path = tmp_path / "ours.toml"
    path.write_text(text)
    with pytest.raises(RulesError, match=rf"ours\.toml.*{message}"):
        load_rules(str(path), None)


@pytest.mark.parametrize("name", ["clasic", "", "x" * 5000], ids=["misspelt", "empty", "long"])
def test_an_unknown_name_lists_the_presets(name):
    with pytest.raises(RulesError, match="the presets are classic, common, express, short"):
        load_rules(name, None)


def test_a_folder_is_not_a_rules_file(tmp_path):
    with pytest.raises(MexicanTrainError, match="can't read"):
        load_rules(str(tmp_path), None)


def test_a_rules_file_is_read_as_people_type_and_paste_it(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('Preset =\u00a0\u201cCOMMON\u201d\ndouble-blank = "50"\n', encoding="utf-8")
    assert load_rules(str(path), None) == Rules.preset("common", double_blank=50)
