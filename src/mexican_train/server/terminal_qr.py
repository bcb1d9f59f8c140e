"""A QR code for the terminal, black on white whatever the terminal's own colours are."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

# From the 256 colours, as a theme may change the first 16.
_DARK, _LIGHT = "color(16)", "color(231)"
# By whether the upper and the lower half are dark. With no colours, right for a dark terminal.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def print_qr(url: str) -> None:
    rows = list(segno.make_qr(url).matrix_iter(border=2))
    console = Console(no_color=False)  # NO_COLOR is about decoration, and these are the code
    if console.encoding.startswith("utf"):
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows)):
            blocks = "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
            console.print(Text(blocks, f"{_LIGHT} on {_DARK}"), soft_wrap=True)
    elif console.color_system:
        for row in rows:
            squares = [("  ", f"on {_DARK if is_dark else _LIGHT}") for is_dark in row]
            console.print(Text.assemble(*squares), soft_wrap=True)
