"""A move in words, and what speaks for it. Every statement is a fact of the view."""

from collections.abc import Iterator, Sequence

from mexican_train.bots.order import mover
from mexican_train.coach.voice import YOU, Voice
from mexican_train.game.moves import COMMUNITY, Move
from mexican_train.game.refusals import train_name
from mexican_train.game.tiles import Tile
from mexican_train.game.view import View
from mexican_train.planner import best_chain

_FEW_TILES = 2


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def advice(move: Move, view: View, names: Sequence[str], voice: Voice = YOU) -> str:
    if move.train is None:
        if move == Move.DRAW:
            return "Draw a tile"
        return "Pass" if len(view.legal_moves) == 1 else f"Stop {voice.your} chain here"
    place = f"{voice.your} own train" if move.train == view.seat else train_name(move.train, names)
    return f"Play the {move.tile} on {place}"


def reason(
    move: Move, view: View, names: Sequence[str], instead_of: Move | None = None, voice: Voice = YOU
) -> str:
    """What `move` does, and what `instead_of` does worse, where that can be seen."""
    if move.tile is None:
        return _without_a_tile(view, voice)
    if len(view.hand) == 1:
        return f"It is {voice.your} last tile."
    if len(view.legal_moves) == 1:
        return f"It is {voice.your} only play."
    *first, last = _effects(move, move.tile, view, voice)
    sentences = [f"It {', '.join(first)} and {last}." if first else f"It {last}."]
    sentences += _about_rivals(move, move.tile, view, names)
    if instead_of is not None:
        sentences += _drawbacks(instead_of, move, view, names, voice)
    return " ".join(sentences)


def _without_a_tile(view: View, voice: Voice) -> str:
    if len(view.legal_moves) > 1:
        return f"Stopping costs no marker, and keeps tiles that fit {voice.your} train for later."
    if view.must_cover is not None:
        end = view.trains[view.must_cover].end
        return f"The {end}-{end} has to be covered, and {voice.you} {voice.have} no {end}."
    return f"None of {voice.your} tiles fits a train that is open to {voice.them}."


def _chain_with(move: Move, view: View) -> int:
    """The longest chain for the mover's train after `move`, counting a tile that it lays there."""
    rest = [tile for tile in view.hand if tile != move.tile]
    if move.tile is not None and move.train == view.seat:
        return 1 + len(best_chain(rest, move.tile.second))
    return len(best_chain(rest, view.trains[mover(view)].end))


def _lifts_marker(move: Move, view: View) -> bool:
    lifts = move.train == view.seat or view.rules.marker_off == "any_play"
    return move.tile is not None and lifts and view.trains[mover(view)].marked


def _effects(move: Move, tile: Tile, view: View, voice: Voice) -> Iterator[str]:
    longest, kept = _chain_with(Move.PASS, view), _chain_with(move, view)
    if move.train == view.must_cover:
        yield "covers the double"
    if kept == longest > 1:
        yield f"{'follows' if move.train == view.seat else 'keeps'} {voice.your} chain of {kept}"
    elif kept > 1:
        yield f"still gives {voice.you} a chain of {kept}"
    elif kept and move.train != view.seat:
        yield f"keeps a tile for {voice.your} own train"
    if _lifts_marker(move, view):
        yield f"takes {voice.your} marker off"
    cost = view.rules.cost(tile)
    if cost:
        yield f"sheds {counted(cost, 'pip' if cost == tile.pips else 'point')}"
    else:
        yield "gets rid of a tile that only a blank will take"
    if tile.is_double and not view.in_opening:
        if sum(tile.first in held for held in view.hand) > 1:
            yield "earns an extra play, with a tile in hand to cover it"
        else:
            yield f"leaves a double that {voice.you} {voice.hold} nothing to cover"


def _rivals(view: View) -> list[int]:
    return [(mover(view) + step) % view.players for step in range(1, view.players)]


def _about_rivals(move: Move, tile: Tile, view: View, names: Sequence[str]) -> list[str]:
    rivals = _rivals(view)
    assert move.train is not None
    stays_marked = view.trains[move.train].marked and move.train != view.seat
    open_to_all = tile.is_double or move.train == COMMUNITY or stays_marked
    sentences = [
        f"{names[seat]} just failed to play on {_a_number(tile.second)}."
        for seat in _just_lacked(tile.second, view, rivals)
        if open_to_all or move.train == seat
    ][:1]
    nearest = min(rivals, key=view.hand_sizes.__getitem__)
    if 0 < view.hand_sizes[nearest] <= _FEW_TILES:
        sentences.append(
            f"{names[nearest]} is down to {counted(view.hand_sizes[nearest], 'tile')}."
        )
    return sentences


def _just_lacked(number: int, view: View, rivals: list[int]) -> list[int]:
    """The rivals whose latest move was a pass for want of `number`, so they still have none."""
    from mexican_train.bots.expert.position import position_of  # late, as it loads Numba

    clues = zip(view.history, position_of(view).lacked, strict=True)
    latest = {seat: move == Move.PASS and lacked >> number & 1 for (seat, move), lacked in clues}
    return [seat for seat in rivals if latest.get(seat)]


def _a_number(number: int) -> str:
    return f"{'an' if number in (8, 11, 18) else 'a'} {number or 'blank'}"


def _drawbacks(
    worse: Move, better: Move, view: View, names: Sequence[str], voice: Voice
) -> list[str]:
    if worse.tile is None or better.tile is None:
        return []
    your_move = f"{voice.opening_your} move"
    kept, cost = _chain_with(worse, view), view.rules.cost(worse.tile)
    if kept < _chain_with(better, view):
        if kept == (worse.train == view.seat):
            return [f"{your_move} left {voice.them} no tile for {voice.their} own train."]
        return [f"{your_move} left {voice.them} a chain of only {kept}."]
    if _lifts_marker(better, view) and not _lifts_marker(worse, view):
        return [f"{your_move} left {voice.their} train open to everyone."]
    is_closed = not view.trains[mover(view)].marked and view.seat not in view.open_doubles
    if worse.train == view.seat != better.train and is_closed:
        return [
            f"{your_move} was on {voice.their} own train, "
            "which was closed to the others and could wait."
        ]
    if cost < view.rules.cost(better.tile):
        return [f"{your_move} shed {f'only {cost}' if cost else 'nothing'}."]
    for seat in _just_lacked(worse.tile.first, view, _rivals(view)):
        if worse.train == seat != better.train and not worse.tile.is_double:
            return [f"{your_move} changed the end that {names[seat]} was stuck on."]
    if (fewer := _fitting_after(worse, view)) < (more := _fitting_after(better, view)):
        return [
            f"It leaves {voice.you} {counted(more, 'tile')} for the other open trains, "
            f"and {voice.their} move left {fewer or 'none'}."
        ]
    return ["The difference shows only as the round is played on."]


def _fitting_after(move: Move, view: View) -> int:
    """How many of the mover's other tiles would fit an open train that isn't their own."""
    assert move.tile is not None
    ends = {
        move.tile.second if name == move.train else train.end
        for name, train in view.trains.items()
        if name != view.seat and (train.marked or name == COMMUNITY)
    }
    return sum(tile != move.tile and any(end in tile for end in ends) for tile in view.hand)
