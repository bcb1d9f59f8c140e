import pytest

from mexican_train.live.logs import TABLES
from mexican_train.store.damage import Unknown
from mexican_train.store.events import StoredEvent
from mexican_train.table.commands.play import Play, TakeBack
from mexican_train.table.model import Table, apply
from mexican_train.table.views import message
from tests.table.evening import Evening


@pytest.mark.parametrize(("kind", "data"), [("mvoe", {"move": "draw"}), ("room", {"pace": "slow"})])
def test_nonsense_is_not_an_event(kind, data):
    with pytest.raises(Unknown):
        TABLES.codec.read(StoredEvent(kind, data, 1.0))


def test_a_notice_that_was_stored_as_a_sentence_still_shows():
    old = TABLES.codec.read(StoredEvent("say", {"text": "North left."}, 1.0))
    shown = message(apply(Table(""), old).chat[0])
    assert (shown["text"], shown["name"], shown["code"]) == ("North left.", None, None)


def test_a_move_and_its_take_back_leave_the_earlier_table_as_it_was():
    evening = Evening("North", "South").dealt()
    while evening.table.game.legal_moves[0].kind != "play":
        evening.move()
    before, device = evening.table, evening.table.setup.names[evening.table.turn]
    view = before.view(before.turn)
    evening.do(Play(device, before.version, str(view.legal_moves[0])))
    assert before.view(before.turn) == view != evening.table.view(before.turn)
    evening.do(TakeBack(device, evening.table.version))
    assert evening.table.view(before.turn) == view
