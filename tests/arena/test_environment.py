import subprocess
import sys
from random import Random

import numpy as np
import pytest

if sys.version_info >= (3, 15):
    pytest.skip("PettingZoo has no release for this Python", allow_module_level=True)

from pettingzoo.test import api_test, seed_test

from mexican_train import COMMUNITY, IllegalMove, Match, Move, Rules, RulesError, Tile
from mexican_train.arena.environment import env
from mexican_train.game.tiles import full_set

ODD = {"out_bonus": 1000, "out_on_double": "draws", "stalemate_lowest": "zero"}
TABLES = [
    (Rules.preset("classic", engines=[12]), 4),
    (Rules.preset("short", engines=[9, 8]), 3),
    (Rules.preset("common", set=6, engines=[0, 6], **ODD), 2),
    (Rules.preset("branching", set=9, engines=[9, 9], start="highest", community="late"), 3),
    (Rules.preset(set=6, engines=[6], community="none", draw="until", double_binds="player"), 3),
    (Rules.preset("express", set=18, engines=[18]), 8),
]


# PettingZoo excuses only its own games, by name, for the dict that holds a mask.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Environment has not defined a render")
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_it_passes_pettingzoos_own_tests(rules, players):
    api_test(env(rules, players), num_cycles=60)
    seed_test(lambda: env(rules, players), num_cycles=10)


@pytest.mark.parametrize(("rules", "players"), TABLES[1:5])
def test_actions_and_rewards_are_as_documented(rules, players):
    game, choices = env(rules, players), Random(1)
    game.reset(seed=3)
    earned = dict.fromkeys(game.agents, 0)
    for agent in game.agent_iter():
        observation, reward, terminated, _, info = game.last()
        assert game.observation_space(agent).contains(observation)
        earned[agent] += reward
        allowed = np.flatnonzero(observation["action_mask"]).tolist()
        if terminated:
            assert allowed == []
            game.step(None)
            continue
        view, last = info["view"], game.action_space(agent).n - 1
        assert allowed == sorted(info["actions"][move] for move in view.legal_moves)
        for move, action in info["actions"].items():
            if move.tile:
                place = players if move.train == COMMUNITY else (move.train - view.seat) % players
                end = place * (rules.set + 1) + move.tile.first if rules.branches > 1 else place
                assert divmod(action, rules.set + 1) == (end, move.tile.second)
            else:
                assert action == {"draw": last - 1, "pass": last}[move.kind]
        game.step(choices.choice(allowed))
    totals = info["totals"]
    assert any(totals)
    margins = [(sum(totals) - own) / (players - 1) - own for own in totals]
    assert list(earned.values()) == pytest.approx(margins)


def test_an_observation_shows_the_hand_and_no_hidden_tile():
    rules = Rules.preset("common", hand=5)
    game = env(rules, 3)
    game.reset(seed=1)
    deck = list(game.unwrapped._match.current.deck)
    hand = game.last()[4]["view"].hand
    before = [game.observe(agent)["observation"] for agent in game.agents]
    assert {full_set(12)[n] for n in np.flatnonzero(before[0][:91])} == set(hand)

    hidden = [tile for tile in deck if tile not in hand]
    match = game.unwrapped._match = Match(rules, game.agents)
    match.deal(deck=[tile if tile in hand else hidden.pop() for tile in deck])
    assert np.array_equal(game.observe("player_0")["observation"], before[0])
    assert not np.array_equal(game.observe("player_1")["observation"], before[1])


def test_an_observation_shows_each_end_and_what_a_branching_double_needs():
    game = env(Rules.preset("branching", set=6, hand=4), 2)
    game.reset(seed=1)
    top = [Tile.parse(text) for text in ["6-5", "5-5", "5-1", "0-0", "6-4", "4-3", "2-0", "1-1"]]
    match = game.unwrapped._match = Match(game.unwrapped._rules, game.agents)
    match.deal(deck=top + [tile for tile in full_set(6) if tile not in top])
    for move in ["6-5@0", "6-4@1", "5-5@0"]:
        match.play(Move.parse(move))
    assert game.observe("player_0")["observation"][-14:].tolist() == [0] * 5 + [1] + [0] * 8
    match.play(Move.parse("5-1@0"))
    seen = game.observe("player_0")["observation"]
    assert np.flatnonzero(seen[56:63]).tolist() == [1, 5]
    assert seen[-14:].tolist() == pytest.approx([0] * 5 + [2 / 3] + [0] * 6 + [1, 0])


def test_one_seed_gives_a_series_of_different_deals():
    def hands(seed):
        game = env()
        return [game.reset(seed=each) or game.last()[4]["view"].hand for each in (seed, None)]

    assert hands(5) == hands(np.int64(5)) != hands(6)
    assert len(set(hands(5))) == 2


@pytest.mark.parametrize("action", [-1, 66, 10**9, None, "draw", 1.5, [0]])
def test_a_forbidden_action_is_refused_and_changes_nothing(action):
    game = env()
    game.reset(seed=1)
    before = game.last()[4]
    with pytest.raises(IllegalMove, match="its mask allows"):
        game.step(action)
    assert game.last()[4] == before
    game.step(np.array(min(before["actions"].values())))
    assert len(game.last()[4]["view"].history) == 1


@pytest.mark.parametrize("arguments", [("classic", 1), ("classic", 9), ("clasic", 4), (4,)])
def test_a_table_that_cant_be_dealt_is_refused(arguments):
    with pytest.raises(RulesError):
        env(*arguments)


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import mexican_train.arena.environment"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "needs PettingZoo: run pip install '.[learning]' in a clone" in result.stderr
