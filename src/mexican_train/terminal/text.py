"""Other people's text, made safe to print."""


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a terminal can't obey them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
