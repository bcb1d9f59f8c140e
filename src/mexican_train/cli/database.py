"""The `--db` option."""

from typing import Annotated

import typer

from mexican_train.game.errors import MexicanTrainError


def database_location(given: str | None) -> str:
    from platformdirs import user_data_path

    return given or str(user_data_path("mexican-train", appauthor=False) / "tables.db")


def _must_exist(context: typer.Context, given: str | None) -> str | None:
    """Only `serve` creates a database. For any other command, a missing one is a typing slip."""
    from mexican_train.store.database import failing_as, is_postgres
    from mexican_train.store.sqlite import path_of

    location = database_location(given)
    if context.command.name != "serve" and not is_postgres(location):
        path = path_of(location)
        with failing_as(f"can't open {path}"):
            if not path.exists():
                raise MexicanTrainError(f"there is no database at {path}: name yours with --db")
    return given


DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        callback=_must_exist,
        envvar="MEXICAN_TRAIN_DB",
        help="Where matches are kept.",
        show_default="an SQLite file in your data folder",
    ),
]
