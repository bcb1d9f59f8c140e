"""`mexican-train review`: rate each decision in a game record."""

import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mexican_train.cli.options import JsonOption
from mexican_train.cli.replay import read_record
from mexican_train.coach.voice import YOU, Voice
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.game.match import Match
from mexican_train.game.moves import Move
from mexican_train.game.refusals import train_name
from mexican_train.terminal.text import printable

if TYPE_CHECKING:
    from mexican_train.coach.review import RoundReview

_WIDEST = 100


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", hidden=True)],
    seat: Annotated[
        str | None,
        typer.Option(metavar="K|NAME", help="One seat, counted from 0, or its player's name."),
    ] = None,
    as_json: JsonOption = False,
    me: Annotated[
        str | None,
        typer.Option(metavar="K|NAME", help='Which player you are. Only they are called "you".'),
    ] = None,
) -> None:
    """Rate each decision in a game record, in expected points lost.

    FILE is a game record (JSON); - reads standard input.
    """
    match = read_record(file)
    seats = range(len(match.players)) if seat is None else [_seat_called(seat, match.players)]
    you = None if me is None else _seat_called(me, match.players)
    reviews = _review_with_progress(match, seats, you)
    if as_json:
        print(json.dumps({"players": list(match.players), "reviews": reviews}))
        return
    width = min(_WIDEST, max(40, shutil.get_terminal_size().columns - 1))
    for depth, line in _report(reviews, match.players, seats, you):
        indent = "  " * depth
        print(
            textwrap.fill(printable(line), width, initial_indent=indent, subsequent_indent=indent)
        )
    if first := next((one for one in reviews if one["mattered"]), None):
        _show_how_to_look(first, file)


def _show_how_to_look(one: "RoundReview", file: Path) -> None:
    """`replay` stops after a move, so the position of a choice is one move earlier."""
    number, made = one["round"], one["decisions"][one["mattered"][0]]["index"]
    print(f"\nTo see the table before move {made + 1} of round {number}:")
    print(printable(f'  mexican-train replay --round {number} --move {made} "{file}"'))


def _seat_called(wanted: str, names: Sequence[str]) -> int:
    numbers = [str(seat) for seat in range(len(names))]
    folded = [name.strip().casefold() for name in names]
    for word, labels in (
        (wanted.strip(), numbers),
        (wanted, names),
        (wanted.strip().casefold(), folded),
    ):
        if labels.count(word) > 1:
            raise MexicanTrainError(f"several players are called {quoted(wanted)}: give a number")
        if word in labels:
            return labels.index(word)
    choices = ", ".join(f"{seat} {quoted(name)}" for seat, name in enumerate(names))
    raise MexicanTrainError(f"there is no seat {quoted(wanted)}: choose from {choices}")


def _review_with_progress(
    match: Match, seats: Sequence[int], you: int | None
) -> list["RoundReview"]:
    from rich.console import Console
    from rich.progress import Progress

    from mexican_train.coach.review import count_decisions, review_round

    wanted = [(number, seat) for seat in seats for number in range(len(match.rounds))]
    total = sum(count_decisions(match.rounds[number], seat) for number, seat in wanted)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Getting ready (the first run compiles)", total=total)

        def advance() -> None:
            bar.update(task, description="Reviewing", advance=1)

        return [
            review_round(match, number, seat, on_decision=advance, named=seat != you)
            for number, seat in wanted
        ]


def _report(
    reviews: list["RoundReview"], names: Sequence[str], seats: Sequence[int], you: int | None
) -> Iterator[tuple[int, str]]:
    """Each paragraph, with how far it is indented."""
    if not reviews:
        yield 0, "No round has been dealt, so there is nothing to review."
        return
    for seat in seats:
        own = [one for one in reviews if one["seat"] == seat]
        if seat != seats[0]:
            yield 0, ""
        yield 0, f"{names[seat]} (seat {seat}): {_tally(own)}"
        for one in own:
            yield 0, ""
            yield from _round(one, names, YOU if seat == you else Voice.about(names[seat]))


def _tally(reviews: list["RoundReview"]) -> str:
    from mexican_train.coach.words import counted

    decisions = [decision for one in reviews for decision in one["decisions"]]
    mistakes = sum(decision["mistake"] for decision in decisions)
    lost = sum(one["lost"] for one in reviews)
    return (
        f"{counted(len(decisions), 'decision')}, {counted(mistakes, 'mistake')}, "
        f"{lost:.1f} points lost"
    )


def _round(one: "RoundReview", names: Sequence[str], voice: Voice) -> Iterator[tuple[int, str]]:
    score = "unfinished" if one["points"] is None else f"scored {one['points']}"
    yield 1, f"Round {one['round']} ({one['engine']}-{one['engine']}), {score}: {_tally([one])}"
    yield 2, one["deal"]
    for decision in (one["decisions"][index] for index in one["mattered"]):
        move = Move.parse(decision["played"])
        played = "stopping"
        if move.train is not None:
            is_own = move.train == one["seat"]
            place = f"{voice.your} own train" if is_own else train_name(move.train, names)
            played = f"the {move.tile} on {place}"
        yield 2, f"Move {decision['index'] + 1}: {played} lost {decision['loss']:.1f} points."
        yield 3, f"{decision['advice']} instead. {decision['reason']}"
