"""The text in a file that someone hands us."""

from charset_normalizer import from_bytes

from mexican_train.game.errors import MexicanTrainError


def text_of(data: bytes, source: object) -> str:
    """With plain line ends. Errors name the file as `source`."""
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise MexicanTrainError("file_not_text", source=source)
    return str(best).replace("\r\n", "\n").replace("\r", "\n")
