"""The `simulate` command."""

import json
import secrets
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mexican_train.cli.bot_names import BOT_CHOICES, read_bots
from mexican_train.cli.options import JsonOption, RuleOptions, RulesOption, load_rules
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS
from mexican_train.terminal.text import printable

if TYPE_CHECKING:
    from mexican_train.arena.matches import Contest
    from mexican_train.arena.simulation import Report

_INTERRUPTED = 130  # what shells expect after Ctrl-C


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help=f"One bot for each seat: {BOT_CHOICES}.",
        ),
    ] = "chain,greedy,greedy,greedy",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Whole matches to play.")] = 200,
    rules: RulesOption = "classic",
    rule: RuleOptions = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, metavar="J", help="Processes to use, at most one for each core.")
    ] = 1,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each match's record in this folder.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the results as CSV.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a chart, as .png, .svg or .pdf.")
    ] = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, and see how often each wins."""
    from mexican_train import fast
    from mexican_train.arena import exports
    from mexican_train.arena.matches import Contest

    names = _read_bots(bots)
    has_own_bot = any(":" in name for name in names)
    if not (has_own_bot or fast.is_available() or records or cluster):
        print(fast.obstacle("speed"), file=sys.stderr)
    seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(names, load_rules(rules, rule), games, seed, records)
    if csv:
        exports.check_file(csv)
    if plot:
        exports.check_plot(plot)
    report = _run_with_progress(contest, jobs, cluster)
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        _show(report)
    if csv:
        exports.save_csv(report, csv)
    if plot:
        exports.save_plot(report, plot)
    if report.interrupted:
        print(f"Stopped after {report.games:,} of {games:,} matches.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


def _run_with_progress(contest: "Contest", jobs: int, cluster: str | None) -> "Report":
    from rich.console import Console
    from rich.progress import Progress

    from mexican_train.arena.simulation import run

    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Getting ready (the first run compiles)", total=None)

            def show(done: int) -> None:
                bar.update(task, description="Playing", completed=done, total=contest.games)

            return run(contest, jobs, show, cluster)
    except KeyboardInterrupt:
        print("Stopped before any deal was finished.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None


def _read_bots(text: str) -> tuple[str, ...]:
    names = tuple(read_bots(text))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise MexicanTrainError(
            f"--bots takes {MIN_PLAYERS} to {MAX_PLAYERS} names, such as chain,greedy,random, "
            f"not {len(names)}"
        )
    return names


def _show(report: "Report") -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from mexican_train.arena.entrants import labels

    def span(interval: tuple[float, float] | None, form: str) -> str:
        return f"{interval[0]:{form}} to {interval[1]:{form}}" if interval else "too few games"

    headings = ("Wins", "95% interval", "Points a round", "95% interval")
    figures = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("Bot", overflow="fold"), *figures, box=None, pad_edge=False)
    for label, bot in zip(labels([bot.name for bot in report.bots]), report.bots, strict=True):
        table.add_row(
            Text(printable(label)),
            f"{bot.win_rate:.1%}",
            span(bot.win_rate_interval, ".1%"),
            f"{bot.points_per_round:.1f}",
            span(bot.points_per_round_interval, ".1f"),
        )
    Console().print(table)
    matches = f"{report.games:,} match{'es' * (report.games != 1)}"
    rounds = f"{report.rounds:,} round{'s' * (report.rounds != 1)}"
    print(f"\n{matches} ({rounds}) in {report.seconds:.1f} s, with --seed {report.seed}")
