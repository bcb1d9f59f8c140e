"""Reading the files that users name on the command line."""

import codecs
import sys
from pathlib import Path

from mexican_train.game.errors import MexicanTrainError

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
        raise MexicanTrainError(f"can't read {path}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise MexicanTrainError(f"{path} is too large: the limit is {MAX_FILE_BYTES:,} bytes")
    return data


def read_text(path: Path) -> str:
    """The text of `path`, in any encoding that editors usually save."""
    data = read_bytes(path)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf16 else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise MexicanTrainError(f"{path} is not a text file: save it as UTF-8")
