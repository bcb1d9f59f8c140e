import random
import tracemalloc

import pytest

from mexican_train.game.errors import MexicanTrainError
from mexican_train.live.pads import PADS
from mexican_train.scorepad import commands as do
from mexican_train.scorepad.model import Pad
from mexican_train.scorepad.views import pad_view
from mexican_train.store.events import StoredEvent
from tests.scorepad.pads import after, opened

SHARED = after(
    opened(),
    do.Configure("keeper", others_may_enter=True),
    do.Claim("b", 1),
    do.Enter("b", "b1", 1, 1, "12+7"),
    do.Enter("keeper", "k1", 1, 0, "5"),
    do.Enter("keeper", "k2", 2, 0, "6"),
)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (do.Enter("b", "x", 1, 0, "1"), "only_keeper_may_enter"),
        (do.Enter("keeper", "x", 0, 0, "1"), "no_such_pad_round"),
        (do.Enter("keeper", "x", 1, 3, "1"), "no_such_pad_player"),
        (do.Enter("keeper", "x", 1, 1, "1", replaces=""), "score_changed"),
        (do.Enter("keeper", "x", 1, 2, "1", replaces="4"), "score_rubbed_out"),
        (do.Undo("keeper", "k1"), "not_undoable"),
        (do.Undo("stranger", "k2"), "not_undoable"),
        (do.Redo("keeper", "k2"), "not_redoable"),
        (do.AddPlayer("b", "D"), "only_keeper_may_add"),
        (do.ChangePlayer("b", 1, "Bo"), "only_keeper_may_change"),
        (do.Configure("b", False), "only_keeper_may_share"),
        (do.Configure("keeper", rules={"engines": [2]}), "round_has_scores"),
        (do.Claim("stranger", 1), "player_claimed"),
    ],
)
def test_a_refusal_has_its_code(command, code):
    with pytest.raises(MexicanTrainError) as refused:
        after(SHARED, command)
    assert refused.value.code == code


def test_an_entry_sent_again_does_nothing_even_once_it_is_undone():
    again = do.Enter("keeper", "k2", 2, 0, "6")
    assert do.decide(after(SHARED, do.Undo("keeper", "k2")), again, 0.0) == []


def test_a_player_undoes_their_own_from_under_later_entries():
    pad = after(SHARED, do.Undo("b", "b1"))
    assert (pad.totals, SHARED.totals) == ([11, 0, 0], [11, 19, 0])
    assert after(pad, do.Redo("b", "b1")).totals == [11, 19, 0]
    assert after(pad, do.Undo("keeper", "k2"), do.Undo("keeper", "k1")).entries == {}
    assert after(pad, do.Enter("keeper", "k3", 1, 1, "")).redoable_by("b") is None


def test_undoing_everything_passes_back_through_each_state_and_redoing_forward():
    rng, pads = random.Random(1), [opened()]
    for n in range(60):
        cell, score = (rng.randint(1, 3), rng.randrange(3)), rng.choice(["", "0", str(n)])
        pads.append(after(pads[-1], do.Enter("keeper", str(n), *cell, score)))
    pad = pads[-1]
    for n in reversed(range(60)):
        pad = after(pad, do.Undo("keeper", str(n)))
        assert pad.entries == pads[n].entries
    for n in range(60):
        pad = after(pad, do.Redo("keeper", str(n)))
        assert pad.entries == pads[n + 1].entries


def test_nothing_is_put_back_in_a_round_that_was_dropped():
    rub_out, drop = (
        do.Enter("keeper", "k3", 2, 0, ""),
        do.Configure("keeper", None, {"engines": [2]}),
    )
    assert after(SHARED, rub_out, drop).undoable_by("keeper").id == "k1"


def test_a_long_history_is_not_copied():
    pad = after(opened(), *(do.Enter("keeper", str(n), 1, 0, "1") for n in range(5000)))
    steps = do.Enter("keeper", "x", 1, 0, "2"), do.Undo("keeper", "x"), do.Redo("keeper", "x")
    tracemalloc.start()
    after(pad, *steps, do.AddPlayer("keeper", "D"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000  # one copy of 5,000 references is 40,000 bytes


def test_events_are_stored_as_they_always_were():
    players = [{"name": n, "first": 0, "left": None, "away": [], "device": None} for n in "AB"]
    setup = {"keeper": "k", "players": players, "engines": [1, None], "rules": {}}
    rows = [
        ("setup", setup | {"others_may_enter": False}),
        ("import", {"entries": [[0, 0, 7], [0, 1, 0]]}),
        ("enter", {"id": "a", "device": "k", "round": 1, "player": 1, "points": 9}),
        ("undo", {"id": "a", "device": "k"}),
        ("redo", {"id": "a"}),
    ]
    log = [StoredEvent(kind, data, 1.0) for kind, data in rows]
    newer = {"sees_stalemates": False, "ended_early": False, "next_pad": None}
    newer["players"] = [player | {"is_removed": False} for player in players]
    added = {"setup": newer, "enter": {"hand": None}}
    today = [StoredEvent(kind, data | added.get(kind, {}), 1.0) for kind, data in rows]
    assert [PADS.codec.write(PADS.codec.read(each)) for each in log] == today
    assert PADS.replay(Pad("CODE"), enumerate(log, 1))[0].totals == [7, 9]
    older = [*log, StoredEvent("undo", {"id": "a"}, 1.0)]
    view = pad_view(PADS.replay(Pad("CODE"), enumerate(older, 1))[0], "k")
    assert (view["rounds"][1]["entered"], view["redo"]) == ([None, None], None)


def test_an_entry_shares_what_others_have_undone_instead_of_copying_it():
    pad = after(opened(), do.Configure("keeper", True), do.Claim("phone", 1))
    pad = after(pad, *(do.Enter("keeper", str(n), 1, 0, "5") for n in range(50)))
    pad = after(pad, *(do.Undo("keeper", str(n)) for n in reversed(range(50))))
    later = after(pad, do.Enter("phone", "own", 1, 1, "7"))
    assert later.undone_by("keeper") is pad.undone_by("keeper")
    assert later.redoable_by("keeper").id == "0"
