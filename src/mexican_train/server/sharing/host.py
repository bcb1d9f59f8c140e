"""Tying a tunnel to the application, and telling the host's terminal about it."""

import time

from fastapi import FastAPI

from mexican_train.live.guests import Guests
from mexican_train.server.sharing.tunnel import Standing, Tunnel
from mexican_train.server.terminal_qr import print_qr
from mexican_train.store.errors import StoreError


def share(app: FastAPI, program: str, url: str, here: str) -> Tunnel:
    """A tunnel to `url`, not yet running. `here` is where the host opens the game."""
    guests = Guests(app.state.store)

    def tell(old: Standing, new: Standing) -> None:
        is_new_address = new.origin and new.origin != old.origin
        if is_new_address:
            try:
                guests.start_afresh()
            except StoreError as error:
                print(f"Earlier guests can't be listed: {error}")
        app.state.public_origin = new.origin
        if new.origin and is_new_address:
            _invite(new.origin, here)
        else:
            print(f"{time.strftime('%H:%M')} {_change(old, new)}", flush=True)

    tunnel = Tunnel(program, url, tell)
    app.state.tunnel, app.state.guests = tunnel, guests
    return tunnel


def _invite(origin: str, here: str) -> None:
    print(f"Friends anywhere: {origin}")
    print_qr(origin)
    print(
        "It can take a minute to start working. Anyone who has it can play here.\n"
        "This address is new, as it is at every start, so earlier guests' browsers have lost "
        f"their seats.\nTo bring them all back, send them the message at {here}/guests",
        flush=True,
    )


def _change(old: Standing, new: Standing) -> str:
    why = f" ({new.reason})" if new.reason else ""
    if new.phase == "open":
        return "The tunnel is back, at the same address."
    if new.origin:
        return f"The tunnel has dropped{why}. Friends far away are cut off while it reconnects."
    if old.origin:
        return f"The tunnel has ended{why}. Its address is gone. Asking for a new one."
    return f"The tunnel could not be opened{why}. There is no public address yet. Still trying."
