"""Run the two trained networks. training/ makes them."""

import threading
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Floats = NDArray[np.float32]

# An OpenCV network holds its input between two calls.
_running = threading.Lock()


@cache
def _network(name: str) -> cv2.dnn.Net:
    stored = files("mexican_train.vision").joinpath(f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(stored, np.uint8))


def run(name: str, pictures: Floats) -> Floats:
    """A network's answers to a stack of pictures, each as rows, columns and colours."""
    with _running:
        network = _network(name)
        network.setInput(np.ascontiguousarray(pictures.transpose(0, 3, 1, 2)))
        return np.array(network.forward(), np.float32)
