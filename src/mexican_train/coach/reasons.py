"""What to play and what speaks for it, as codes and facts. Every one is a fact of the view.

`name` is what to call the mover, or None to call them "you".
"""

from collections.abc import Iterator, Sequence

from mexican_train.coach.position import (
    chain_after,
    chain_through,
    covers_after,
    lacking,
    lifts_marker,
    nearly_out,
    rivals_of,
)
from mexican_train.game.moves import COMMUNITY, Move
from mexican_train.game.refusals import train_name
from mexican_train.game.tiles import Tile
from mexican_train.game.trains import OpenDouble
from mexican_train.game.view import View
from mexican_train.wording.said import Said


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


def reasons(move: Move, view: View, names: Sequence[str], name: str | None = None) -> list[Said]:
    """What `move` does."""
    if move.tile is None:
        return [_without_a_tile(view, name)]
    if len(view.hand) == 1:
        return [about(name, "your_last_tile", "their_last_tile")]
    if len(view.legal_moves) == 1:
        return [about(name, "your_only_play", "their_only_play")]
    return [*_effects(move, move.tile, view, name), *_about_rivals(move, move.tile, view, names)]


def _without_a_tile(view: View, name: str | None) -> Said:
    if len(view.legal_moves) > 1:
        return about(name, "you_may_stop", "they_may_stop")
    if view.binding:
        return about(name, "you_cannot_cover", "they_cannot_cover", number=view.binding.number)
    return about(name, "none_of_yours_fits", "none_of_theirs_fits")


def _binds_on(double: OpenDouble, view: View) -> bool:
    """Whether the next player is still bound once one more tile is on `double`."""
    laid = sum(double.number in tile for train in view.trains.values() for tile in train.tiles)
    dies = view.rules.dead_double == "ignored" and laid == view.rules.set
    return double.needs > 1 and view.rules.double_binds == "everyone" and not dies


def _effects(move: Move, tile: Tile, view: View, name: str | None) -> Iterator[Said]:
    longest, kept = chain_after(Move.PASS, view), chain_after(move, view)
    if view.binding and _binds_on(view.binding, view):
        yield Said("adds_to_the_double", count=view.binding.needs - 1)
    elif view.binding:
        yield Said("covers_the_double")
    if chain_through(move, view) == longest > 1:
        yield about(name, "follows_your_chain", "follows_their_chain", length=longest)
    elif kept == longest > 1:
        yield about(name, "keeps_your_chain", "keeps_their_chain", length=kept)
    elif kept > 1:
        yield about(name, "leaves_you_a_chain", "leaves_them_a_chain", length=kept)
    elif kept:
        yield about(name, "keeps_you_a_tile", "keeps_them_a_tile")
    if lifts_marker(move, view):
        yield about(name, "lifts_your_marker", "lifts_their_marker")
    if not (cost := view.rules.cost(tile)):
        yield Said("sheds_double_blank")
    else:
        yield (
            Said("sheds_pips", count=cost)
            if cost == tile.pips
            else Said("sheds_points", count=cost)
        )
    if (covers := covers_after(move, view)) is not None:
        if covers and view.rules.branches > 1:
            yield Said("double_with_places", count=covers, places=view.rules.branches)
        elif covers:
            yield Said("double_with_cover")
        else:
            yield about(name, "your_bare_double", "their_bare_double")


def _about_rivals(move: Move, tile: Tile, view: View, names: Sequence[str]) -> Iterator[Said]:
    rivals = rivals_of(view)
    assert move.train is not None
    stays_marked = view.trains[move.train].marked and move.train != view.seat
    binds = tile.is_double and view.rules.double_binds == "everyone"
    open_to_all = binds or move.train == COMMUNITY or stays_marked
    for seat in lacking(tile.second, view, rivals):
        if open_to_all or move.train == seat:
            if tile.second:
                yield Said("rival_lacks", rival=names[seat], number=tile.second)
            else:
                yield Said("rival_lacks_blank", rival=names[seat])
            break
    if (nearest := nearly_out(view)) is not None:
        yield Said("rival_nearly_out", rival=names[nearest], count=view.hand_sizes[nearest])
