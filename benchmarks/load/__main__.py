"""What a server carries: `python -m benchmarks.load [PART ...]`. For Linux."""

import asyncio
import gc
import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.load.capacity import growth, hold, neighbours, throughput
from benchmarks.load.experts import experts
from benchmarks.load.kills import kills
from benchmarks.load.noisy import noisy
from benchmarks.load.postgresql import postgresql

PARTS = {
    part.__name__: part
    for part in (hold, throughput, growth, neighbours, noisy, experts, postgresql, kills)
}


async def main(names):
    gc.disable()  # the clients' own pauses would be counted as the server's
    most_files = min(20_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            await PARTS[name](Path(folder))
        gc.collect()


if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}: choose from {', '.join(PARTS)}.")
    asyncio.run(main(sys.argv[1:] or PARTS))
