"""What holds under every mix of options, for two to eight players."""

import copy
import gc
import json
import pickle
from collections import Counter, deque
from itertools import pairwise
from random import Random

from hypothesis import given

from mexican_train import Move, Round, Tile, from_record, to_record
from mexican_train.game.tiles import full_set
from tests.game.positions import refusal
from tests.game.strategies import deals, matches, moments, seeded, seeds


@seeded(80)
@given(deals(), seeds)
def test_no_tile_is_lost_or_doubled_and_every_train_joins_up(game, seed):
    for _ in moments(game, seed, every=8):
        everywhere = Counter([Tile(game.engine, game.engine), *game.pile])
        for hand in game.hands:
            everywhere.update(hand)
        view = game.view(None)
        for key, train in view.trains.items():
            everywhere.update(train.tiles)
            shape, outward = view.shapes[key], [*(tile.second for tile in train.tiles), game.engine]
            assert [tile.first for tile in train.tiles] == [outward[n] for n in shape.parents]
            assert list(shape.ends) == [outward[n] for n in shape.tips]
            takes = {
                n: game.rules.branches if it.is_double else 1 for n, it in enumerate(train.tiles)
            }
            assert Counter(shape.parents + shape.tips) == {-1: 1, **takes}
            assert train.end in shape.ends
        assert everywhere == Counter(full_set(game.rules.set))


@seeded(120)
@given(deals(), seeds)
def test_every_round_ends_with_a_player_out_or_an_empty_pile(game, seed):
    deque(moments(game, seed), maxlen=0)
    assert not all(game.hands) or not game.pile
    assert len(game.scores) == len(game.names)


@seeded(40)
@given(matches())
def test_a_record_replays_to_the_same_scores_and_position(match):
    record = to_record(match)
    replayed = from_record(json.loads(json.dumps(record)))
    assert (replayed.totals, replayed.winners) == (match.totals, match.winners)
    assert replayed.view(0) == match.view(0)
    assert to_record(replayed) == record


def with_hidden_tiles_shuffled(game, seat, random):
    """A copy of `game` in which the pile and the hands that `seat` can't see are dealt anew."""
    other = copy.copy(game)
    places = [list(game.pile), *map(list, game.hands)]
    hidden_places = [place for key, place in enumerate(places, start=-1) if key != seat]
    hidden = [tile for place in hidden_places for tile in place]
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    for place in hidden_places:
        place[:] = [swaps[tile] for tile in place]
    other._pile, other._hands = deque(places[0]), places[1:]
    other._deal = copy.copy(game._deal)
    other._deal.pile, other._deal.hands = other._pile, other._hands
    other.deck = tuple(swaps.get(tile, tile) for tile in game.deck)
    other._legal = other._find_legal_moves()
    return other


@seeded(50)
@given(deals(), seeds)
def test_a_view_stays_the_same_when_the_tiles_hidden_from_it_are_shuffled(game, seed):
    random = Random(seed)
    for _ in moments(game, seed, every=20):
        for seat in (game.turn, random.randrange(len(game.names)), None):
            other = with_hidden_tiles_shuffled(game, seat, random)
            if other.is_over == game.is_over:
                assert other.view(seat) == game.view(seat)
            else:
                # A stalemate, which is public, can depend on who holds what in two ways. In the
                # second, only the mover may still play away from a double that they have just laid.
                going = (other if game.is_over else game).view(None)
                is_free = going.open_doubles and going.must_cover is None and not going.pile_size
                assert game.rules.own_train_first or (
                    game.rules.after_double == "anywhere" and is_free
                )
                assert not game.pile


def reachable(root):
    found, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(item, type):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return found.values()


@seeded(25)
@given(deals(), seeds)
def test_a_view_holds_neither_its_round_nor_a_hidden_tile(game, seed):
    for _ in moments(game, seed, every=40):
        held = reachable(game.view(0))
        seen = {item for item in held if isinstance(item, Tile)}
        assert seen >= set(game.hands[0])
        assert seen.isdisjoint(game.pile)
        assert all(seen.isdisjoint(hand) for hand in game.hands[1:])
        assert not any(isinstance(item, Round) for item in held)


