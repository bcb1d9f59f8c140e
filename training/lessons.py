"""Turn scenes into batches of questions and answers for each network."""

import cv2
import numpy as np

from mexican_train.vision import finder, halves
from training.generate import SIDE
from training.paint import log_uniform, turned

NO_ANSWER = -100  # PyTorch's cross entropy skips it
VIEW = SIDE // 2
CELLS = (np.mgrid[: VIEW // finder.CELL, : VIEW // finder.CELL][::-1] + 0.5).transpose(1, 2, 0)


def _recoloured(rng, scene):
    picture = cv2.imdecode(scene.picture, cv2.IMREAD_COLOR)
    colours = np.eye(3)[rng.permutation(3) if rng.random() < 0.4 else [0, 1, 2]]
    grey = rng.uniform(-0.3, 0.4)
    colours = (colours * (1 - grey) + grey / 3) * rng.uniform(0.8, 1.2)
    return cv2.transform(picture, colours)


def _finder_lesson(rng, scene):
    picture = cv2.resize(_recoloured(rng, scene), (VIEW, VIEW), interpolation=cv2.INTER_AREA)
    outlines = np.reshape([(tile.corners + 0.5) / 2 for tile in scene.tiles], (-1, 4, 2))
    for _ in range(rng.integers(4)):
        picture = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE)
        outlines = outlines[..., ::-1] * (-1, 1) + (VIEW, 0)
    if rng.random() < 0.5:
        picture, outlines = cv2.transpose(picture), outlines[..., ::-1]
    # For each cell: how near it is to a centre, the way there, and that tile's shape.
    answer = np.zeros((*CELLS.shape[:2], 8), np.float32)
    for tile, outline in zip(scene.tiles, outlines, strict=True):
        if sum(tile.visible) < 0.8:
            continue
        shape, way = finder.shape_of(outline), outline.mean(0) / finder.CELL - CELLS
        spread = max(0.6, 0.2 * np.exp(shape[3]) * finder.USUAL_WIDTH / finder.CELL)
        distances = (way * way).sum(2)
        near = np.exp((min(distances.min(), 0.5) - distances) / (2 * spread**2))
        mine = near > np.maximum(answer[..., 0], 0.01)
        answer[mine, 0], answer[mine, 1:3], answer[mine, 3:] = near[mine], way[mine], shape
    return picture, answer


def for_finder(rng, scenes, count=24):
    lessons = [_finder_lesson(rng, scenes[at]) for at in rng.integers(len(scenes), size=count)]
    pictures, answers = map(np.stack, zip(*lessons, strict=True))
    return finder.as_input(pictures), answers


def _kind(scene, number, visible):
    if visible < 0.7 or number > halves.HIGHEST or scene.numerals:
        return halves.UNREADABLE
    return number if visible == 1 else NO_ANSWER


def _jittered(rng, half):
    """A half as the finder might outline it."""
    error = rng.uniform(0.15, 1)
    bend = np.eye(2) + rng.normal(0, 0.085 * error, (2, 2))
    frame = (halves.FRAME - halves.SIDE / 2) @ bend + halves.SIDE / 2
    frame += rng.normal(0, 2.8 * error, 2) + rng.normal(0, 0.7 * error, (4, 2))
    return halves.carry(np.float32(frame), halves.FRAME, half)


def _not_a_half(rng, true_halves):
    if true_halves and rng.random() < 0.5:
        half = true_halves[rng.integers(len(true_halves))]
        if rng.random() < 0.6:  # the bar is on another side
            return _jittered(rng, np.roll(half, rng.integers(1, 4), axis=0))
        scale = rng.choice((rng.uniform(0.2, 0.55), rng.uniform(1.8, 2.4)))
        frame = (halves.FRAME - halves.SIDE / 2) * scale + rng.normal(halves.SIDE / 2, 9, 2)
        return halves.carry(np.float32(frame), halves.FRAME, half)
    square = (halves.FRAME / halves.SIDE - 0.5) * log_uniform(rng, 25, 170)
    return np.float32(square @ turned(rng.uniform(0, 7)) + rng.uniform(30, SIDE - 30, 2))


def _half_lessons(rng, scene):
    picture = _recoloured(rng, scene)
    seen = [
        (half, _kind(scene, number, visible))
        for tile in scene.tiles
        for half, number, visible in zip(
            halves.halves_of(tile.corners), tile.numbers, tile.visible, strict=True
        )
        # Most hidden halves are only off the edge of a small scene, which is quickly learnt.
        if visible == 1 or (visible > 0.15 and rng.random() < 0.25)
    ]
    for at in rng.permutation(len(seen))[:7]:
        half, kind = seen[at]
        if rng.random() < 0.5:
            half = half[[1, 0, 3, 2]]
        guess = _jittered(rng, half)
        nudges = (halves.carry(half, guess, halves.FRAME) - halves.FRAME) / halves.NUDGE
        yield halves.cut(picture, guess), np.r_[kind, nudges.ravel()]
    for _ in range(1 if seen else 4):
        other = _not_a_half(rng, [half for half, _ in seen])
        yield halves.cut(picture, other), np.r_[halves.NO_TILE, np.zeros(8)]


def for_halves(rng, scenes, count=128):
    lessons = []
    while len(lessons) < count:
        lessons += _half_lessons(rng, scenes[rng.integers(len(scenes))])
    pictures, answers = map(np.stack, zip(*lessons[:count], strict=True))
    return pictures, np.float32(answers)
