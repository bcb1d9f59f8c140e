"""A network between a browser and a test's server, which can go silent without closing anything."""

import socket
import threading
from contextlib import suppress


class Network:
    """Listens on a loopback port of its own, and passes bytes to and from the server."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = [self._listener]
        self._links = []
        self._carries = {"up": True, "down": True}
        threading.Thread(target=self._accept, daemon=True).start()

    def go_silent(self, *directions):
        """Swallow bytes, both ways unless told which. Neither end is told."""
        for direction in directions or ("up", "down"):
            for carries in (self._carries, *self._links):
                carries[direction] = False

    def recover(self):
        """New connections work. The old ones stay dead, as after a change of network."""
        self._carries = {"up": True, "down": True}

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._server.port))
                self._sockets += [near, far]
                self._links.append(carries := dict(self._carries))
                for ends in ((near, far, "up"), (far, near, "down")):
                    threading.Thread(target=_pump, args=(*ends, carries), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()


def _pump(source, sink, direction, carries):
    with suppress(OSError):
        while data := source.recv(65536):
            if carries[direction]:
                sink.sendall(data)
        if carries[direction]:
            sink.shutdown(socket.SHUT_WR)
