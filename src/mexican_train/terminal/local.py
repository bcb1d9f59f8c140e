"""A match against bots on this machine, saved after every move."""

import secrets
from random import Random
from threading import Event, RLock, Thread
from typing import Any

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.rules import MAX_PLAYERS, Rules
from mexican_train.planner import best_chain
from mexican_train.shared.words import tidy_name
from mexican_train.store.events import event
from mexican_train.tables import planning, play
from mexican_train.tables.seating import BOT_NAMES
from mexican_train.tables.views import table_view
from mexican_train.terminal.mirror import DEVICE, show_deal, table_of
from mexican_train.terminal.opponents import Opponents
from mexican_train.terminal.saves import Save
from mexican_train.terminal.seat import Seat

PAUSE = 0.5  # seconds before each move that isn't yours, so that it can be followed


def new_match(rules: Rules, name: str | None, levels: list[str]) -> Match:
    if not 0 < len(levels) < MAX_PLAYERS:
        raise MexicanTrainError(f"--bots takes 1 to {MAX_PLAYERS - 1} bots, not {len(levels)}")
    name = tidy_name("Player" if name is None else name)
    others = [other for other in BOT_NAMES if other.casefold() != name.casefold()]
    return Match(rules, [name, *others[: len(levels)]])


class LocalSeat(Seat):
    """Seat 0. A thread plays the bots, and the draws and passes that leave no choice."""

    def __init__(self, save: Save, opponents: Opponents, pause: float) -> None:
        super().__init__()
        self._save, self._match, self._pause = save, save.match, pause
        self._opponents = opponents
        self.trouble = opponents.note
        self._table = table_of(save.match, [None, *save.bots], len(save.match.rounds), None)
        self._lock, self._moved = RLock(), Event()
        if self._match.rounds:
            self._publish()
        else:
            self.go_on()
        Thread(target=self._run, daemon=True).start()

    def move(self, move: str, version: int) -> None:
        with self._lock:
            play.move(self._table, DEVICE, None, version, move)
            self._play([Move.parse(move)])

    def lay_chain(self, version: int) -> None:
        with self._lock:
            events = planning.lay_chain(self._table, DEVICE, None, version)
            self._play([Move.parse(each.data["move"]) for each in events])

    def go_on(self) -> None:
        with self._lock:
            self._require_going()
            seed = (
                None if self._save.seed is None else self._seed(f"deal {len(self._match.rounds)}")
            )
            show_deal(self._table, self._match.deal(seed))
            self._commit()

    def hint(self) -> dict[str, Any]:
        from mexican_train.coach.hints import hint

        with self._lock:
            play.require_turn(self._table, DEVICE, None, self._table.version)
            view, seed = self._match.view(0), self._seed(f"hint {self._table.version}")
        return dict(hint(view, self._match.players, seed))

    def plan(self) -> None:
        with self._lock:
            self._publish()

    def farewell(self) -> str:
        if self._match.is_over:
            return (
                "The record of this match is saved. To see what your decisions cost:\n"
                f'  mexican-train review --seat 0 "{self._save.path}"'
            )
        command = "mexican-train play"
        if own := dict.fromkeys(level for level in self._save.bots if ":" in level):
            command += f" --resume --bots {','.join(own)}"
        return f"Saved in {self._save.path}\nRun `{command}` to resume."

    def close(self) -> None:
        with self._lock:
            super().close()
            self._moved.set()
            self._save.release()

    def _seed(self, purpose: str) -> int:
        """From the position alone, so that a resumed match goes on as it would have."""
        if self._save.seed is None:
            return secrets.randbits(62)
        return Random(f"{self._save.seed} {purpose}").getrandbits(62)

    def _require_going(self) -> None:
        if self.has_stopped or self._closed.is_set():
            raise MexicanTrainError(self.trouble or "the match has been closed")

    def _play(self, moves: list[Move]) -> None:
        self._require_going()
        for move in moves:
            self._match.play(move)
            self._table.apply(event("move", move=str(move)))
        self._commit()

    def _commit(self) -> None:
        try:
            self._save.write()
            if self._match.is_over:
                self._save.finish()
        except MexicanTrainError as error:
            self._stop(f"{error}. The match is kept as it was before this move")
            raise
        self._publish()
        self._moved.set()

    def _publish(self) -> None:
        own = self._match.view(0)
        chain = best_chain(own.hand, own.trains[0].end, self.plan_by)
        self._table.arrangements[0] = planning.with_chain(self._table, 0, chain)
        view = table_view(self._table, DEVICE)
        if self._is_forced():
            view["legal"] = []
        self.view = view

    def _is_forced(self) -> bool:
        game = self._match.current
        return game is not None and all(move.kind != "play" for move in game.legal_moves)

    def _run(self) -> None:
        try:
            while not self._closed.is_set():
                self._moved.clear()
                if not self._step():
                    self._moved.wait(1)
        except MexicanTrainError as error:
            self._stop(self.trouble if self.has_stopped else str(error))
        except Exception as error:  # a user's own bot may raise anything
            self._stop(f"a bot failed: {error!r}")

    def _step(self) -> bool:
        with self._lock:
            turn = self._table.turn
            if turn is None or (turn == 0 and not self._is_forced()):
                return False
            view, seed = self._match.view(turn), self._seed(f"move {self._table.version}")
        self._closed.wait(self._pause)
        move = view.legal_moves[0]
        if turn:
            move = self._opponents.choose(self._save.bots[turn - 1], view, seed)
            self.trouble = self._opponents.note
        with self._lock:
            self._play([move])
        return True
