"""Read the tiles in a picture."""

import numpy as np
from numpy.typing import NDArray

from mexican_train.vision.readings import LONGEST_SIDE, Reading

__all__ = ["LONGEST_SIDE", "read_tiles"]


def read_tiles(picture: NDArray[np.uint8]) -> list[Reading]:
    """The tiles in an upright RGB picture no larger than `LONGEST_SIDE`. None occurs twice."""
    raise NotImplementedError
