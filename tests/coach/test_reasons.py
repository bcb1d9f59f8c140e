"""Whatever the coach says is checked against the round itself, under mixes of every rule."""

from collections import Counter
from random import Random
from typing import get_args

from mexican_train import COMMUNITY, Move, Round, Rules, best_chain
from mexican_train.coach.differences import explain
from mexican_train.coach.kinds import Kind
from mexican_train.coach.reasons import advice, reasons
from mexican_train.game.house_rules import HOUSE_RULES
from mexican_train.game.options import Choice
from mexican_train.game.refusals import train_name
from tests.game.positions import position


def any_rules(rng):
    choices = {key: it for key, it in HOUSE_RULES.items() if isinstance(it, Choice)}
    options = {key: rng.choice(list(it.answers)) for key, it in choices.items()}
    options |= {key: rng.choice([0, 5]) for key in ("blank", "double_blank", "double_extra")}
    return Rules.preset(**options | {"set": rng.choice([6, 9]), "hand": rng.randint(3, 6)})


def after(game, move):
    trial = game.copy()
    trial.play(move)
    return trial


def chain(game, seat):
    return max(len(best_chain(game.hands[seat], end)) for end in game.view(seat).ends(seat))


def holding(game, seat, *numbers):
    return sum(any(number in tile for number in numbers) for tile in game.hands[seat])


def fitting(game, seat):
    """The seat's tiles that the rules would take on others' trains, were no double open."""
    trial = game.copy()
    trial._seat, trial._open_doubles, trial._laid = seat, [], []
    ends = trial._playable_ends()
    return holding(game, seat, *(end for train in ends if train != seat for end in ends[train]))


def to_come(game, number):
    return sum(number in tile for tiles in (*game.hands, game.pile) for tile in tiles)


def stranded(game, seat):
    chains = [best_chain(game.hands[seat], end) for end in game.view(seat).ends(seat)]
    _, pips = max((len(it), sum(tile.pips for tile in it)) for it in chains)
    return sum(tile.pips for tile in game.hands[seat]) - pips


