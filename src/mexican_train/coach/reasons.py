"""What to play and what speaks for it, as codes and facts. Every one is a fact of the view.

`name` is what to call the mover, or None to call them "you".
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from mexican_train.bots.order import mover
from mexican_train.game.moves import COMMUNITY, Move, TrainId
from mexican_train.game.onlooker import just_lacked
from mexican_train.game.refusals import train_name
from mexican_train.game.tiles import Tile
from mexican_train.game.trains import OpenDouble
from mexican_train.game.view import View
from mexican_train.planner import best_chain
from mexican_train.wording.said import Said

_FEW_TILES = 2


def about(name: str | None, to_you: str, of_them: str, /, **facts: object) -> Said:
    """One of two sentences: to the reader, or about the player called `name`."""
    return Said(to_you, **facts) if name is None else Said(of_them, name=name, **facts)


def paragraph(sentences: Sequence[Said]) -> str:
    return " ".join(map(str, sentences))


def advice(move: Move, view: View, names: Sequence[str], name: str | None = None) -> Said:
    if move == Move.DRAW:
        return Said("advise_draw")
    if move.train is None:
        if len(view.legal_moves) == 1:
            return Said("advise_pass")
        return about(name, "stop_your_chain", "stop_their_chain")
    assert move.tile is not None
    if sum((it.tile, it.train) == (move.tile, move.train) for it in view.legal_moves) > 1:
        tile, end = str(move.tile), move.tile.first  # it fits either way round
        if move.train == view.seat:
            return about(name, "join_your_train", "join_their_train", tile=tile, end=end)
        return Said("join_elsewhere", tile=tile, end=end, train=train_name(move.train, names))
    if move.train == view.seat:
        return about(name, "play_on_your_train", "play_on_their_train", tile=str(move.tile))
    return Said("play_elsewhere", tile=str(move.tile), train=train_name(move.train, names))


def reasons(
    move: Move,
    view: View,
    names: Sequence[str],
    instead_of: Move | None = None,
    name: str | None = None,
) -> list[Said]:
    """What `move` does, and what `instead_of` does worse, where that can be seen."""
    if move.tile is None:
        return [_without_a_tile(view, name)]
    if len(view.hand) == 1:
        return [about(name, "your_last_tile", "their_last_tile")]
    if len(view.legal_moves) == 1:
        return [about(name, "your_only_play", "their_only_play")]
    found = [*_effects(move, move.tile, view, name), *_about_rivals(move, move.tile, view, names)]
    if instead_of is not None and instead_of.tile is not None:
        found.append(_drawback(instead_of, move, view, names, name))
    return found


def _without_a_tile(view: View, name: str | None) -> Said:
    if len(view.legal_moves) > 1:
        return about(name, "you_may_stop", "they_may_stop")
    if view.binding:
        return about(name, "you_cannot_cover", "they_cannot_cover", number=view.binding.number)
    return about(name, "none_of_yours_fits", "none_of_theirs_fits")


def _ends_after(move: Move, view: View, train: TrainId) -> set[int]:
    shape = view.shapes[train]
    if move.tile is not None and move.train == train:
        shape = shape.with_tile(move.tile, shape.oldest_tip(move.tile.first), view.rules.branches)
    return set(shape.ends)


def _rest(move: Move, view: View) -> list[Tile]:
    return [tile for tile in view.hand if tile != move.tile]


def _chain_through(move: Move, view: View) -> int:
    """The longest chain that `move` starts on the mover's own train; 0 if it goes elsewhere."""
    if move.tile is None or move.train != view.seat:
        return 0
    return 1 + len(best_chain(_rest(move, view), move.tile.second))


def chain_kept(move: Move, view: View) -> tuple[Tile, ...]:
    """The best chain for the mover's own train in what `move` leaves in hand."""
    rest, ends = _rest(move, view), sorted(_ends_after(move, view, mover(view)))
    chains = (best_chain(rest, end) for end in ends)
    return tuple(max(chains, key=lambda chain: (len(chain), sum(it.pips for it in chain))))


def _chain_after(move: Move, view: View) -> int:
    return len(chain_kept(move, view))


def _chain_with(move: Move, view: View) -> int:
    """The longest chain for the mover's train after `move`, counting a tile that it lays there."""
    return max(_chain_through(move, view), _chain_after(move, view))


def _lifts_marker(move: Move, view: View) -> bool:
    lifts = move.train == view.seat or view.rules.marker_off == "any_play"
    return move.tile is not None and lifts and view.trains[mover(view)].marked


def _binds_on(double: OpenDouble, view: View) -> bool:
    """Whether the next player is still bound once one more tile is on `double`."""
    laid = sum(double.number in tile for train in view.trains.values() for tile in train.tiles)
    dies = view.rules.dead_double == "ignored" and laid == view.rules.set
    return double.needs > 1 and view.rules.double_binds == "everyone" and not dies


