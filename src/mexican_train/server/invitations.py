"""Links for other people's devices, and their QR codes."""

import io

import segno
from fastapi import FastAPI, Request

from mexican_train.server.addresses import is_loopback, network_urls


def public_origin(app: FastAPI) -> str | None:
    """The tunnel's address under `--share`. It can change, so ask each time."""
    origin: str | None = app.state.public_origin
    return origin


def origin_for_others(request: Request) -> str:
    """The start of a link. The host's own `127.0.0.1` is of no use to a phone."""
    if public := public_origin(request.app):
        return public
    own = str(request.base_url).rstrip("/")
    if not is_loopback(request.url.hostname or ""):
        return own
    return next(iter(network_urls(*request.app.state.listening_on)), own)


def qr_svg(url: str) -> str:
    drawing = io.BytesIO()
    segno.make_qr(url).save(drawing, "svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return drawing.getvalue().decode()
