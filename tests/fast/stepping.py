"""The compiled round, one choice at a time, in the readable round's terms."""

import numpy as np

from mexican_train import COMMUNITY, Move, Tile
from mexican_train.bots.compiled.branching import choose as choose_branching
from mexican_train.bots.compiled.players import NAMES, choose
from mexican_train.bots.compiled.quick_plan import NODE_BUDGET, find_chain
from mexican_train.bots.compiled.scratch import SCRATCH
from mexican_train.fast import branching
from mexican_train.fast.compiling import entry
from mexican_train.fast.layout import JOINING, ROUND, STOP, pack_rules, tile_code
from mexican_train.fast.round import can_stop, deal, next_choice, play, score

_DEAL, _PLAY, _CHOOSE, _SCORE, _CAN_STOP, _PLAN = range(6)


@entry
def _call(what, rounds, rules, scratch, deck, generators, first, second):
    s, r, w = rounds[0], rules[0], scratch[0]
    if what == _CHOOSE and r.branches > 1:
        return choose_branching(s, r, w, first, second, generators)
    if what == _CHOOSE:
        return choose(s, r, w, first, second, generators)
    if what == _CAN_STOP:
        return int(can_stop(s))
    if what == _SCORE:
        score(s, r, w.scores)
        return 0
    if what == _PLAN:
        find_chain(s, r, w, first, second, NODE_BUDGET)
        return w.length
    if what == _DEAL:
        deal(s, r, deck, first, second)
    elif r.branches > 1:
        branching.play(s, r, first)
    else:
        play(s, r, first)
    return branching.next_choice(s, r, w.moves) if r.branches > 1 else next_choice(s, r)


def links(tiles):
    masks = [0] * ROUND["table"].shape[0]
    for tile in tiles:
        masks[tile.first] |= 1 << tile.second
        masks[tile.second] |= 1 << tile.first
    return masks


class CompiledRound:
    """Dealt as `game` was. Each seat's generator starts at the seat's number."""

    # Shared, as in a simulation, so that anything a deal forgets to reset shows.
    _rounds, _scratch = np.zeros(1, ROUND), np.zeros(1, SCRATCH)

    def __init__(self, game):
        self.players = len(game.names)
        self.state = self._rounds[0]
        self._rules = pack_rules(game.rules, self.players)
        self._deck = np.array([tile_code(tile) for tile in game.deck], np.int16)
        self._generators = np.arange(self.players, dtype=np.uint64)
        self.plays = self._call(_DEAL, game.engine, game.lead)

    def legal_moves(self):
        """Each move, with its number in the compiled round."""
        moves = {Move.PASS: STOP} if self._call(_CAN_STOP) else {}
        trains = self._rules["order"][0, self.state["turn"], : self.players + 1].tolist()
        names = [*trains[:-1], COMMUNITY]
        if self._rules["branches"][0] > 1:
            for number in self._scratch["moves"][0, : self.plays].tolist():
                tile = Tile(number // JOINING, number % 32)
                moves[Move("play", tile, names[number % JOINING // 32])] = number
            return moves
        for place, (train, name) in enumerate(zip(trains, names, strict=True)):
            end, options = int(self.state["end"][train]), int(self.state["options"][place])
            for onward in range(options.bit_length()):
                if options >> onward & 1:
                    moves[Move("play", Tile(end, onward), name)] = 32 * place + onward
        return moves

    def play(self, number):
        self.plays = self._call(_PLAY, number)

    def choose(self, bot):
        return self._call(_CHOOSE, NAMES.index(bot), self.plays)

    def plan(self, seat, start):
        """The numbers along the seat's chain, and whether the search ended within its budget."""
        length = self._call(_PLAN, seat, start)
        return self._scratch["chain"][0, : length + 1].tolist(), self._scratch["is_exact"][0]

    def scores(self):
        self._call(_SCORE)
        return self._scratch["scores"][0, : self.players].tolist()

    def _call(self, what, first=0, second=0):
        records = self._rounds, self._rules, self._scratch
        return _call(what, *records, self._deck, self._generators, first, second)


def play_both(game, pick):
    """Play both rounds to the end, and compare them at each choice.

    `pick(compiled)` gives the next move of `game`. The compiled round draws and passes by itself,
    so `pick` gets None for those moves.
    """
    compiled = CompiledRound(game)
    while not game.is_over:
        if game.legal_moves[0].tile is None:
            game.play(pick(None))
            continue
        _compare(game, compiled)
        moves = compiled.legal_moves()
        assert compiled.state["turn"] == game.turn
        assert set(moves) == set(game.legal_moves)
        assert compiled.plays == sum(move.tile is not None for move in game.legal_moves)
        move = pick(compiled)
        game.play(move)
        compiled.play(moves[move])
    _compare(game, compiled)
    assert compiled.plays == 0
    assert compiled.scores() == game.scores
    return compiled


def _compare(game, compiled):
    state, players, view = compiled.state, compiled.players, game.view(None)
    trains = list(view.trains.values())
    assert state["links"][:players].tolist() == [links(hand) for hand in game.hands]
    assert tuple(state["held"][:players].tolist()) == view.hand_sizes
    assert state["pile_size"] - state["taken"] == view.pile_size
    if game.rules.branches == 1:
        assert state["end"][: len(trains)].tolist() == [train.end for train in trains]
    else:
        for tips, shape in zip(state["tips"].tolist(), view.shapes.values(), strict=False):
            assert [n for n, count in enumerate(tips) for _ in range(count)] == sorted(shape.ends)
    assert state["marked"] == sum(train.marked << index for index, train in enumerate(trains))
