"""Starting the server, and telling its operator where it is."""

import errno
import gc
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from mexican_train import fast
from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.live.upkeep import NO_UPKEEP, Upkeep
from mexican_train.server.addresses import Address, http_url, is_everywhere, network_addresses
from mexican_train.server.app import create_app
from mexican_train.server.guards.limits import Limits
from mexican_train.server.guards.proxies import Proxies
from mexican_train.server.sharing.entrance import Entrance
from mexican_train.server.sharing.host import share
from mexican_train.server.stopping import GRACE_SECONDS, QuietServer
from mexican_train.server.terminal_qr import print_qr
from mexican_train.store.database import sole_server
from mexican_train.store.logs import Store

# A dead socket is dropped after a wait for the next ping, and another for its answer.
_PING_SECONDS = 10
# While another thread computes, the event loop waits this long after every read and write.
_SWITCH_SECONDS = 0.0005


def run(
    host: str,
    port: int,
    database: str,
    open_browser: bool,
    gone_after: float,
    limits: Limits,
    hosts: frozenset[str],
    *,
    metrics_at: tuple[str, int] | None = None,
    upkeep: Upkeep = NO_UPKEEP,
    tunnel_program: str | None = None,
) -> None:
    _allow_many_open_files()
    with _bind(host, port) as listener, sole_server(database), ExitStack() as sharing:
        port = listener.getsockname()[1]
        app = create_app(Store(database), (host, port), gone_after, limits, hosts, upkeep)
        served, metrics_url = _with_metrics(app, metrics_at)
        here = http_url("127.0.0.1" if is_everywhere(host) else host, port)
        _announce(here, network_addresses(host, port), metrics_url, bool(tunnel_program))
        listeners = [listener]
        front: ASGIApp = Proxies(served)
        if tunnel_program:
            listeners.append(sharing.enter_context(_bind("127.0.0.1", 0)))
            entrance = listeners[-1].getsockname()
            tunnel = share(app, tunnel_program, http_url(*entrance), here)
            front = Entrance(served, front, entrance, tunnel)
            sharing.enter_context(tunnel.running())
        if open_browser:
            # In a thread, because a text-mode browser would block until it quits.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        config = uvicorn.Config(
            front,
            proxy_headers=False,
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
            ws_max_size=limits.message,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,  # a compressor for each socket costs memory and time
        )
        _calm_the_collector()
        sys.setswitchinterval(_SWITCH_SECONDS)
        QuietServer(config).run(listeners)


def _with_metrics(app: FastAPI, at: tuple[str, int] | None) -> tuple[ASGIApp, str | None]:
    if not at:
        return app, None
    from mexican_train.server.metrics import measured

    return measured(app, *at)


def _calm_the_collector() -> None:
    """With 1,000 tables in memory, a full collection stops every table noticeably."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)


def _allow_many_open_files() -> None:
    """Each socket is a file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10_240):  # macOS calls its hard limit infinite, and refuses that
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the addresses that we print are IPv4
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise MexicanTrainError(
                f"port {port} is already in use: is the game running already? "
                "If not, choose another port with --port"
            ) from error
        raise MexicanTrainError(f"can't listen on {quoted(host)}, port {port}: {error}") from error
    # Accepted sockets inherit this; without it a small answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(
    here: str, elsewhere: list[Address], metrics_url: str | None = None, is_shared: bool = False
) -> None:
    print(f"Mexican Train is at {here}")
    if elsewhere:
        _invite_phones(*elsewhere)
    elif not is_shared:
        print("Only this machine can reach it. To let phones join, start it with --lan.")
        print("For friends far away, start it with --share.")
    if not fast.is_installed():
        print(
            "Numba is not installed, so there is no expert bot, and no hints, reviews, practice "
            "or daily deal. Tables with other bots, the score pad and the planner all work."
        )
    if metrics_url:
        print(f"Metrics are at {metrics_url}")
    if is_shared:
        print("Asking Cloudflare for a public address, which takes a few seconds.")
    print("Every move is saved. Stop with Ctrl-C.", flush=True)


def _invite_phones(likeliest: Address, *others: Address) -> None:
    print(f"Phones on your network: {likeliest.url}")
    print_qr(likeliest.url)
    if likeliest.is_virtual:
        print(f"That address is on {likeliest.adapter}, which may not be your home network.")
    if others:
        print("If a phone can't open that, try one of these. To invite by it, start with --host.")
    for other in others:
        kind = ", probably a VPN or a virtual machine" if other.is_virtual else ""
        print(f"  {other.url} ({other.adapter}{kind})")
