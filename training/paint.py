"""Colours, noise and smooth shapes, for drawing."""

import colorsys
from functools import cache

import cv2
import numpy as np

# OpenCV draws between pixels when coordinates come multiplied by 2 ** shift.
FINE = {"lineType": cv2.LINE_AA, "shift": 4}


def fine(points):
    return np.rint(np.asarray(points) * 16).astype(np.int32)


def disc(image, x, y, radius, colour):
    centre = (round(x * 16), round(y * 16))
    cv2.circle(image, centre, round(radius * 16), colour, -1, **FINE)


def any_colour(rng, saturation=(0, 1), value=(0.05, 1), hue=(0, 1)):
    hsv = (rng.uniform(*span) for span in (hue, saturation, value))
    return tuple(255 * part for part in colorsys.hsv_to_rgb(*hsv))


def mix(colour, other, share):
    return tuple(a + (b - a) * share for a, b in zip(colour, other, strict=True))


def lit(colour, gain):
    return tuple(min(255, part * gain) for part in colour)


def log_uniform(rng, low, high):
    return low * (high / low) ** rng.random()


def clouds(rng, size, across, down=None):
    """Smooth noise with about this many bumps each way."""
    coarse = rng.standard_normal((int(down or across) + 1, int(across) + 1), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


@cache
def _grain(width, height):
    return np.random.default_rng(0).standard_normal((height + 64, width + 64, 3), np.float32)


def grain(rng, size):
    """Noise in every pixel, cut from one sheet because drawing it is slow."""
    x, y = rng.integers(64, size=2)
    return _grain(*size)[y : y + size[1], x : x + size[0]]


def turned(angle):
    """Rows that are the x and y axes, turned."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, sin], [-sin, cos]])


def rounded_box(half_width, half_height, radius):
    angles = np.linspace(0, np.pi / 2, 5)
    quarter = np.c_[np.cos(angles), np.sin(angles)] * radius
    quarter += (half_width - radius, half_height - radius)
    half = np.r_[quarter, quarter[::-1] * (-1, 1)]
    return np.r_[half, -half]
