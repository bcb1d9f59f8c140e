"""Positions for the bots' tests."""

from dataclasses import replace

from mexican_train import COMMUNITY, Move, Round, Rules, Tile
from mexican_train.game.trains import Shape
from mexican_train.game.view import Train


def tiles(text):
    return [Tile.parse(word) for word in text.split()]


def position(hand, ends, *, marked=False, rival_tiles=9, open_doubles=(), **options):
    """Seat 0's view. `ends` gives the open end of each train that it may play on."""
    view = Round.deal(Rules.preset(start="set_aside", **options), 2, seed=0).view(0)
    held = tiles(hand)
    trains = {key: Train((), end, marked and key == 0) for key, end in ends.items()}
    return replace(
        view,
        hand=tuple(held),
        trains={**view.trains, **trains},
        hand_sizes=(len(held), rival_tiles),
        open_doubles=open_doubles,
        legal_moves=tuple(
            Move("play", tile.starting_with(end), key)
            for key, end in ends.items()
            for tile in held
            if end in tile
        ),
    )


def branched(hand, ends, **details):
    """As `position`, where doubles branch and `ends` gives each train several."""
    views = [position(hand, {key: end}, branches=3, **details) for key in ends for end in ends[key]]
    shapes = {key: Shape(numbers) for key, numbers in ends.items()}
    moves = tuple(move for view in views for move in view.legal_moves)
    return replace(views[0], shapes=shapes, legal_moves=moves)


def turned_train(train, steps, players):
    return train if train in (None, COMMUNITY) else (train + steps) % players


def turned_move(move, steps, players):
    return replace(move, train=turned_train(move.train, steps, players))


def turned_view(view, steps):
    """The same position with everyone `steps` seats on, and the hand in another order."""

    def turn(train):
        return turned_train(train, steps, view.players)

    moves = (turned_move(move, steps, view.players) for move in view.legal_moves)
    return replace(
        view,
        seat=turn(view.seat),
        turn=turn(view.turn),
        hand=view.hand[::-1],
        legal_moves=tuple(sorted(moves, key=str)),
        trains={turn(key): train for key, train in view.trains.items()},
        shapes={turn(key): shape for key, shape in view.shapes.items()},
        unfilled=tuple(it._replace(train=turn(it.train)) for it in view.unfilled),
        open_doubles=tuple(map(turn, view.open_doubles)),
        must_cover=turn(view.must_cover),
        hand_sizes=view.hand_sizes[-steps:] + view.hand_sizes[:-steps],
    )
