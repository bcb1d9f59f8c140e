"""The one order of moves that breaks every tie, the same from any seat."""

from mexican_train.game.errors import IllegalMove
from mexican_train.game.moves import COMMUNITY, Move
from mexican_train.game.view import View


def mover(view: View) -> int:
    if view.seat is None or not view.legal_moves:
        raise IllegalMove("there is no move to choose: it is not this seat's turn")
    return view.seat


def ordered_moves(view: View) -> list[Move]:
    """The legal moves by train, the number joined and the number left open; a pass comes last.

    Trains go round the table from the mover's own, and the community train follows them.
    """
    seat = mover(view)

    def place(move: Move) -> tuple[int, ...]:
        if move.tile is None or move.train is None:
            return (view.players + 1,)
        train = view.players if move.train == COMMUNITY else (move.train - seat) % view.players
        return train, move.tile.first, move.tile.second

    return sorted(view.legal_moves, key=place)