def is_true(said, game, move, worse, is_close):
    seat, facts, tile = game.turn, said.facts, move.tile
    then, instead = after(game, move), after(game, worse)
    view, next_view, worse_view = game.view(seat), then.view(seat), instead.view(seat)
    count, length, cost = facts.get("count"), facts.get("length"), game.rules.cost
    rival = game.names.index(facts["rival"]) if "rival" in facts else None

    if "tile" in facts:
        assert facts["tile"] == str(worse.tile)
    if "train" in facts:
        assert facts["train"] == train_name(worse.train, game.names, seat)

    def is_only_mine(then, number):
        return 0 < holding(then, seat, number) == to_come(then, number)

    def passed():
        return [it for who, it in game.history if who == rival][-1] == Move.PASS

    def still_needs():
        return sum(it.needs for it in next_view.unfilled if it[:2] == view.binding[:2])

    def has_extra_play():
        return then.turn == seat and not view.in_opening

    checks = {
        "your_last_tile": lambda: not then.hands[seat],
        "your_only_play": lambda: game.legal_moves == (move,),
        "you_may_stop": lambda: not next_view.trains[seat].marked and chain(then, seat),
        "you_cannot_cover": lambda: (
            view.binding.number == facts["number"] and not holding(game, seat, facts["number"])
        ),
        "none_of_yours_fits": lambda: not any(it.tile for it in game.legal_moves),
        "covers_the_double": lambda: tile.first == view.binding.number and not still_needs(),
        "adds_to_the_double": lambda: still_needs() == count,
        "follows_your_chain": lambda: (
            move.train == seat
            and chain(game, seat) == length == 1 + len(best_chain(then.hands[seat], tile.second))
        ),
        "keeps_your_chain": lambda: chain(game, seat) == chain(then, seat) == length,
        "leaves_you_a_chain": lambda: chain(then, seat) == length,
        "keeps_you_a_tile": lambda: chain(then, seat) == 1,
        "lifts_your_marker": lambda: view.trains[seat].marked > next_view.trains[seat].marked,
        "sheds_double_blank": lambda: tile.pips == cost(tile) == 0,
        "sheds_pips": lambda: tile.pips == cost(tile) == count,
        "sheds_points": lambda: cost(tile) == count,
        "double_with_cover": lambda: (
            has_extra_play()
            and Move("play", cover(then, seat, tile), move.train) in then.legal_moves
        ),
        "double_with_places": lambda: (
            has_extra_play()
            and holding(then, seat, tile.first) == count
            and then._open_doubles[-1].needs == facts["places"]
        ),
        "your_bare_double": lambda: tile.is_double and not holding(then, seat, tile.first),
        "rival_lacks": lambda: passed() and not holding(game, rival, facts["number"]),
        "rival_lacks_blank": lambda: passed() and not holding(game, rival, 0),
        "rival_nearly_out": lambda: len(game.hands[rival]) == count,
        "you_kept_no_tile": lambda: not chain(instead, seat),
        "you_cut_the_chain": lambda: chain(game, seat) > chain(instead, seat) == length,
        "you_stayed_open": lambda: worse_view.trains[seat].marked,
        "your_train_could_wait": lambda: worse.train == seat and not view.trains[seat].marked,
        "sheds_less": lambda: cost(tile) - cost(worse.tile) == count > 0,
        "double_holds_up_rival": lambda: (
            len(game.hands[rival]) <= 2
            and game.rules.double_binds == "everyone"
            and next_view.unfilled
            and not worse_view.unfilled
        ),
        "too_light_for_the_end": lambda: (
            len(game.hands[rival]) <= 2 and cost(worse.tile) == count < cost(tile)
        ),
        "you_had_no_cover": lambda: (
            worse.tile.is_double and not holding(instead, seat, worse.tile.first)
        ),
        "one_tile_not_two": lambda: (
            instead.turn != seat and then.turn == seat and then.legal_moves[0].tile
        ),
        "number_has_run_out": lambda: (
            facts["number"] in worse_view.ends(worse.train)
            and not to_come(instead, facts["number"])
        ),
        "you_hold_the_rest": lambda: (
            facts["number"] in next_view.ends(move.train)
            and is_only_mine(then, facts["number"])
            and not is_only_mine(instead, worse.tile.second)
        ),
        "you_strand_more": lambda: stranded(instead, seat) - stranded(then, seat) == count > 0,
        "stopping_keeps_a_tile": lambda: len(instead.hands[seat]) > len(then.hands[seat]),
        "stopping_is_close": lambda: is_close and worse == Move.PASS,
        "it_is_close": lambda: is_close,
        "frees_a_rival": lambda: (
            not holding(game, rival, *view.ends(rival))
            and set(view.ends(rival)).isdisjoint(worse_view.ends(rival))
        ),
        "you_left_no_fit": lambda: (fitting(then, seat), fitting(instead, seat)) == (count, 0),
        "you_left_fewer_fits": lambda: (
            (fitting(then, seat), fitting(instead, seat)) == (count, facts["fewer"])
        ),
        "shows_only_later": lambda: not is_close,
    }
    return checks[said.code](), len(checks)


def cover(game, seat, double):
    return next(it.starting_with(double.first) for it in game.hands[seat] if double.first in it)


def test_every_reason_is_true_under_any_mix_of_rules():
    rng, heard, named = Random(1), Counter(), set()
    for seed in range(200):
        game = Round.deal(any_rules(rng), rng.randint(2, 4), seed=seed, lead=seed % 2)
        while not game.is_over:
            move, worse = rng.sample(game.legal_moves * (1 + (len(game.legal_moves) < 2)), 2)
            view, is_close = game.view(game.turn), rng.random() < 0.5
            sentences = reasons(move, view, game.names)
            if worse != move:
                kind, sentences = explain(move, worse, view, game.names, is_close=is_close)
                named.add(kind)
            for said in sentences:
                holds, codes = is_true(said, game, move, worse, is_close)
                assert holds, (seed, str(said), str(move), str(worse))
                heard[said.code] += 1
            game.play(move)
    assert len(heard) == codes, heard
    assert named == set(get_args(Kind))


def test_advice_says_which_way_round_when_a_tile_fits_two_ends_of_a_train():
    forks = {0: "12-5 5-5 5-1 5-9", COMMUNITY: "12-4 4-4 4-2 4-3"}
    game = position("9-1 3-2 9-8", "7-7", trains=forks, branches=2)
    assert [str(advice(move, game.view(0), game.names)) for move in game.legal_moves] == [
        "Play the 1-9 against the 1 on your own train",
        "Play the 9-1 against the 9 on your own train",
        "Play the 9-8 on your own train",
        "Play the 2-3 against the 2 on the community train",
        "Play the 3-2 against the 3 on the community train",
    ]
