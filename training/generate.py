"""Make the scenes to train on: `python -m training.generate FOLDER BATCHES`."""

import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2

from training.scenes import scene

SEED = 20
SIDE = 384
BATCH = 1000


def packed(index):
    """A small scene whose picture is a JPEG, so that many fit in memory."""
    count = 0 if index % 16 == 0 else None
    numerals = index % 16 == 1
    made = scene(
        (SEED, index), (SIDE, SIDE), (34, 104), whole=False, numerals=numerals, count=count
    )
    return replace(made, picture=cv2.imencode(".jpg", made.picture)[1])


def load(folder):
    paths = sorted(folder.glob("*.pickle"))
    return [made for path in paths for made in pickle.loads(path.read_bytes())]


def main(folder, batches):
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        for batch in range(batches):
            path = folder / f"{batch:03}.pickle"
            if not path.exists():
                indexes = range(batch * BATCH, (batch + 1) * BATCH)
                path.write_bytes(pickle.dumps(list(pool.map(packed, indexes, chunksize=20))))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
