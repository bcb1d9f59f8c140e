"""The code and the sentences agree: on which codes there are, and on each one's facts."""

import ast
import pickle
import re
from string import Formatter

import pytest

from mexican_train import MexicanTrainError, RulesError
from mexican_train.wording.catalogue import Plural
from mexican_train.wording.said import AREAS, SENTENCES, Said
from tests.support.programs import ROOT

PACKAGE = ROOT / "src" / "mexican_train"
TREES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
NODES = [(path, node) for path, tree in TREES.items() for node in ast.walk(tree)]


def error_classes():
    names = {"MexicanTrainError"}
    classes = [node for _, node in NODES if isinstance(node, ast.ClassDef)]
    for _ in range(3):
        names |= {it.name for it in classes if names & set(map(ast.unparse, it.bases))}
    return names


def calls(*names):
    for path, node in NODES:
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) in names:
            yield f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}", node


def code_in(call):
    first = call.args[0]
    is_code = isinstance(first, ast.Constant) and re.fullmatch(r"[a-z0-9_]+", str(first.value))
    return first.value if is_code else None


def facts_of(code):
    forms = SENTENCES[code] if isinstance(SENTENCES[code], Plural) else [SENTENCES[code]]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def test_each_code_in_use_has_a_sentence_and_is_given_its_facts():
    faults, checked = [], 0
    for where, call in calls("Said", "account.note", "notice", *error_classes()):
        if (code := code_in(call)) is None:
            continue
        checked += 1
        given = {keyword.arg for keyword in call.keywords}
        if code not in SENTENCES or (None not in given and facts_of(code) - given):
            faults.append((where, code))
    assert checked > 50
    assert faults == []


def test_each_sentence_is_in_use_and_has_one_home():
    outside = (node for path, node in NODES if path.parent.name != "wording")
    strings = {node.value for node in outside if isinstance(node, ast.Constant)}
    assert set(SENTENCES) - strings == set()
    assert sum(len(area.SENTENCES) for area in AREAS) == len(SENTENCES)


@pytest.mark.parametrize(
    ("said", "text"),
    [
        (Said("name_too_long", count=1), "a name can have at most 1 character"),
        (Said("name_too_long", count=24), "a name can have at most 24 characters"),
        (Said("nudged", name="{whom}", whom=["A", "B", "C"]), "{whom} nudged A, B and C."),
        (Said("no_such_level", level="x", levels=["a", "b"]), "there is no bot x: choose a or b"),
    ],
)
def test_facts_are_filled_in(said, text):
    assert str(said) == text


def test_an_error_keeps_its_code_and_facts_between_processes():
    error = pickle.loads(pickle.dumps(MexicanTrainError("not_your_turn", name="South")))
    assert (error.code, error.said.facts) == ("not_your_turn", {"name": "South"})
    assert (str(error), error.args) == ("it is South's turn", ("it is South's turn",))


def test_a_program_may_still_raise_one_in_its_own_words():
    assert str(RulesError("my bot needs {four} players")) == "my bot needs {four} players"
