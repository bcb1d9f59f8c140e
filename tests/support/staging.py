"""Tables at a chosen position. A server never deals from a seed, so tests write the log."""

import time
from dataclasses import replace
from random import Random

from mexican_train import Move, Rules, Tile, bots
from mexican_train.game.deal import shuffled
from mexican_train.identity.codes import digest, new_code, new_token
from mexican_train.live.logs import TABLES
from mexican_train.store.logs import Commit, Store
from mexican_train.table.events import Dealt, Moved, SetUp
from mexican_train.table.model import Table, apply
from mexican_train.table.presence import Moment
from mexican_train.table.schedule import due
from mexican_train.table.setup import Seat, Setup
from tests.support.client import Client


class Stage:
    """`names` are people; `Name:level` is a bot."""

    def __init__(self, names, rules=None, seed=0, pace="instant", **settings):
        self.tokens = [None if ":" in name else new_token() for name in names]
        seats = tuple(
            Seat(id=f"seat{n}", name=name, devices=(digest(token),))
            if token
            else Seat(id=f"seat{n}", name=name.split(":")[0], bot=name.split(":")[1])
            for n, (name, token) in enumerate(zip(names, self.tokens, strict=True))
        )
        fixed = Rules.from_dict(rules or {}).for_players(len(names))
        self.table, self.events, self._random = Table(new_code()), [], Random(seed)
        self.add(SetUp(Setup(seats, "seat0", fixed, pace, **settings)))

    def add(self, event):
        self.events.append(replace(event, at=time.time()))
        self.table = replace(apply(self.table, self.events[-1]), seq=len(self.events))
        return self

    def change_seat(self, number, **changes):
        setup = self.table.setup
        return self.add(SetUp(setup.with_seat(number, replace(setup.seats[number], **changes))))

    def reseed(self, seed):
        self._random = Random(seed)
        return self

    def deal(self, top=""):
        """Deal a shuffled deck that starts with the tiles in `top`."""
        first = [Tile.parse(text) for text in top.split()]
        deck = first + [t for t in shuffled(self.table.rules, self._random) if t not in first]
        return self.add(Dealt(tuple(deck), self.table.checkpoint(), records_hints=True))

    def moves(self, moves):
        for move in moves.split():
            self.add(Moved(Move.parse(move)))
        return self

    def play(self, until=lambda table: False, level="greedy"):
        bot = bots.create(level, seed=1)
        while self.table.turn is not None and not until(self.table):
            self.moves(str(bot.choose(self.table.view(self.table.turn))))
        return self

    def rounds(self, count):
        for _ in range(count):
            self.deal().play()
        return self

    def write(self, store):
        rows, task = [*map(TABLES.codec.write, self.events)], due(self.table, Moment(time.time()))
        listing = TABLES.listing(self.table, self.events)
        store.append(Commit(self.table.code, "table", 1, rows, task and task.at, listing))

    def on(self, server):
        """Store the table, and return a client for each person."""
        store = Store(server.database)
        self.write(store)
        store.close()
        return [Client(server, self.table.code, token) for token in self.tokens if token]


def small_table(server, hands, moves="", pile="", names=("North", "South"), rules=None, **settings):
    """Known `hands` and top of the `pile`. The engine is 12-12, and the first seat leads."""
    rules = {"start": "set_aside", "hand": len(hands[0].split()), **(rules or {})}
    stage = Stage(list(names), rules, **settings)
    return stage.deal(" ".join([*hands, pile])).moves(moves).on(server)
