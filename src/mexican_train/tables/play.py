"""Dealing and moving. Each action returns the events to commit, or refuses."""

from random import SystemRandom

from mexican_train.game.deal import shuffled
from mexican_train.game.moves import Move
from mexican_train.game.rules import MIN_PLAYERS
from mexican_train.store.logs import Event
from mexican_train.tables.errors import NotNow
from mexican_train.tables.table import Table, event

_NOT_IN_PLAY = {
    "lobby": "the match has not started",
    "round_over": "the round is over",
    "finished": "the match is over",
}


def start(table: Table, device: str) -> list[Event]:
    table.room.require_host(device, "start a round")
    if table.status == "playing":
        raise NotNow("a round is already in play")
    if table.status == "finished":
        raise NotNow(_NOT_IN_PLAY["finished"])
    return [deal(table)]


def deal(table: Table) -> Event:
    players = len(table.room.seats)
    if players < MIN_PLAYERS:
        raise NotNow("it takes two to play: invite someone or add a bot")
    checkpoint = table.checkpoint()
    checkpoint["room"]["rules"] = table.rules.for_players(players).to_dict()
    # Never from a seed: finished decks are published, and must say nothing of the next.
    deck = shuffled(table.rules, SystemRandom())
    return event("deal", deck=" ".join(map(str, deck)), checkpoint=checkpoint)


def move(table: Table, device: str, named: int | None, version: int, text: str) -> list[Event]:
    seat = table.require_seat(device, named)
    require_version(table, version)
    if table.game is None or table.turn is None:
        raise NotNow(_NOT_IN_PLAY[table.status])
    if seat != table.turn:
        raise NotNow(f"it is {table.room.names[table.turn]}'s turn")
    chosen = Move.parse(text)
    table.game.check(chosen)
    return [event("move", move=str(chosen))]


def require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise NotNow("the table has changed since you last saw it, so nothing was done")
