"""Propose places where a tile may lie.

An outline is four corners in pixels, clockwise, starting with the two at one end of the tile.
"""

import math

import cv2
import numpy as np

from mexican_train.vision.networks import Floats, Picture, run

CELL = 8
"""The network answers once for each square of this many pixels."""
USUAL_WIDTH = 32
# The network knows tiles 17 to 52 pixels wide, so it sees the picture at each of these sizes.
SIDES = (896, 544, 320, 192, 112)
LEAST_SCORE = 0.15
MOST_PLACES = 120


def as_input(pictures: Picture) -> Floats:
    return np.asarray(pictures.astype(np.float32) / 64 - 2, np.float32)


def shape_of(outline: Floats) -> list[float]:
    """An outline's direction, length, width and slant: the same from either end."""
    a, b, c, d = (complex(x, y) for x, y in outline.tolist())
    along = (c + d - a - b) / 2
    direction = along / abs(along)
    across = (a + d - b - c) / 2 / direction
    return [
        (direction**2).real,
        (direction**2).imag,
        math.log(abs(along) / 2 / USUAL_WIDTH),
        math.log(abs(across.imag) / USUAL_WIDTH),
        across.real / across.imag,
    ]


def outline_of(centre: Floats, shape: Floats) -> Floats:
    cos, sin, length, width, slant = shape.tolist()
    direction = complex(cos, sin) ** 0.5 / abs(complex(cos, sin)) ** 0.5
    along = direction * math.exp(length) * USUAL_WIDTH
    across = direction * complex(slant, 1) * math.exp(width) * USUAL_WIDTH / 2
    corners = across - along, -across - along, along - across, along + across
    return np.array([(corner.real, corner.imag) for corner in corners], np.float32) + centre


def overlap(one: Floats, other: Floats) -> tuple[float, float]:
    """The area that two outlines share, as a part of the smaller and of the larger."""
    shared, _ = cv2.intersectConvexConvex(one, other)
    smaller, larger = sorted(max(cv2.contourArea(outline), 1) for outline in (one, other))
    return shared / smaller, shared / larger


def _places_at(picture: Picture, side: int) -> list[tuple[float, Floats]]:
    height, width = picture.shape[:2]
    size = [max(1, round(length * side / max(height, width))) for length in (width, height)]
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    small = cv2.copyMakeBorder(small, 0, -size[1] % 16, 0, -size[0] % 16, cv2.BORDER_REPLICATE)
    answer = run("finder", as_input(np.asarray(small, np.uint8)[None]))[0]
    scores = (1 + np.tanh(answer[0] / 2)) / 2
    peaks = (scores >= cv2.dilate(scores, np.ones((3, 3), np.uint8))) & (scores > LEAST_SCORE)
    scale = np.array([width / size[0], height / size[1]], np.float32)
    places = []
    for row, column in np.argwhere(peaks):
        centre = (answer[1:3, row, column] + np.array([column, row], np.float32) + 0.5) * CELL
        outline = outline_of(centre, answer[3:, row, column]) * scale
        places.append((float(scores[row, column]), outline))
    return places


def find_places(picture: Picture) -> list[tuple[float, Floats]]:
    """Scores from 0 to 1 and outlines, the likeliest first. Rival outlines may overlap."""
    places = [place for side in SIDES for place in _places_at(picture, side)]
    kept: list[tuple[float, Floats]] = []
    for score, outline in sorted(places, key=lambda place: -place[0])[: MOST_PLACES * 3]:
        if all(overlap(outline, other)[1] < 0.7 for _, other in kept):
            kept.append((score, outline))
    return kept[:MOST_PLACES]
