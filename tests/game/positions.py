"""Small positions, written the way that a rule would describe them."""

from collections import deque

import pytest

from mexican_train import IllegalMove, Move, Round, Rules, Tile
from mexican_train.game.tiles import full_set
from mexican_train.game.trains import Shape


def tiles(text):
    return [Tile.parse(word) for word in text.split()]


def position(*hands, trains=None, marked=(), pile="", finder=None, engine=12, **options):
    """A round with just these tiles in it, and seat 0 (North) to move.

    The seats are North, East, South and West. A train that ends in a double is open, the
    first named being the oldest. `finder=0` makes this the first turn after a hunt.
    """
    rules = Rules.preset("classic", start="set_aside", **options)
    game = Round.deal(rules, len(hands), engine, seed=0)
    game._hands[:] = [[tile.upright() for tile in tiles(hand)] for hand in hands]
    game._pile = deque(tile.upright() for tile in tiles(pile))
    for train, text in (trains or {}).items():
        game._shapes[train] = Shape((tiles(text)[0].first,))
        for tile in tiles(text):
            game._join(tile, train)
    for seat in marked:
        game._trains[seat] = game._trains[seat]._replace(marked=True)
    game._deal.finder = finder
    game._finders_first_tile = finder is not None
    game._legal = game._find_legal_moves()
    return game


def dealt(hands, moves="", rest="", **options):
    """A double-6 round with known hands, whose pile starts with `rest`."""
    rules = Rules.preset(set=6, start="set_aside", hand=len(hands[0].split()), **options)
    top = tiles(" ".join([*hands, rest]))
    deck = top + [tile for tile in full_set(6) if tile not in top]
    return play(Round.deal(rules, len(hands), deck=deck), moves)


def deck_with(engine, at, highest=12):
    """A whole set in order, but for the engine, which is at index `at`."""
    deck = [tile for tile in full_set(highest) if tile != Tile(engine, engine)]
    deck.insert(at, Tile(engine, engine))
    return deck


def play(game, moves):
    for text in moves.split():
        game.play(Move.parse(text))
    return game


def play_out(game):
    while not game.is_over:
        game.play(game.legal_moves[0])
    return game


def legal(game):
    return " ".join(map(str, game.legal_moves))


def markers(game):
    return [key for key, train in game.view(None).trains.items() if train.marked]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(Move.parse(move))
    return str(caught.value)
