"""Prometheus metrics, on a port of their own. Only a server that is asked for them imports this.

Every label comes from our code, never from a request, so none can grow or tell of a table.
"""

import time
from collections.abc import Iterator

from fastapi import FastAPI
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mexican_train.game.errors import MexicanTrainError, quoted
from mexican_train.server.addresses import http_url
from mexican_train.server.problems import on_refusal

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"})
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


def measured(app: FastAPI, host: str, port: int) -> tuple[ASGIApp, str]:
    """The app to serve instead, and the address of its metrics."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Readings(app))
    meter = _Meter(app, registry)
    try:
        server, _thread = start_http_server(port, host, registry)
    except (OSError, UnicodeError) as error:
        raise MexicanTrainError(
            f"can't serve metrics on {quoted(host)}, port {port}: {error}"
        ) from error
    return meter, f"{http_url(host, server.server_port).rstrip('/')}/metrics"


class _Readings(Collector):
    """Taken in the scraper's thread, so each is no more than a length."""

    def __init__(self, app: FastAPI) -> None:
        self._state = app.state

    def collect(self) -> Iterator[GaugeMetricFamily]:
        state = self._state
        for name, live in (("tables", state.tables), ("pads", state.pads)):
            held, watched = live.census()
            yield GaugeMetricFamily(f"mexican_train_{name}", "In memory.", held)
            yield GaugeMetricFamily(f"mexican_train_watched_{name}", "With a socket.", watched)
        queues = GaugeMetricFamily("mexican_train_queue_jobs", "Not yet done.", labels=["queue"])
        lengths = {"writes": state.store.waiting(), "backlog": state.backlog.waiting()}
        for queue, length in (lengths | state.queue_lengths()).items():
            queues.add_metric([queue], length)
        yield queues


class _Meter:
    """It wraps the whole app, so that it also sees the guards' refusals and our own faults."""

    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        self._sockets = Gauge("mexican_train_sockets", "Open WebSockets.", registry=registry)
        self._refusals = Counter(
            "mexican_train_refusals", "Requests and sockets refused.", ["code"], registry=registry
        )
        self._seconds = Histogram(
            "mexican_train_request_seconds",
            "From a request's headers to the end of its answer.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        on_refusal.set(self._count_refusal)
        if scope["type"] == "http":
            await self._time(scope, receive, send)
        elif scope["type"] == "websocket":
            with self._sockets.track_inprogress():
                await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _count_refusal(self, code: str) -> None:
        self._refusals.labels(code).inc()

    async def _time(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), "none"

        async def noting_status(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = f"{message['status'] // 100}xx"
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("route"), "path", "none")
            self._seconds.labels(method, route, status).observe(time.perf_counter() - began)
