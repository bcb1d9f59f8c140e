"""The `--db` option."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="MEXICAN_TRAIN_DB",
        help="Where matches are kept.",
        show_default="an SQLite file in your data folder",
    ),
]


def database_location(given: str | None) -> str:
    from platformdirs import user_data_path

    return given or str(user_data_path("mexican-train", appauthor=False) / "tables.db")
