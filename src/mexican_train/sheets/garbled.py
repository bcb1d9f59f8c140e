"""Mending a UTF-8 sheet that a spreadsheet opened in another encoding, and then saved.

Our CSV starts with a byte order mark. Garbled, it proves the mistake and says which it was.
"""

import codecs
from collections.abc import Iterable, Iterator

_WINDOWS = {ord(bytes([n]).decode("cp1252", "ignore") or chr(n)): n for n in range(128, 256)}
_MAC = {ord(bytes([n]).decode("mac-roman")): n for n in range(128, 256)}
# Latin-1 garbles the mark as Windows-1252 does, and its other letters need no translating.
_BYTES_BY_MARK = {
    codecs.BOM_UTF8.decode("cp1252"): _WINDOWS,
    codecs.BOM_UTF8.decode("mac-roman"): _MAC,
}


def mend(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    """The rows as they were written, from the one with a garbled mark on."""
    to_bytes = None
    for row in rows:
        if to_bytes is None:
            to_bytes = _BYTES_BY_MARK.get(next(filter(None, row), "")[:3])
        yield row if to_bytes is None else [_mended(text, to_bytes) for text in row]


def _mended(text: str, to_bytes: dict[int, int]) -> str:
    try:
        return text.translate(to_bytes).encode("latin-1").decode("utf-8-sig")
    except UnicodeError:  # typed after the file was opened, so never garbled
        return text