def _effects(move: Move, tile: Tile, view: View, name: str | None) -> Iterator[Said]:
    longest, kept = _chain_after(Move.PASS, view), _chain_after(move, view)
    if view.binding and _binds_on(view.binding, view):
        yield Said("adds_to_the_double", count=view.binding.needs - 1)
    elif view.binding:
        yield Said("covers_the_double")
    if _chain_through(move, view) == longest > 1:
        yield about(name, "follows_your_chain", "follows_their_chain", length=longest)
    elif kept == longest > 1:
        yield about(name, "keeps_your_chain", "keeps_their_chain", length=kept)
    elif kept > 1:
        yield about(name, "leaves_you_a_chain", "leaves_them_a_chain", length=kept)
    elif kept:
        yield about(name, "keeps_you_a_tile", "keeps_them_a_tile")
    if _lifts_marker(move, view):
        yield about(name, "lifts_your_marker", "lifts_their_marker")
    if not (cost := view.rules.cost(tile)):
        yield Said("sheds_double_blank")
    else:
        yield (
            Said("sheds_pips", count=cost)
            if cost == tile.pips
            else Said("sheds_points", count=cost)
        )
    if tile.is_double and not view.in_opening:
        covers = sum(tile.first in held for held in _rest(move, view))
        if covers and view.rules.branches > 1:
            yield Said("double_with_places", count=covers, places=view.rules.branches)
        elif covers:
            yield Said("double_with_cover")
        else:
            yield about(name, "your_bare_double", "their_bare_double")


def _rivals(view: View) -> list[int]:
    return [(mover(view) + step) % view.players for step in range(1, view.players)]


def _about_rivals(move: Move, tile: Tile, view: View, names: Sequence[str]) -> Iterator[Said]:
    rivals = _rivals(view)
    assert move.train is not None
    stays_marked = view.trains[move.train].marked and move.train != view.seat
    binds = tile.is_double and view.rules.double_binds == "everyone"
    open_to_all = binds or move.train == COMMUNITY or stays_marked
    for seat in _just_lacked(tile.second, view, rivals):
        if open_to_all or move.train == seat:
            if tile.second:
                yield Said("rival_lacks", rival=names[seat], number=tile.second)
            else:
                yield Said("rival_lacks_blank", rival=names[seat])
            break
    nearest = min(rivals, key=view.hand_sizes.__getitem__)
    if 0 < view.hand_sizes[nearest] <= _FEW_TILES:
        yield Said("rival_nearly_out", rival=names[nearest], count=view.hand_sizes[nearest])


def _just_lacked(number: int, view: View, rivals: list[int]) -> list[int]:
    """The rivals whose latest move was a pass for want of `number`, so they still have none."""
    lacked = just_lacked(view)
    return [seat for seat in rivals if number in lacked[seat]]


def _drawback(
    worse: Move, better: Move, view: View, names: Sequence[str], name: str | None
) -> Said:
    assert worse.tile is not None
    assert better.tile is not None
    cost = view.rules.cost(worse.tile)
    if _chain_with(worse, view) < (chain := _chain_with(better, view)):
        if not (kept := _chain_after(worse, view)):
            return about(name, "you_kept_no_tile", "they_kept_no_tile")
        # Only if it is shorter than the length that was just given for the better move.
        if chain == _chain_after(Move.PASS, view) or kept < _chain_after(better, view):
            return about(name, "you_cut_the_chain", "they_cut_the_chain", length=kept)
    if _lifts_marker(better, view) and not _lifts_marker(worse, view):
        return about(name, "you_stayed_open", "they_stayed_open")
    is_closed = not view.trains[mover(view)].marked and view.seat not in view.open_doubles
    if worse.train == view.seat != better.train and is_closed:
        return about(name, "your_train_could_wait", "their_train_could_wait")
    if cost < view.rules.cost(better.tile):
        if not cost:
            return about(name, "you_shed_nothing", "they_shed_nothing")
        return about(name, "you_shed_less", "they_shed_less", points=cost)
    for seat in _just_lacked(worse.tile.first, view, _rivals(view)):
        was_the_end = view.ends(seat) == (worse.tile.first,)
        is_gone = worse.tile.first not in _ends_after(worse, view, seat)
        if worse.train == seat != better.train and was_the_end and is_gone:
            return about(name, "you_freed_a_rival", "they_freed_a_rival", rival=names[seat])
    fewer, more = _fitting_after(worse, view), _fitting_after(better, view)
    if fewer < more and not _is_held_back(view):
        if not fewer:
            return about(name, "you_left_no_fit", "they_left_no_fit", count=more)
        return about(name, "you_left_fewer_fits", "they_left_fewer_fits", count=more, fewer=fewer)
    return Said("shows_only_later")


def _fitting_after(move: Move, view: View) -> int:
    """How many of the mover's other tiles would fit an open train that isn't their own."""
    ends = {
        end
        for name, train in view.trains.items()
        if name != view.seat and (train.marked or name == COMMUNITY)
        for end in _ends_after(move, view, name)
    }
    return sum(any(end in tile for end in ends) for tile in _rest(move, view))


def _is_held_back(view: View) -> bool:
    """Whether a rule about the start of a round still closes trains that would be open."""
    turns = len(list(groupby([*(seat for seat, _ in view.history), view.seat])))
    if view.rules.community == "late" and turns <= view.players:
        return True
    return view.in_opening or (view.rules.own_train_first and not view.trains[mover(view)].tiles)
