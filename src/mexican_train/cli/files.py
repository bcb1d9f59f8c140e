"""Reading the files that users name on the command line."""

import sys
from pathlib import Path

from mexican_train.decoding import text_of
from mexican_train.game.errors import MexicanTrainError
from mexican_train.wording.catalogue import _

MAX_FILE_BYTES = 2_000_000


def read_bytes(path: Path) -> bytes:
    """The content of `path`; `-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MexicanTrainError(
            _("can't read {path}: {why}", path=path, why=error.strerror)
        ) from error
    if len(data) > MAX_FILE_BYTES:
        raise MexicanTrainError(
            _("{path} is too large: the limit is {size:,} bytes", path=path, size=MAX_FILE_BYTES)
        )
    return data


def read_text(path: Path) -> str:
    return text_of(read_bytes(path), str(path))
