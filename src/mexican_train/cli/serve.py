"""`serve`: run the browser game."""

import math
from typing import Annotated

import typer

from mexican_train.cli.database import DatabaseOption, database_location


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="The address to listen on.", show_default="this machine only"
        ),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on your network join, by a QR code.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option("--share", help="Let friends anywhere join, by a link. Needs cloudflared."),
    ] = False,
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, metavar="N", envvar="PORT", help="0 picks a free port."),
    ] = 8000,
    db: DatabaseOption = None,
    browser: Annotated[
        bool, typer.Option(help="Open the front page in a browser.", show_default=False)
    ] = True,
    gone_after: Annotated[
        float,
        typer.Option(
            min=1, metavar="SECONDS", help="How long until others may act for someone absent."
        ),
    ] = 60,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The public name that a proxy serves it at. Repeatable."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Change a limit, as in sockets=500. Repeatable."),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            envvar="MEXICAN_TRAIN_METRICS_PORT",
            help="Serve Prometheus metrics on this port.",
        ),
    ] = None,
    metrics_host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            envvar="MEXICAN_TRAIN_METRICS_HOST",
            help="The address for metrics. Keep it private.",
            show_default="this machine only",
        ),
    ] = None,
    max_db_mb: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=10**9,
            metavar="MB",
            envvar="MEXICAN_TRAIN_MAX_DB_MB",
            help="Open no new table once the database is this big.",
        ),
    ] = None,
    prune_abandoned: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=36_500,
            metavar="DAYS",
            envvar="MEXICAN_TRAIN_PRUNE_ABANDONED",
            help="Every hour, delete unfinished tables and pads unchanged for this long.",
        ),
    ] = None,
) -> None:
    """Run the game for browsers."""
    from mexican_train.live.upkeep import Upkeep
    from mexican_train.server.guards.limits import Limits
    from mexican_train.server.guards.origins import host_names
    from mexican_train.server.listen import run
    from mexican_train.server.sharing import cloudflared

    if metrics_host and metrics_port is None:
        raise typer.BadParameter("it needs --metrics-port too", param_hint="--metrics-host")
    run(
        host or ("0.0.0.0" if lan else "127.0.0.1"),
        port,
        database_location(db),
        browser,
        gone_after,
        Limits.parse(limit or []),
        host_names(allow_host or []),
        metrics_at=None if metrics_port is None else (metrics_host or "127.0.0.1", metrics_port),
        upkeep=Upkeep(max_db_mb * 10**6 if max_db_mb else math.inf, prune_abandoned),
        tunnel_program=cloudflared.find() if share else None,
    )
