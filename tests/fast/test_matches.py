import pytest

from mexican_train import Match, Rules, bots
from mexican_train.bots.compiled.matches import play_deals
from mexican_train.bots.splitmix import SplitMix64
from mexican_train.game.tiles import full_set


def readable_totals(rules, names, seed):
    generator, players = SplitMix64(seed), len(names)
    decks = [list(full_set(rules.set)) for _ in rules.engines]
    for deck in decks:
        for last in range(len(deck) - 1, 0, -1):
            other = generator.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
    for rotation in range(players):
        seated = [bots.create(names[seat - rotation], generator.next()) for seat in range(players)]
        match = Match(rules, [f"Seat {seat}" for seat in range(players)])
        for deck in decks:
            game = match.deal(deck=deck)
            while not game.is_over:
                game.play(seated[game.turn].choose(game.view(game.turn)))
        yield [*match.totals[rotation:], *match.totals[:rotation]]


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        (Rules.preset(engines=[12, 0, 5]), ["chain", "random", "greedy", "random"]),
        (Rules.preset("branching", start="highest", engines=[1, 1]), ["chain", "random", "greedy"]),
        (Rules.preset("short", out_bonus=25), ["random", "chain"]),
        (Rules.preset("common", set=18, engines=[18]), ["random", "greedy"] * 4),
    ],
)
def test_matches_end_as_they_do_under_the_readable_rules(rules, names):
    seeds = [0, 2**64 - 1]
    expected = [list(readable_totals(rules, names, seed)) for seed in seeds]
    assert play_deals(rules, names, seeds).tolist() == expected
    assert play_deals(rules, names, seeds, rotations=1).tolist() == [deal[:1] for deal in expected]
