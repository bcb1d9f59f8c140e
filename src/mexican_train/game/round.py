"""One round: which moves are legal, what they do, and when it ends (rules 3 to 10)."""

from collections.abc import Iterable, Sequence
from random import Random

from mexican_train.game import deal as dealing
from mexican_train.game.errors import IllegalMove, RulesError, quoted
from mexican_train.game.moves import COMMUNITY, Move, TrainId
from mexican_train.game.refusals import why_not
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.trains import OpenDouble, Shape, Train
from mexican_train.game.view import Action, View

SEAT_NAMES = ("North", "East", "South", "West", "Northeast", "Southeast", "Southwest", "Northwest")


class Round:
    """A round in play. It knows every tile, so hand players a `view` of it instead."""

    def __init__(
        self, rules: Rules, names: Sequence[str], engine: int, lead: int, deck: Sequence[Tile]
    ) -> None:
        players = len(names)
        self._deal = dealing.deal(rules, players, engine, lead, deck)
        self.rules = rules.for_players(players)
        self.names = tuple(names)
        self.engine = engine = self._deal.engine
        self.lead = lead
        self.deck = tuple(tile.upright() for tile in deck)

        self._hands = self._deal.hands
        self._pile = self._deal.pile
        train_ids: list[TrainId] = [*range(players)]
        if rules.community != "none":
            train_ids.append(COMMUNITY)
        self._trains = dict.fromkeys(train_ids, Train((), engine, marked=False))
        self._shapes = dict.fromkeys(train_ids, Shape((engine,)))
        self._history: list[Action] = []
        self._open_doubles: list[OpenDouble] = []  # oldest first
        self._times_laid = [0] * (rules.set + 1)  # how many tiles on the trains have each number
        self._first_turns_left = players
        self._seat = lead if self._deal.finder is None else self._deal.finder
        self._finders_first_tile = self._deal.finder is not None
        self._drew = False
        self._laid: list[Tile] = []  # during this turn
        self._legal = self._find_legal_moves()

    @classmethod
    def deal(
        cls,
        rules: Rules,
        players: int,
        engine: int | None = None,
        seed: int | None = None,
        *,
        deck: Iterable[Tile] | None = None,
        lead: int = 0,
    ) -> "Round":
        """Deal from `deck`, or shuffle by `seed`. `engine` defaults to the match's first."""
        rules.hand_size(players)
        if deck is None:
            deck = dealing.shuffled(rules, Random(seed))
        elif seed is not None:
            raise RulesError("give a seed or a deck, not both")
        engine = rules.engines[0] if engine is None else engine
        return cls(rules, SEAT_NAMES[:players], engine, lead, list(deck))

    @property
    def is_over(self) -> bool:
        return not self._legal

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the round is over."""
        return None if self.is_over else self._seat

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """By train (seats, then the community's), end joined and end left open; a pass last."""
        return self._legal

    @property
    def history(self) -> tuple[Action, ...]:
        return tuple(self._history)

    @property
    def hands(self) -> tuple[tuple[Tile, ...], ...]:
        """Every seat's tiles, in the order that they arrived."""
        return tuple(tuple(hand) for hand in self._hands)

    @property
    def pile(self) -> tuple[Tile, ...]:
        return tuple(self._pile)

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, or None while the round is in play."""
        if not self.is_over:
            return None
        rules = self.rules
        costs = [sum(map(rules.cost, hand)) if hand else -rules.out_bonus for hand in self._hands]
        if all(self._hands) and rules.stalemate_lowest == "zero":
            return [0 if cost == min(costs) else cost for cost in costs]
        return costs

    def view(self, seat: int | None) -> View:
        """All that `seat` may know; None gives a spectator's view."""
        if seat is not None and seat not in range(len(self._hands)):
            raise RulesError(f"there is no seat {quoted(seat)} in this round")
        unfilled = tuple(filter(self._can_bind, self._open_doubles))
        binding = None if self.is_over else self._binding_double()
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else tuple(self._hands[seat]),
            legal_moves=self._legal if seat == self._seat else (),
            turn=self.turn,
            engine=self.engine,
            lead=self.lead,
            finder=self._deal.finder,
            hunt_draws=tuple(self._deal.hunt_draws),
            trains=dict(self._trains),
            shapes=dict(self._shapes),
            unfilled=unfilled,
            binding=binding,
            open_doubles=tuple(double.train for double in unfilled),
            must_cover=binding.train if binding else None,
            in_opening=self._in_opening,
            hand_sizes=tuple(map(len, self._hands)),
            pile_size=len(self._pile),
            history=self.history,
        )

    def copy(self) -> "Round":
        """An independent round in the same position."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._hands = [hand[:] for hand in self._hands]
        twin._pile, twin._trains = self._pile.copy(), self._trains.copy()
        twin._history, twin._laid = self._history[:], self._laid[:]
        twin._shapes, twin._open_doubles = self._shapes.copy(), self._open_doubles[:]
        twin._times_laid = self._times_laid[:]
        return twin

    def check(self, move: Move) -> None:
        """Raise IllegalMove, with the reason, unless `move` may be played now."""
        if not isinstance(move, Move):
            raise IllegalMove(f"{quoted(move)} is not a Move")
        if move not in self._legal:
            raise IllegalMove(why_not(move, self.view(self._seat), self.names))

    def play(self, move: Move) -> None:
        """Make `move` for the seat to move. An illegal move raises and changes nothing."""
        self.check(move)
        # Keep our own copy: an equal move may print differently (True equals seat 1).
        move = self._legal[self._legal.index(move)]
        self._history.append(Action(self._seat, move))
        if move.tile is not None and move.train is not None:
            self._lay(move.tile, move.train)
        elif move.kind == "draw":
            self._hands[self._seat].append(self._pile.popleft())
            self._drew = True
        else:
            if not self._is_laying_chain():
                self._set_marker(True)
            self._end_turn()
        self._legal = self._find_legal_moves()

    @property
    def _in_opening(self) -> bool:
        return self._first_turns_left > 0 and self.rules.opening == "chain"

    def _lay(self, tile: Tile, train: TrainId) -> None:
        self._hands[self._seat].remove(tile)
        self._join(tile, train)
        if train == self._seat or self.rules.marker_off == "any_play":
            self._set_marker(False)
        self._laid.append(tile)
        self._drew = self._finders_first_tile = False

        if self._in_opening:
            goes_on = self._holds(self._seat, self._shapes[train].ends)
        else:
            goes_on = tile.is_double
        if not goes_on:
            self._end_turn()

    def _join(self, tile: Tile, train: TrainId) -> None:
        """To the train's open double if it matches that, or else to its oldest end that does."""
        tiles, shape = self._trains[train].tiles, self._shapes[train]
        on = shape.oldest_tip(tile.first)
        for number in {tile.first, tile.second}:
            self._times_laid[number] += 1
        for n, double in enumerate(self._open_doubles):
            if (double.train, double.number) == (train, tile.first):
                on = tiles.index(Tile(double.number, double.number))
                still_open = [double._replace(needs=double.needs - 1)] if double.needs > 1 else []
                self._open_doubles[n : n + 1] = still_open
                break
        if tile.is_double:
            self._open_doubles.append(OpenDouble(train, tile.first, self.rules.branches))
        self._shapes[train] = shape.with_tile(tile, on, self.rules.branches)
        end = next((it.number for it in self._open_doubles if it.train == train), tile.second)
        self._trains[train] = Train((*tiles, tile), end, self._trains[train].marked)

    def _set_marker(self, marked: bool) -> None:
        self._trains[self._seat] = self._trains[self._seat]._replace(marked=marked)

    def _end_turn(self) -> None:
        self._seat = (self._seat + 1) % len(self._hands)
        self._first_turns_left = max(0, self._first_turns_left - 1)
        self._drew = self._finders_first_tile = False
        self._laid = []
        if self.rules.double_binds == "player":
            self._open_doubles = []

    def _find_legal_moves(self) -> tuple[Move, ...]:
        """No moves at all means that the round is over."""
        if self._someone_is_out():
            return ()
        hand = self._hands[self._seat]
        plays = tuple(
            Move("play", tile, train)
            for train, ends in self._playable_ends().items()
            for end in sorted(set(ends))
            for tile in sorted((t.starting_with(end) for t in hand if end in t), key=_onward)
        )
        if plays:
            return (*plays, Move.PASS) if self._is_laying_chain() else plays
        if self._is_stalemate():
            return ()
        may_draw = self._pile and (not self._drew or self.rules.draw == "until")
        return (Move.DRAW,) if may_draw else (Move.PASS,)

    def _playable_ends(self) -> dict[TrainId, tuple[int, ...]]:
        seat = self._seat
        if double := self._binding_double():
            return {double.train: (double.number,)}
        if self._in_opening or self._finders_first_tile or self._must_start_own(seat):
            return {seat: self._shapes[seat].ends}
        is_community_open = self.rules.community == "open" or not self._first_turns_left
        return {
            key: self._shapes[key].ends
            for key, train in self._trains.items()
            if key == seat or train.marked or (key == COMMUNITY and is_community_open)
        }

    def _binding_double(self) -> OpenDouble | None:
        """The double that the seat to move has to cover."""
        if self._in_opening:
            return None
        is_free = self.rules.after_double == "anywhere"
        excused = [tile.first for tile in self._laid if is_free and tile.is_double]
        binding = (it for it in self._open_doubles if it.number not in excused)
        return next(filter(self._can_bind, binding), None)

    def _can_bind(self, double: OpenDouble) -> bool:
        if self.rules.dead_double == "blocks":
            return True
        return self._times_laid[double.number] <= self.rules.set  # a number is on set + 1 tiles

    def _must_start_own(self, seat: int) -> bool:
        return self.rules.own_train_first and not self._trains[seat].tiles

    def _is_laying_chain(self) -> bool:
        return self._in_opening and bool(self._laid)

    def _holds(self, seat: int, ends: Iterable[int]) -> bool:
        return any(end in tile for end in ends for tile in self._hands[seat])

    def _someone_is_out(self) -> bool:
        if self._in_opening or all(self._hands):
            return False
        # Outside the opening, a turn outlasts a tile only if that tile was a double.
        must_draw = self.rules.out_on_double == "draws" and self._laid and self._pile
        return not must_draw

    def _is_stalemate(self) -> bool:
        """Given that the mover can't play: could nobody later, even with every train open?"""
        if self._pile or self._in_opening:
            return False
        seats = range(len(self._hands))
        double = next(filter(self._can_bind, self._open_doubles), None)
        if double and self.rules.double_binds == "everyone":
            return not any(self._holds(seat, [double.number]) for seat in seats)
        return not any(
            self._holds(seat, shape.ends)
            for seat in seats
            for train, shape in self._shapes.items()
            if train == seat or not self._must_start_own(seat)
        )


def _onward(tile: Tile) -> int:
    return tile.second
