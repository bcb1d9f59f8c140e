"""Run as a script: runs the command in its arguments until its own input closes.

The server holds the other end of that pipe, which closes however the server ends.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when the server and the keeper are killed together. Only Linux offers it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


def keep(command: list[str]) -> int:
    before = _die_with_parent if sys.platform == "linux" else None
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=before)
    except OSError as error:
        sys.exit(f"it can't be run: {error}")

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()  # asked politely, cloudflared may stay for 30 seconds

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: child.kill())
    threading.Thread(target=end_with_input, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
