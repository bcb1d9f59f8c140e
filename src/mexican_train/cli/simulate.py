"""The `simulate` command."""

import json
import secrets
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mexican_train.bots import NAMES
from mexican_train.cli.options import JsonOption, RuleOptions, RulesOption, load_rules
from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.rules import MAX_PLAYERS, MIN_PLAYERS
from mexican_train.terminal.text import printable

if TYPE_CHECKING:
    from mexican_train.arena.simulation import Report


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help=f"One bot for each seat: {', '.join(NAMES)}, or your own as package.module:Class.",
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
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, and see how often each wins."""
    from rich.console import Console
    from rich.progress import Progress

    from mexican_train.arena.matches import Contest
    from mexican_train.arena.simulation import run

    names = _read_bots(bots)
    if any(":" in name for name in names):
        sys.path.append(str(Path.cwd()))  # an installed command doesn't look here by itself
    seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(names, load_rules(rules, rule), games, seed, records)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        report = run(contest, jobs, lambda played: progress.advance(task, played))
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        _show(report)


def _read_bots(text: str) -> tuple[str, ...]:
    names = tuple(name if ":" in name else name.lower() for name in text.replace(",", " ").split())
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
