"""One round is had without replaying the others."""

import json
from contextlib import closing

import pytest

from mexican_train.game.errors import RecordError
from mexican_train.game.round import Round
from mexican_train.live import records
from mexican_train.live.logs import TABLES
from mexican_train.store.extracts import whole_log
from mexican_train.store.logs import Store
from tests.support.staging import Stage


@pytest.fixture
def stored(tmp_path):
    stage = Stage(["North", "South", "East"], {"set": 6}).rounds(7).change_seat(0, name="Nora")
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        stage.write(store)
        yield store, stage.table


@pytest.fixture
def record(stored):
    store, table = stored
    return json.loads(records.record_of(whole_log(store, table.code, TABLES.name))[0])


def steps(record, number):
    return records.uploaded_steps(json.dumps(record).encode(), number)


def test_an_upload_has_only_the_wanted_round_played(stored, record, monkeypatch):
    played, play = [], Round.play
    monkeypatch.setattr(Round, "play", lambda game, move: played.append(move) or play(game, move))
    game = records.uploaded_round(json.dumps(record).encode(), 7, 0)
    assert [*map(str, played)] == record["rounds"][6]["moves"]
    assert game.scores == stored[1].results[6].scores


def test_totals_are_right_whether_or_not_the_scores_are_written(stored, record):
    totals = [sum(it.scores[seat] for it in stored[1].results[:4]) for seat in range(3)]
    whole = steps(record, 5)
    assert (whole["totals"], len(whole["engines"])) == (totals, 7)
    record["rounds"][1]["scores"] = None
    assert steps(record, 5) == whole


@pytest.mark.parametrize("change", [{"scores": [1]}, {"scores": None, "moves": []}, {"deck": 3}])
def test_another_round_that_is_malformed_is_refused(record, change):
    record["rounds"][1] |= change
    with pytest.raises(RecordError):
        steps(record, 5)


def test_a_stored_round_needs_only_its_own_events_and_the_latest(stored, record):
    store, table = stored
    for number, written in enumerate(record["rounds"], start=1):
        extract = records.extract_round(store, table.code, number)
        deals = [event for _, event in extract.decoded().events if event.kind == "deal"]
        assert len(deals) == (1 if number == 7 else 2)
        game = records.logged_round(extract, number, 0)
        assert [str(action.move) for action in game.history] == written["moves"]
        assert (game.names, game.scores) == (("Nora", "South", "East"), written["scores"])
