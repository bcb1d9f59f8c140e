"""What to play and what speaks for it, as codes and facts. Every one is a fact of the view.

`name` is what to call the mover, or None to call them "you".
"""

from collections.abc import Iterator, Sequence

from mexican_train.bots.order import mover
from mexican_train.game.moves import COMMUNITY, Move
from mexican_train.game.refusals import train_name
from mexican_train.game.tiles import Tile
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
    if move.train == view.seat:
        return about(name, "play_on_your_train", "play_on_their_train", tile=move.tile)
    return Said("play_elsewhere", tile=move.tile, train=train_name(move.train, names))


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
    if view.must_cover is not None:
        number = view.trains[view.must_cover].end
        return about(name, "you_cannot_cover", "they_cannot_cover", number=number)
    return about(name, "none_of_yours_fits", "none_of_theirs_fits")


def _chain_with(move: Move, view: View) -> int:
    """The longest chain for the mover's train after `move`, counting a tile that it lays there."""
    rest = [tile for tile in view.hand if tile != move.tile]
    if move.tile is not None and move.train == view.seat:
        return 1 + len(best_chain(rest, move.tile.second))
    return len(best_chain(rest, view.trains[mover(view)].end))


def _lifts_marker(move: Move, view: View) -> bool:
    lifts = move.train == view.seat or view.rules.marker_off == "any_play"
    return move.tile is not None and lifts and view.trains[mover(view)].marked


def _effects(move: Move, tile: Tile, view: View, name: str | None) -> Iterator[Said]:
    longest, kept = _chain_with(Move.PASS, view), _chain_with(move, view)
    if move.train == view.must_cover:
        yield Said("covers_the_double")
    if kept == longest > 1 and move.train == view.seat:
        yield about(name, "follows_your_chain", "follows_their_chain", length=kept)
    elif kept == longest > 1:
        yield about(name, "keeps_your_chain", "keeps_their_chain", length=kept)
    elif kept > 1:
        yield about(name, "leaves_you_a_chain", "leaves_them_a_chain", length=kept)
    elif kept and move.train != view.seat:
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
        if sum(tile.first in held for held in view.hand) > 1:
            yield Said("double_with_cover")
        else:
            yield about(name, "your_bare_double", "their_bare_double")


def _rivals(view: View) -> list[int]:
    return [(mover(view) + step) % view.players for step in range(1, view.players)]


def _about_rivals(move: Move, tile: Tile, view: View, names: Sequence[str]) -> Iterator[Said]:
    rivals = _rivals(view)
    assert move.train is not None
    stays_marked = view.trains[move.train].marked and move.train != view.seat
    open_to_all = tile.is_double or move.train == COMMUNITY or stays_marked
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
    from mexican_train.bots.expert.position import position_of  # late, as it loads Numba

    clues = zip(view.history, position_of(view).lacked, strict=True)
    latest = {seat: move == Move.PASS and lacked >> number & 1 for (seat, move), lacked in clues}
    return [seat for seat in rivals if latest.get(seat)]


def _drawback(
    worse: Move, better: Move, view: View, names: Sequence[str], name: str | None
) -> Said:
    assert worse.tile is not None
    assert better.tile is not None
    kept, cost = _chain_with(worse, view), view.rules.cost(worse.tile)
    if kept < _chain_with(better, view):
        if kept == (worse.train == view.seat):
            return about(name, "you_kept_no_tile", "they_kept_no_tile")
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
        if worse.train == seat != better.train and not worse.tile.is_double:
            return about(name, "you_freed_a_rival", "they_freed_a_rival", rival=names[seat])
    if (fewer := _fitting_after(worse, view)) < (more := _fitting_after(better, view)):
        if not fewer:
            return about(name, "you_left_no_fit", "they_left_no_fit", count=more)
        return about(name, "you_left_fewer_fits", "they_left_fewer_fits", count=more, fewer=fewer)
    return Said("shows_only_later")


def _fitting_after(move: Move, view: View) -> int:
    """How many of the mover's other tiles would fit an open train that isn't their own."""
    assert move.tile is not None
    ends = {
        move.tile.second if name == move.train else train.end
        for name, train in view.trains.items()
        if name != view.seat and (train.marked or name == COMMUNITY)
    }
    return sum(tile != move.tile and any(end in tile for end in ends) for tile in view.hand)
