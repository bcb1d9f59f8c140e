import io

from mexican_train.table.presence import Moment
from mexican_train.table.views import table_view
from mexican_train.terminal import board, lines, picture, wording
from tests.support.branching import forked, tied


def seen(stage):
    return table_view(stage.table, stage.table.setup.seats[0].devices[0], Moment(0))


def test_a_train_is_a_tree_on_the_board_and_one_branch_in_its_lane():
    assert board.board(seen(forked(5)))[2:6] == [
        "    [12|5][5|5]",
        "    +-[5|1]",
        "    +-[5|2]",
        "    The 5-5 needs one more.",
    ]
    assert "[12│5][5║5][5│7] ┊ 1 2 7" in picture.trains(seen(forked()), 79, None, roomy=False).plain
    assert wording.story(seen(forked()))[3].endswith("The 5-5 needs two more.")


def test_a_tile_that_fits_two_ends_gets_a_question(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("7\n1\n"))
    assert lines.read_move("2-1 0", seen(forked())) == "1-2@0"


def test_a_tie_break_is_named():
    assert "the most rounds of 0 or less" in wording.situation(seen(tied()))
