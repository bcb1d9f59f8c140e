"""What people do with a pad. Each action returns the events to commit, or refuses."""

from collections.abc import Sequence
from typing import Any

from mexican_train.game.errors import MexicanTrainError, NotAllowed, NotNow
from mexican_train.game.rules import Rules
from mexican_train.identity.names import free_name
from mexican_train.scorepad.pad import Pad, Player, Setup
from mexican_train.sheets.sheet import MAX_PLAYERS, add_up
from mexican_train.store.events import StoredEvent, event


def new_pad(device: str, names: Sequence[str], written: dict[str, Any]) -> list[StoredEvent]:
    rules = Rules.from_dict(written)
    return [setup_event(first_setup(device, names, rules.engines, rules))]


def enter(
    pad: Pad, device: str, entry_id: str, number: int, player: int, text: str, replaces: str | None
) -> list[StoredEvent]:
    """Write a score or a sum in round `number`; empty text rubs it out.

    `replaces` is what the sender believes is written there, if they say.
    """
    if entry_id in pad.known_ids:
        return []  # sent again after a lost answer: it mustn't undo a later correction
    if not pad.may_enter(device, player):
        raise NotAllowed("only the keeper can enter other people's scores")
    name = _player(pad, player).name
    if not 1 <= number <= len(pad.setup.engines):
        raise MexicanTrainError(f"this pad has rounds 1 to {len(pad.setup.engines)}")
    points, there = _points(text), pad.entries.get((number - 1, player))
    if replaces is not None and _points(replaces) != there:
        if points == there:
            return []  # two people wrote the same thing
        now = "been rubbed out" if there is None else f"become {there}"
        raise NotNow(f"{name}'s score in round {number} has {now} in the meantime")
    return [
        event("enter", id=entry_id, device=device, round=number - 1, player=player, points=points)
    ]


def undo(pad: Pad, device: str, entry_id: str) -> list[StoredEvent]:
    change = pad.undoable_by(device)
    if change is None or change.id != entry_id:
        raise NotNow("that is no longer the latest entry that you can undo")
    return [event("undo", id=entry_id, device=device)]


def redo(pad: Pad, device: str, entry_id: str) -> list[StoredEvent]:
    change = pad.redoable_by(device)
    if change is None or change.id != entry_id:
        raise NotNow("that is no longer the entry that you can redo")
    return [event("redo", id=entry_id)]


def add_player(pad: Pad, device: str, name: str) -> list[StoredEvent]:
    _require_keeper(pad, device, "add a player")
    players = pad.setup.players
    if len(players) == MAX_PLAYERS:
        raise NotNow(f"a pad holds at most {MAX_PLAYERS} players")
    if pad.current is None:
        raise NotNow("every round has been played")
    late = Player(name=free_name([player.name for player in players], name), first=pad.rounds_begun)
    return [setup_event(pad.setup.but(players=(*players, late)))]


def change_player(
    pad: Pad, device: str, number: int, name: str | None, has_left: bool | None
) -> list[StoredEvent]:
    _require_keeper(pad, device, "change a player")
    player = _player(pad, number)
    if name is not None:
        player = player.but(name=free_name([each.name for each in pad.setup.players], name, number))
    if has_left:
        last = max((position for position, whose in pad.entries if whose == number), default=-1)
        player = player.but(left=last + 1)
    elif has_left is not None and player.left is not None:
        since = range(player.left, pad.rounds_begun)
        missed = {position for position in since if (position, number) not in pad.entries}
        player = player.but(left=None, away=tuple(sorted({*player.away, *missed})))
    return [_with_player(pad, number, player)]


def configure(
    pad: Pad, device: str, others_may_enter: bool | None, rules: dict[str, Any] | None
) -> list[StoredEvent]:
    """Stopping the others from entering scores also forgets whose phone is whose."""
    _require_keeper(pad, device, "choose who enters scores" if rules is None else "set the rules")
    if others_may_enter is None and rules is None:
        raise MexicanTrainError("give others_may_enter, rules or both")
    setup = pad.setup if rules is None else _with_rules(pad, rules)
    if others_may_enter is not None:
        players = (each if others_may_enter else each.but(device=None) for each in setup.players)
        setup = setup.but(others_may_enter=others_may_enter, players=tuple(players))
    return [setup_event(setup)]


def claim(pad: Pad, device: str, number: int) -> list[StoredEvent]:
    """Say which player this device enters scores for."""
    if not pad.setup.others_may_enter:
        raise NotAllowed("the keeper enters all the scores on this pad")
    player = _player(pad, number)
    if player.device not in (None, device):
        raise NotNow(f"another phone already enters {player.name}'s scores")
    players = [
        each.but(device=None) if each.device == device else each for each in pad.setup.players
    ]
    players[number] = player.but(device=device)
    return [setup_event(pad.setup.but(players=tuple(players)))]


def first_setup(
    device: str, typed: Sequence[str], engines: Sequence[int | None], rules: Rules
) -> Setup:
    if not 2 <= len(typed) <= MAX_PLAYERS:
        raise MexicanTrainError(f"a pad is for 2 to {MAX_PLAYERS} players")
    names: list[str] = []
    for name in typed:
        names.append(free_name(names, name))
    players = tuple(Player(name=name) for name in names)
    return Setup(keeper=device, players=players, engines=tuple(engines), rules=rules.to_dict())


def _with_rules(pad: Pad, changes: dict[str, Any]) -> Setup:
    """Options that aren't named stay as they are, unless a preset is."""
    kept = {} if "preset" in changes else {**pad.setup.rules, "engines": list(pad.setup.engines)}
    written = kept | changes
    engines = written.get("engines")
    if isinstance(engines, list):
        # A sheet needn't say what a round's engine was, but rules must.
        written["engines"] = [0 if engine is None else engine for engine in engines]
    rules = Rules.from_dict(written)
    if len(rules.engines) < pad.rounds_begun:
        raise NotNow(
            f"round {pad.rounds_begun} has scores, so list at least {pad.rounds_begun} engines"
        )
    return pad.setup.but(rules=rules.to_dict(), engines=tuple(engines or rules.engines))


def _points(text: str) -> int | None:
    return add_up(text) if text.strip() else None


def _player(pad: Pad, number: int) -> Player:
    if not 0 <= number < len(pad.setup.players):
        raise MexicanTrainError("there is no such player on this pad")
    return pad.setup.players[number]


def _with_player(pad: Pad, number: int, player: Player) -> StoredEvent:
    players = tuple(player if n == number else each for n, each in enumerate(pad.setup.players))
    return setup_event(pad.setup.but(players=players))


def setup_event(setup: Setup) -> StoredEvent:
    return event("setup", **setup.model_dump())


def _require_keeper(pad: Pad, device: str, action: str) -> None:
    if device != pad.setup.keeper:
        raise NotAllowed(f"only the keeper can {action}")