def true_reasons(game, move):
    """Each thing that could truly be said against `move`, worked out from the history."""
    if game.is_over:
        return {"the round is over"}
    seat, view = game.turn, game.view(None)
    places = {key: f"{name}'s train" for key, name in enumerate(game.names)}
    places |= {seat: "your train", "c": "the community train"}
    places = {key: place for key, place in places.items() if key in view.trains}
    movers = [*(action.seat for action in game.history), seat]
    turns_taken = sum(before != after for before, after in pairwise(movers))
    opening = game.rules.opening == "chain" and turns_taken < len(game.names)
    last = game.history[-1] if game.history else None
    if move.tile is None:
        plays = [legal for legal in game.legal_moves if legal.tile]
        claims = {
            f"you must play if you can, and your {m.tile.upright()} fits {places[m.train]}": (
                Move.PASS not in game.legal_moves
            )
            for m in plays
        } | {
            "you can't draw now: lay another tile on your train, or stop there": opening and plays,
            "you have to draw a tile before you can pass": game.pile and not plays,
            "the pile is empty, so you have to pass": not game.pile and not plays,
            "you have already drawn, so you have to pass": last == (seat, Move.DRAW) and not plays,
        }
        return {reason for reason, holds in claims.items() if holds}
    if move.train not in places:
        missing = "this table plays without a community train"
        return {missing if move.train == "c" else "there is no such train at this table"}

    tile, train, place = move.tile, view.trains[move.train], places[move.train]
    elsewhere = move.train != seat
    ends = [view.binding.number] if view.binding else sorted({*view.shapes[move.train].ends})
    either = " or ".join(filter(None, [", ".join(map(str, ends[:-1])), str(ends[-1])]))
    claims = {}
    for key, other in view.trains.items():
        for n, double in enumerate(other.tiles):
            needs = game.rules.branches - view.shapes[key].parents.count(n)
            why = f"needs {needs} more tile{'s' * (needs > 1)}"
            why = why if game.rules.branches > 1 else "has to be covered"
            claims[f"the {double} on {places[key]} {why} first"] = (
                double.is_double
                and needs
                and (key != move.train or double.first not in tile)
                and not opening
                and all(
                    (legal.train, legal.tile.first) == (key, double.first)
                    for legal in game.legal_moves
                    if legal.tile
                )
            )
    claims |= {
        "the community train opens once everyone has had a turn": (
            (move.train, game.rules.community) == ("c", "late") and turns_taken < len(game.names)
        ),
        f"you don't hold the {tile.upright()}": tile not in game.hands[seat],
        "in your first turn you may play only on your own train": elsewhere and opening,
        "you found the engine, so your first tile goes on your own train": (
            elsewhere and view.finder == seat and turns_taken == 0
        ),
        "you have to start your own train before you play on another": (
            elsewhere and game.rules.own_train_first and not view.trains[seat].tiles
        ),
        f"{place} has no marker, so it is closed to you": (
            elsewhere and move.train != "c" and not train.marked
        ),
        f"the joining half comes first: lay it as {tile.second}-{tile.first}": (
            Move("play", Tile(tile.second, tile.first), move.train) in game.legal_moves
        ),
        f"the {tile.upright()} doesn't fit {place}, which ends in {either}": (
            not any(end in tile for end in ends)
        ),
    }
    return {reason for reason, holds in claims.items() if holds}


def tempting_moves(game, random):
    yield from (Move.DRAW, Move.PASS)
    yield Move("play", random.choice(game.deck), random.randrange(8))
    hand = game.hands[game.turn or 0]
    for key, train in game.view(None).trains.items():
        fitting = [tile for tile in hand if train.end in tile]
        for tile in (fitting or hand)[:1]:
            yield Move("play", tile, key)
            yield Move("play", Tile(tile.second, tile.first), key)


@seeded(50)
@given(deals(), seeds)
def test_an_illegal_move_changes_nothing_and_its_reason_is_true(game, seed):
    random = Random(seed)
    for _ in moments(game, seed, every=12):
        before = pickle.dumps(game)
        for move in tempting_moves(game, random):
            if move not in game.legal_moves:
                assert refusal(game, str(move)) in true_reasons(game, move)
        assert pickle.dumps(game) == before
