"""Why one move is better than another: the plainest difference that the mover can see."""

from collections.abc import Iterator, Sequence

from mexican_train.bots.order import mover
from mexican_train.coach import position
from mexican_train.coach.kinds import Kind
from mexican_train.coach.reasons import about, reasons
from mexican_train.game.moves import Move
from mexican_train.game.refusals import train_name
from mexican_train.game.view import View
from mexican_train.wording.said import Said

_WORTH_NAMING = 3  # points or pips; less explains nothing

Difference = tuple[Kind, Said]


def explain(
    better: Move,
    worse: Move,
    view: View,
    names: Sequence[str],
    name: str | None = None,
    *,
    is_close: bool,
) -> tuple[Kind, list[Said]]:
    """What `better` does, and then how `worse` differs. Only rollouts know if it `is_close`."""
    said = reasons(better, view, names, name)
    if worse.tile is None:
        if is_close:
            return "stopped_early", [*said, Said("stopping_is_close")]
        return "stopped_early", [*said, Said("stopping_keeps_a_tile")]
    pair = _Pair(better, worse, view, names, name)
    kind, difference = next(pair.differences(), None) or pair.unexplained(is_close)
    if kind == "rival_going_out":
        said = [it for it in said if it.code != "rival_nearly_out"]
    return kind, [*said, difference]


class _Pair:
    """Two moves in one position, of which the worse lays a tile."""

    def __init__(
        self, better: Move, worse: Move, view: View, names: Sequence[str], name: str | None
    ) -> None:
        assert worse.tile is not None
        assert worse.train is not None
        self.better, self.worse, self.view, self.names, self.name = better, worse, view, names, name
        self.laid, self.tile = worse.tile, str(worse.tile)
        self.train = train_name(worse.train, names, view.seat if name is None else None)
        shed = view.rules.cost(better.tile) if better.tile else 0
        self.lighter = shed - view.rules.cost(worse.tile)

    def unexplained(self, is_close: bool) -> Difference:
        code = "it_is_close" if is_close else "shows_only_later"
        return "no_plain_reason", Said(code, tile=self.tile, train=self.train)

    def differences(self) -> Iterator[Difference]:
        """The weightiest first. A last tile ends the round wherever it goes."""
        if len(self.view.hand) > 1:
            yield from self._rival_going_out()
            yield from self._own_train()
            yield from self._doubles()
            yield from self._ends()
            yield from self._what_is_left()

    def _rival_going_out(self) -> Iterator[Difference]:
        view = self.view
        if (seat := position.nearly_out(view)) is None:
            return
        rival = self.names[seat]
        stays_open = position.covers_after(self.better, view) == 0 and not self.laid.is_double
        if stays_open and view.rules.double_binds == "everyone" and not view.unfilled:
            assert self.better.tile is not None
            if position.unseen(self.better.tile.first, view):
                said = Said("double_holds_up_rival", tile=self.tile, train=self.train, rival=rival)
                yield "rival_going_out", said
        if self.lighter >= _WORTH_NAMING:
            cost = view.rules.cost(self.laid)
            said = Said("too_light_for_the_end", tile=self.tile, rival=rival, count=cost)
            yield "rival_going_out", said

    def _own_train(self) -> Iterator[Difference]:
        better, worse, view, name = self.better, self.worse, self.view, self.name
        tile, train = self.tile, self.train
        if position.chain_with(worse, view) < (chain := position.chain_with(better, view)):
            kept, whole = position.chain_after(worse, view), position.chain_after(Move.PASS, view)
            if not kept:
                said = about(name, "you_kept_no_tile", "they_kept_no_tile", tile=tile, train=train)
                yield "broken_chain", said
            # Only if it is shorter than the length that was just given for the better move.
            elif kept < whole and (chain == whole or kept < position.chain_after(better, view)):
                said = about(
                    name,
                    "you_cut_the_chain",
                    "they_cut_the_chain",
                    tile=tile,
                    train=train,
                    length=kept,
                )
                yield "broken_chain", said
        if position.lifts_marker(better, view) and not position.lifts_marker(worse, view):
            said = about(name, "you_stayed_open", "they_stayed_open", tile=tile, train=train)
            yield "marker_left_on", said

    def _doubles(self) -> Iterator[Difference]:
        covers, other = (position.covers_after(it, self.view) for it in (self.better, self.worse))
        tile, train = self.tile, self.train
        if other == 0 and covers != 0:
            said = about(self.name, "you_had_no_cover", "they_had_no_cover", tile=tile, train=train)
            yield "bare_double", said
        if covers and other is None:
            yield "missed_double", Said("one_tile_not_two", tile=tile, train=train)

    def _ends(self) -> Iterator[Difference]:
        better, worse, view, name = self.better, self.worse, self.view, self.name
        tile, train, own = self.tile, self.train, mover(view)
        if worse.train == own and self._is_left_to(worse) == "nobody" != self._is_left_to(better):
            said = Said("number_has_run_out", tile=tile, train=train, number=self.laid.second)
            yield "dead_end", said
        if better.train != own and self._is_left_to(better) == "mover" != self._is_left_to(worse):
            assert better.tile is not None
            number = better.tile.second
            said = about(
                name,
                "you_hold_the_rest",
                "they_hold_the_rest",
                tile=tile,
                train=train,
                number=number,
            )
            yield "missed_block", said
        is_closed = not view.trains[own].marked and own not in view.open_doubles
        if worse.train == own != better.train and is_closed:
            said = about(name, "your_train_could_wait", "their_train_could_wait", tile=tile)
            yield "own_train_too_soon", said
        for seat in position.lacking(self.laid.first, view, position.rivals_of(view)):
            was_the_end = view.ends(seat) == (self.laid.first,)
            is_gone = self.laid.first not in position.ends_after(worse, view, seat)
            if worse.train == seat != better.train and was_the_end and is_gone:
                said = Said("frees_a_rival", tile=tile, train=train, rival=self.names[seat])
                yield "missed_block", said

    def _is_left_to(self, move: Move) -> str:
        """Who could ever match the end that `move` leaves."""
        if move.tile is None or position.unseen(move.tile.second, self.view):
            return "anyone"
        holds = any(move.tile.second in it for it in position.rest_after(move, self.view))
        return "mover" if holds else "nobody"

    def _what_is_left(self) -> Iterator[Difference]:
        better, worse, view, name = self.better, self.worse, self.view, self.name
        tile, train = self.tile, self.train
        if self.lighter >= _WORTH_NAMING:
            yield "heavy_tiles", Said("sheds_less", tile=tile, count=self.lighter)
        extra = position.stranded_after(worse, view) - position.stranded_after(better, view)
        if extra >= _WORTH_NAMING and position.chain_after(worse, view):
            said = about(
                name, "you_strand_more", "they_strand_more", tile=tile, train=train, count=extra
            )
            yield "heavy_tiles", said
        fewer, more = position.fitting_after(worse, view), position.fitting_after(better, view)
        if fewer < more and not position.is_held_back(view):
            if fewer:
                said = about(
                    name,
                    "you_left_fewer_fits",
                    "they_left_fewer_fits",
                    tile=tile,
                    train=train,
                    count=more,
                    fewer=fewer,
                )
            else:
                said = about(
                    name, "you_left_no_fit", "they_left_no_fit", tile=tile, train=train, count=more
                )
            yield "fewer_plays", said
