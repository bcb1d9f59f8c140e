"""`decide`, and a class for each thing that can be asked of a pad."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mexican_train.game.errors import MexicanTrainError, NotAllowed, NotNow
from mexican_train.game.rules import Rules, WrittenRules
from mexican_train.identity.names import free_name
from mexican_train.scorepad.counting import check_size, checked, worth
from mexican_train.scorepad.events import Entered, Event, Hand, Player, Redone, SetUp, Setup, Undone
from mexican_train.scorepad.model import Pad
from mexican_train.sheets.sheet import MAX_PLAYERS, add_up

_MOST_EVER_ADDED = 2 * MAX_PLAYERS


@dataclass(frozen=True)
class Command(ABC):
    device: str

    @abstractmethod
    def events(self, pad: Pad) -> list[Event]: ...


def decide(pad: Pad, command: Command, now: float) -> list[Event]:
    """What happens. A refusal is raised, with its code."""
    return [replace(event, at=now) for event in command.events(pad)]


@dataclass(frozen=True)
class Open(Command):
    names: Sequence[str]
    rules: WrittenRules

    def events(self, pad: Pad) -> list[Event]:
        rules = Rules.from_dict(self.rules)
        engines = [None if rules.start == "highest" else engine for engine in rules.engines]
        return [SetUp(first_setup(self.device, self.names, engines, rules))]


@dataclass(frozen=True)
class Enter(Command):
    id: str
    round: int
    player: int
    score: str  # a number or a sum; empty rubs it out
    replaces: str | None = None  # what the sender believes is written there, if they say
    hand: Hand | None = None  # counted in place of `score`
    replaces_hand: Hand | None = None  # is still the same entry, if new rules have recounted it

    def events(self, pad: Pad) -> list[Event]:
        if self.id in pad.known_ids:
            return []  # sent again after a lost answer: it mustn't undo a later correction
        if not pad.may_enter(self.device, self.player):
            raise NotAllowed("only_keeper_may_enter")
        name = _player(pad, self.player).name
        if not 1 <= self.round <= len(pad.setup.engines):
            raise MexicanTrainError("no_such_pad_round", last=len(pad.setup.engines))
        if self.round > len(pad.engines):
            raise MexicanTrainError("pad_ended_before", round=self.round)
        rules, written = pad.rules, pad.entries.get((self.round - 1, self.player))
        hand = self.hand and checked(self.hand, rules)
        points, there = worth(hand or _points(self.score), rules), worth(written, rules)
        is_as_seen = self.replaces_hand is not None and self.replaces_hand == written
        if is_as_seen or self.replaces is None or _points(self.replaces) == there:
            return [Entered(self.id, self.device, self.round - 1, self.player, points, hand)]
        if points == there:
            return []  # two people wrote the same thing
        if there is None:
            raise NotNow("score_rubbed_out", name=name, round=self.round)
        raise NotNow("score_changed", name=name, round=self.round, points=there)


@dataclass(frozen=True)
class Undo(Command):
    id: str

    def events(self, pad: Pad) -> list[Event]:
        change = pad.undoable_by(self.device)
        if change is None or change.id != self.id:
            raise NotNow("not_undoable")
        return [Undone(self.id, self.device)]


@dataclass(frozen=True)
class Redo(Command):
    id: str

    def events(self, pad: Pad) -> list[Event]:
        change = pad.redoable_by(self.device)
        if change is None or change.id != self.id:
            raise NotNow("not_redoable")
        return [Redone(self.id)]


@dataclass(frozen=True)
class AddPlayer(Command):
    name: str

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            raise NotAllowed("only_keeper_may_add")
        _require_room(pad.setup)
        if len(pad.setup.players) == _MOST_EVER_ADDED:
            raise NotNow("pad_too_many_removed")
        if pad.setup.ended_early:
            raise NotNow("pad_ended")
        if pad.current is None:
            raise NotNow("pad_finished")
        late = Player(_free_name(pad.setup, self.name), first=pad.rounds_begun)
        return [SetUp(replace(pad.setup, players=(*pad.setup.players, late)))]


@dataclass(frozen=True)
class ChangePlayer(Command):
    player: int
    name: str | None = None
    has_left: bool | None = None

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            raise NotAllowed("only_keeper_may_change")
        player = _player(pad, self.player)
        scored = {position for position, whose in pad.entries if whose == self.player}
        if self.name is not None:
            player = replace(player, name=_free_name(pad.setup, self.name, self.player))
        if self.has_left:
            player = replace(player, left=max(scored, default=-1) + 1)
        elif self.has_left is not None and player.left is not None:
            missed = set(range(player.left, pad.rounds_begun)) - scored
            player = replace(player, left=None, away=tuple(sorted({*player.away, *missed})))
        return [SetUp(_with_player(pad.setup, self.player, player))]


@dataclass(frozen=True)
class RemovePlayer(Command):
    """Their scores stop counting but are kept, so that `PutBack` loses nothing."""

    player: int

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            raise NotAllowed("only_keeper_may_change")
        player = _even_if_removed(pad, self.player)
        if player.is_removed:
            return []
        if len(pad.setup.listed) <= 2:
            raise NotNow("pad_player_count", most=MAX_PLAYERS)
        removed = replace(player, is_removed=True, device=None)
        return [SetUp(_with_player(pad.setup, self.player, removed))]


@dataclass(frozen=True)
class PutBack(Command):
    player: int

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            raise NotAllowed("only_keeper_may_change")
        player = _even_if_removed(pad, self.player)
        if not player.is_removed:
            return []
        _require_room(pad.setup)
        back = replace(player, is_removed=False, name=_free_name(pad.setup, player.name))
        return [SetUp(_with_player(pad.setup, self.player, back))]


@dataclass(frozen=True)
class End(Command):
    """Stop after the rounds that have scores, or carry on after all."""

    is_ended: bool = True

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            raise NotAllowed("only_keeper_may_end")
        if self.is_ended == pad.setup.ended_early:
            return []
        if self.is_ended and not pad.rounds_begun:
            raise NotNow("pad_not_begun")
        if self.is_ended and pad.rounds_begun == len(pad.setup.engines):
            raise NotNow("pad_finished")
        return [SetUp(replace(pad.setup, ended_early=self.is_ended))]


@dataclass(frozen=True)
class OpenAgain(Command):
    """Open a pad with the people, the phones and the rules of a finished one."""

    last: Pad

    def events(self, pad: Pad) -> list[Event]:
        setup = self.last.setup
        if self.device != setup.keeper:
            raise NotAllowed("only_keeper_may_play_again")
        if self.last.current is not None:
            raise NotNow("pad_not_finished")
        people = (setup.players[n] for n in setup.listed)
        is_unknown = self.last.rules.start == "highest"
        fresh = Setup(
            setup.keeper,
            tuple(Player(it.name, device=it.device) for it in people),
            tuple(None if is_unknown else engine for engine in setup.engines),
            setup.rules,
            setup.others_may_enter,
            sees_stalemates=True,
        )
        return [SetUp(fresh)]


@dataclass(frozen=True)
class PointToNext(Command):
    """Show everyone the way to the pad that `OpenAgain` opened. The first stays."""

    code: str

    def events(self, pad: Pad) -> list[Event]:
        return [] if pad.setup.next_pad else [SetUp(replace(pad.setup, next_pad=self.code))]


@dataclass(frozen=True)
class Configure(Command):
    """Stopping the others from entering scores also forgets whose phone is whose."""

    others_may_enter: bool | None = None
    rules: WrittenRules | None = None
    revision: int | None = None  # that of the pad on which the keeper saw what this would do

    def events(self, pad: Pad) -> list[Event]:
        if self.device != pad.setup.keeper:
            if self.rules is None:
                raise NotAllowed("only_keeper_may_share")
            raise NotAllowed("only_keeper_may_set_rules")
        if self.others_may_enter is None and self.rules is None:
            raise MexicanTrainError("no_pad_settings")
        if self.revision not in (None, pad.seq):
            raise NotNow("pad_moved_on")
        setup = pad.setup if self.rules is None else _with_rules(pad, self.rules)
        if self.others_may_enter is not None:
            setup = replace(setup, others_may_enter=self.others_may_enter)
        if self.others_may_enter is False:
            setup = replace(setup, players=tuple(replace(it, device=None) for it in setup.players))
        return [SetUp(setup)]


@dataclass(frozen=True)
class Claim(Command):
    """Say which player this device enters scores for."""

    player: int

    def events(self, pad: Pad) -> list[Event]:
        if not pad.setup.others_may_enter:
            raise NotAllowed("keeper_enters_all")
        setup, player = pad.setup, _player(pad, self.player)
        if player.device not in (None, self.device):
            raise NotNow("player_claimed", name=player.name)
        if (former := pad.player_of(self.device)) is not None:
            setup = _with_player(setup, former, replace(setup.players[former], device=None))
        return [SetUp(_with_player(setup, self.player, replace(player, device=self.device)))]


def first_setup(
    device: str, typed: Sequence[str], engines: Sequence[int | None], rules: Rules
) -> Setup:
    if not 2 <= len(typed) <= MAX_PLAYERS:
        raise MexicanTrainError("pad_player_count", most=MAX_PLAYERS)
    names: list[str] = []
    for name in typed:
        names.append(free_name(names, name))
    players = tuple(map(Player, names))
    return Setup(device, players, tuple(engines), rules.to_dict(), sees_stalemates=True)


def _with_rules(pad: Pad, changes: WrittenRules) -> Setup:
    """Options that aren't named stay as they are, unless a preset is."""
    kept = {} if "preset" in changes else {**pad.setup.rules, "engines": list(pad.setup.engines)}
    written = kept | changes
    engines = written.get("engines")
    if isinstance(engines, list):
        # A sheet needn't say what a round's engine was, but rules must.
        written["engines"] = [0 if engine is None else engine for engine in engines]
    rules = Rules.from_dict(written)
    if len(rules.engines) < pad.rounds_begun:
        raise NotNow("round_has_scores", count=pad.rounds_begun)
    for score in pad.entries.values():
        check_size(score, rules)
    engines = tuple(engines or rules.engines)
    if rules.start == "highest":  # only a match's sheet can have told us any
        known = pad.setup.engines if pad.rules.start == "highest" else ()
        engines = (*known, *[None] * len(engines))[: len(engines)]
    return replace(pad.setup, rules=rules.to_dict(), engines=engines, sees_stalemates=True)


def _points(text: str) -> int | None:
    return add_up(text) if text.strip() else None


def _require_room(setup: Setup) -> None:
    if len(setup.listed) == MAX_PLAYERS:
        raise NotNow("pad_full", count=MAX_PLAYERS)


def _free_name(setup: Setup, name: str, whose: int | None = None) -> str:
    return free_name([setup.players[n].name for n in setup.listed if n != whose], name)


def _player(pad: Pad, number: int) -> Player:
    player = _even_if_removed(pad, number)
    if player.is_removed:
        raise MexicanTrainError("pad_player_removed", name=player.name)
    return player


def _even_if_removed(pad: Pad, number: int) -> Player:
    if not 0 <= number < len(pad.setup.players):
        raise MexicanTrainError("no_such_pad_player")
    return pad.setup.players[number]


def _with_player(setup: Setup, number: int, player: Player) -> Setup:
    return replace(setup, players=(*setup.players[:number], player, *setup.players[number + 1 :]))
