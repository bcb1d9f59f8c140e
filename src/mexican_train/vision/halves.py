"""Cut each half of a tile out, square and with its bar at the bottom, and ask what it shows."""

import cv2
import numpy as np

from mexican_train.vision.networks import Floats, Picture, run

HIGHEST = 15
UNREADABLE = HIGHEST + 1
"""A half that is partly hidden, or has a numeral or more pips than `HIGHEST`."""
NO_TILE = HIGHEST + 2
KINDS = HIGHEST + 3

SIDE = 48
MARGIN = 7
FRAME = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * (SIDE - 2 * MARGIN) + MARGIN
"""Where a half's corners belong in its cutting."""
NUDGE = 4
"""The network says how far off each corner is in steps of this many pixels."""

_TILE = np.array([[0, 0], [1, 0], [1, 2], [0, 2]], np.float32)
_HALVES = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [1, 2], [0, 2], [0, 1], [1, 1]], np.float32)
_AT_ONCE = 16


def carry(points: Floats, source: Floats, target: Floats) -> Floats:
    """Move points by the change of perspective that takes one outline to another."""
    warp = cv2.getPerspectiveTransform(source, target)
    return np.asarray(cv2.perspectiveTransform(points[None], warp)[0], np.float32)


def halves_of(outline: Floats) -> Floats:
    return carry(_HALVES, _TILE, outline).reshape(2, 4, 2)


def cut(picture: Picture, half: Floats) -> Floats:
    """A half and a little round it, with the lamp's colour and brightness taken out."""
    # Cut large and then shrink, or fine detail turns to noise.
    times = min(max(round(cv2.arcLength(half, True) / 4 / SIDE + 0.5), 1), 6)
    warp = cv2.getPerspectiveTransform(half, FRAME * times - 0.5)
    large = cv2.warpPerspective(picture, warp, (SIDE * times, SIDE * times))
    small = cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    mean, spread = cv2.meanStdDev(small[MARGIN:-MARGIN, MARGIN:-MARGIN])
    scale = 1 / (float(spread.sum()) / 3 + float(mean.sum()) / 30 + 4)
    levels = np.c_[np.eye(3), -mean] * scale
    return np.asarray(cv2.transform(small.astype(np.float32), levels), np.float32)


def look(picture: Picture, halves: Floats) -> tuple[Floats, Floats]:
    """For each half, the chance of each kind, and its corners as they should have been."""
    answers = np.concatenate(
        [
            run("halves", np.stack([cut(picture, half) for half in halves[at : at + _AT_ONCE]]))
            for at in range(0, len(halves), _AT_ONCE)
        ]
    )
    odds = np.exp(answers[:, :KINDS] - answers[:, :KINDS].max(axis=1, keepdims=True))
    seen = FRAME + answers[:, KINDS:].reshape(-1, 4, 2).clip(-2, 2) * NUDGE
    corners = [carry(points, FRAME, half) for points, half in zip(seen, halves, strict=True)]
    return odds / odds.sum(axis=1, keepdims=True), np.stack(corners)
