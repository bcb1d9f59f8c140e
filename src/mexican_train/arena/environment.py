"""The game as a PettingZoo environment. docs/learning.md describes it."""

from collections import Counter
from collections.abc import Container, Iterable
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mexican_train.game.errors import IllegalMove, RulesError, needs_extra, quoted
from mexican_train.game.match import Match
from mexican_train.game.moves import COMMUNITY, Move, TrainId
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile, full_set
from mexican_train.game.view import Train, View

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        needs_extra("the learning environment", "PettingZoo", "learning"),
        name=missing.name,
    ) from None

__all__ = ["env"]

_Observation: TypeAlias = dict[str, NDArray[Any]]


def env(rules: Rules | str = "classic", players: int = 4) -> AECEnv[str, _Observation, int]:
    """An AEC environment whose episode is one match. `rules` may be a preset's name."""
    if not isinstance(rules, Rules):
        rules = Rules.preset(rules)
    return OrderEnforcingWrapper(_Environment(rules.for_players(players), players))


class _Environment(AECEnv[str, _Observation, int]):  # type: ignore[misc]
    metadata = {"name": "mexican_train_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012
    render_mode = None

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self._rules = rules
        self._shuffler = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions = _plays(rules, players) + 2
        sample = Match(rules, self.possible_agents)
        sample.deal(0)
        shape = _features(sample.view(0), 0).shape
        self.action_spaces = {name: spaces.Discrete(self._actions) for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(-1, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for name in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            if not isinstance(seed, int | np.integer):
                raise RulesError(f"a seed must be a whole number, not {quoted(seed)}")
            self._shuffler = Random(int(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._match = Match(self._rules, self.agents)
        self._find_next_mover()

    def observe(self, agent: str) -> _Observation:
        seat = self.possible_agents.index(agent)
        view = self._match.view(seat)
        mask = np.zeros(self._actions, np.int8)
        mask[list(_numbered(view, seat).values())] = 1
        return {"observation": _features(view, seat), "action_mask": mask}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self._move_for(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._clear_rewards()
        self._match.play(move)
        if scores := self._match.rounds[-1].scores:
            for agent, own in zip(self.agents, scores, strict=True):
                self.rewards[agent] = (sum(scores) - own) / (len(scores) - 1) - own
        self._accumulate_rewards()
        self._find_next_mover()

    def close(self) -> None:
        """There is nothing to release."""

    def _move_for(self, action: object) -> Move:
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if isinstance(action, int | np.integer) and int(action) in self._legal:
            return self._legal[int(action)]
        raise IllegalMove(
            f"{self.agent_selection} can't take the action {quoted(action)} now: "
            f"its mask allows {', '.join(map(str, sorted(self._legal)))}"
        )

    def _find_next_mover(self) -> None:
        match = self._match
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if match.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {
                agent: {"totals": match.totals, "winners": match.winners} for agent in self.agents
            }
            return
        seat = (match.current or match.deal(self._shuffler.getrandbits(64))).turn
        assert seat is not None
        view = match.view(seat)
        actions = _numbered(view, seat)
        self._legal = {action: move for move, action in actions.items()}
        self.agent_selection = self.possible_agents[seat]
        self.infos[self.agent_selection] = {"view": view, "actions": actions}


def _plays(rules: Rules, players: int) -> int:
    return (players + 1) * _joinings(rules) * (rules.set + 1)


def _joinings(rules: Rules) -> int:
    """How many joining numbers an action tells apart. With one end, the train implies it."""
    return rules.set + 1 if rules.branches > 1 else 1


def _seats_from(seat: int, players: int) -> list[int]:
    return [(seat + step) % players for step in range(players)]


def _numbered(view: View, seat: int) -> dict[Move, int]:
    """Each legal move's action. The number joined and the number left open name the tile."""
    trains: list[TrainId | None] = [*_seats_from(seat, view.players), COMMUNITY]

    def number(move: Move) -> int:
        if move.tile is None:
            return _plays(view.rules, view.players) + (move.kind == "pass")
        joinings = _joinings(view.rules)
        end = trains.index(move.train) * joinings + move.tile.first % joinings
        return end * (view.rules.set + 1) + move.tile.second

    return {move: number(move) for move in view.legal_moves}


def _features(view: View, seat: int) -> NDArray[np.float32]:
    rules, seats = view.rules, _seats_from(seat, view.players)
    trains: list[TrainId] = [*seats, COMMUNITY]
    whole_set = full_set(rules.set)
    size = len(whole_set)
    most_points = max(sum(map(rules.cost, whole_set)), rules.out_bonus) * len(rules.engines)
    totals = view.totals or [0] * view.players
    made = Counter((action.seat, action.move.kind) for action in view.history)

    def flags(tiles: Iterable[Tile]) -> list[float]:
        present = set(tiles)
        return [tile in present for tile in whole_set]

    def among(numbers: Container[int]) -> list[float]:
        return [n in numbers for n in range(rules.set + 1)]

    values = flags(view.hand)
    for name in trains:
        train = view.trains.get(name, Train((), view.engine, marked=False))
        values += flags(train.tiles) + among(view.ends(name) if name in view.trains else ())
        values += [train.marked, name in view.open_doubles, name == view.must_cover]
    for n in seats:
        values += [n == view.turn, view.hand_sizes[n] / size, made[n, "draw"] / size]
        values += [min(1, made[n, "pass"] / size), totals[n] / most_points]
    values += among([view.engine])
    values += [view.pile_size / size, view.in_opening, (view.rounds_left or 0) / len(rules.engines)]
    if rules.branches > 1:
        needs = {double.number: double.needs for double in view.unfilled}
        values += [needs.get(n, 0) / rules.branches for n in range(rules.set + 1)]
        values += among([view.binding.number] if view.binding else ())
    return np.array(values, np.float32)
